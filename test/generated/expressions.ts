// Every name of a generated game starts with "my", so that it can be renamed in the text.

export const ELEMENTS = ["myFire", "myWater", "myStone"];
export const TAGS = ["myLight", "myHeavy"];
export const RESOURCES = ["myMana", "myRage"];
const GROUPS = ["enemies", "allies", "team", "fallen", "everyone"];
const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];

/**
 * Writes expressions of small values. A place says what is known there: `target`, `it`, `move`, `status`, `rolls` and
 * `locals`. In a `plain` one, no derived stat or formula is read, so that nothing goes in a circle.
 */
export function expressionsOf(game, { between, oneOf, either, chance }) {
  const owner = (place) =>
    oneOf(
      ["", "", "self.", place.target && "target.", place.it && "it.", place.status && "source."].filter(
        (x) => x || x === "",
      ),
    );
  const inGroup = (place) => ({ ...place, it: true });
  const local = (place, type) => {
    const names = (place.locals ?? []).filter((each) => each.type === type).map(({ name }) => name);
    return names.length > 0 && (() => oneOf(names));
  };

  const ofFighter = (place) =>
    either(
      () => oneOf(["myMight", "myGuard", "myLevel", "myItem.myEdge", ...RESOURCES]),
      () => oneOf(["place", "summons", "myBanner", "allies", "enemies"]),
      !place.plain && (() => oneOf(["myPower", "myAura"])),
      () => oneOf(game.statuses),
      () => oneOf(["myTally", "myHand[1]"]),
    );

  /** A list of numbers. */
  function numbers(place, depth = 1) {
    const inner = () => numbers(place, depth - 1);
    if (depth === 0 || chance(0.3))
      return either(
        () => `${owner(place)}myHand`,
        () => "upTo(myLevel)",
        place.rolls && (() => oneOf(["pool(3d4)", "bestSet(4d4)", "bestSet(3d4, myHand)"])),
      );
    return either(
      () => `${oneOf(["join", "without", "bestSet"])}(${inner()}, ${inner()})`,
      () => `inSets(${inner()})`,
      () => `first(${inner()}, ${whole(place, 0)})`,
      () => `each(${inner()}, ${oneOf(["it - 1", "mod(it + myLevel, 4)"])})`,
    );
  }

  const roll = (place) =>
    either(
      () =>
        oneOf([
          "d4",
          "d6",
          "2d4",
          "2d6kh1",
          "2d4kl1",
          "3d4dl1",
          "3d4dh1",
          "d4!",
          "2d4!!",
          "(myLevel)d3",
          "d(myLevel + 1)",
        ]),
      () =>
        oneOf(["successes(4d6 >= 4)", "pool(3d6)[2]", "count(pool(2d4!))", "successes(2d6 > 2d6)", "floor(d% / 25)"]),
      () => oneOf(["myWeapon", "dice(myWeapon)"]),
      place.move && (() => "move.myDamage"),
    );

  function whole(place, depth = 2) {
    const inner = () => whole(place, depth - 1);
    const group = () => owner(place) + oneOf(GROUPS);
    if (depth === 0 || chance(0.35)) {
      return either(
        () => String(between(0, 5)),
        () => owner(place) + ofFighter(place),
        () => owner(place) + ofFighter(place),
        () => oneOf(["round", "encounter", "rules.myBonus", "base(myMight)", "myCurve[myLevel]", "most(myWeapon)"]),
        () =>
          either(
            () => `floor(${owner(place)}${oneOf(["life", "maxLife", "lifePercent", "gauge"])} / 20)`,
            () => `min(3, ${oneOf(game.statuses)}.turns)`,
          ),
        place.rolls && (() => roll(place)),
        place.rolls && (() => roll(place)),
        place.move && (() => "move.myPower"),
        place.status && (() => oneOf(["stacks", "amount"])),
        local(place, "whole"),
        !place.plain && (() => oneOf(["myEdgeOf(self)", "myReserve", "myTwice(myGuard)"])),
        game.choosesFirst && !place.plain && (() => `${place.target ? "target" : "self"}.move.myPower`),
      );
    }
    return either(
      () => `${inner()} + ${inner()}`,
      () => `${inner()} + ${inner()}`,
      () => `(${inner()} - (${inner()}))`,
      () => `${oneOf(["floor", "ceil", "round"])}((${inner()}) * ${fraction(place)})`,
      () => `${oneOf(["min", "max"])}(${inner()}, ${inner()})`,
      () => oneOf([`abs(${inner()})`, `mod(${inner()}, 3)`, `clamp(${inner()}, 1, 6)`, `clamp(${inner()}, -2, 2) ^ 2`]),
      () => `if(${test(place, depth - 1)}, ${inner()}, ${inner()})`,
      () => `count(${group()}, ${testOfIt(place)})`,
      () => `min(9, ${oneOf(["sum", "min", "max"])}(${group()}, it.${ofFighter(place)}))`,
      () => "sum(myGear, it.myEdge)",
      () => {
        const list = numbers(place);
        return oneOf([`count(${list})`, `${list}[2]`, `min(9, sum(${list}, abs(it)))`, `count(${list}, it > 2)`]);
      },
      () => `if(myMark, myMark.${ofFighter(place)}, 1)`,
      () =>
        `round(average(${oneOf(["max(d4, # + 0)", "count(bestSet(3d4, myHand)) + #", "2d4kh1 * chance(myLuck) + #"])}))`.replace(
          "#",
          ofFighter(place),
        ),
      game.hasCreation && (() => oneOf(["body", "rules.furtherInjury", "floor(dodge.number / 2)"])),
      game.isWild && (() => oneOf([`floor(6 / (${inner()}))`, `(${inner()})d(${inner()})`, `myCurve[${inner()}]`])),
    );
  }

  const fraction = (place) =>
    either(
      () => oneOf(["50%", "1.5", "(1 + myLuck)", "myWeight", "sqrt(myLevel)", "average(myWeapon) / 4"]),
      () => `myMatch[myElement][${owner(place)}myElement]`,
      () => oneOf(["average(team, it.myLevel)", "product(myTags, myTagWeight[it])"]),
    );

  const testOfIt = (place) =>
    either(
      () => `it.${ofFighter(place)} ${oneOf(COMPARISONS)} ${whole({ ...inGroup(place), rolls: false }, 0)}`,
      () => oneOf(["it.place <= 2", "it.lifePercent < 70", "it != self", "it.side != side", "not it.summoned"]),
    );

  function test(place, depth = 1) {
    const inner = () => test(place, depth - 1);
    return either(
      () => `${whole(place, depth)} + 0 ${oneOf(COMPARISONS)} ${whole(place, 0)}`,
      () =>
        `${owner(place)}${oneOf([...game.statuses, "myBrave", "myFlying", "myAffliction", "not_out"])}`.replace(
          /(\S*)not_out/,
          "not $1out",
        ),
      () =>
        oneOf([
          `${owner(place)}myElement == ${oneOf(ELEMENTS)}`,
          `myElement != '${oneOf(ELEMENTS)}'`,
          `has(myTags, ${oneOf(TAGS)})`,
        ]),
      () => `${oneOf(["any", "all"])}(${oneOf(GROUPS)}, ${testOfIt(place)})`,
      place.rolls && (() => `chance(${oneOf(["50%", "25%", "myLuck", "myLuck + 30%"])})`),
      place.rolls && (() => "chance(70%)"),
      place.move &&
        (() => oneOf(["move.myQuick", "move.myStatus", ...game.basicMoves.map((name) => `move == ${name}`)])),
      () => oneOf([`${owner(place)}myReady`, `${owner(place)}myMark`, "myMark == none", "myMark != self", "myHand"]),
      place.isOver && (() => "won"),
      local(place, "flag"),
      game.isAsymmetric && (() => "side == a"),
      depth > 0 && (() => `(${inner()} ${oneOf(["and", "or"])} ${inner()})`),
      depth > 0 && (() => `not (${inner()})`),
    );
  }

  return { whole, numbers, test, testOfIt };
}
