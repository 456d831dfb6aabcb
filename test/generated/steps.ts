// biome-ignore-all lint/suspicious/noThenProperty: it is a key of a rules file, and no step is awaited.
import { RESOURCES } from "./expressions.js";

const GROUPS = ["enemies", "allies", "team", "everyone"];

/**
 * Writes lists of steps. Beyond what expressions know, a place says whether it `isMove`, `needsTo`, `mayAct`, or is in
 * a `procedure`, and whether it only `keepsCount`.
 */
export function stepsOf(game, { between, oneOf, either, chance, maybe, several }, { whole, numbers, test, testOfIt }) {
  let lets = 0;

  /** The step's `to` and `where`, and the place in which its values are worked out. */
  function whom(place, isHostile) {
    const usual = isHostile ? "enemy" : "self";
    return either(
      ...Array(4).fill(place.target && !place.needsTo && (() => [{}, place])),
      ...Array(3).fill(() => [{ to: place.target && isHostile ? "target" : usual }, place]),
      () => [{ to: oneOf(["self", place.target ? "target" : "self", place.status ? "source" : "ally"]) }, place],
      () => [
        { to: oneOf(GROUPS), where: maybe(0.5, () => testOfIt(place)) },
        { ...place, it: true },
      ],
      () => [
        { to: oneOf(["myFront", "myWeakest", "myAll", place.move ? "myInReach" : "enemy"]) },
        { ...place, it: true },
      ],
      () => [{ to: "myMark" }, place],
      place.target && (() => [{ to: "target.allies" }, { ...place, it: true }]),
    );
  }

  const done = (place, isHostile, make) => {
    const [to, inner] = whom(place, isHostile);
    return { ...make(inner), ...to };
  };
  const credit = (place) => ({
    as: maybe(0.15, () => oneOf(["myBurn", "mySpikes", "{myElement}"])),
    by: maybe(0.15, () => oneOf([place.target ? "target" : "self", "none", "myMark"])),
  });
  const status = (place) =>
    either(
      () => oneOf(game.statuses),
      () => oneOf(game.statuses),
      () => oneOf(["myAffliction", "myCurses"]),
      () => several(2, 2, () => oneOf(game.statuses)),
      place.move && (() => "move.myStatus"),
    );

  const effect = (place, depth) =>
    either(
      () => done(place, true, (inner) => ({ damage: `1 + ${whole(inner)}`, ...credit(inner) })),
      () => done(place, true, (inner) => ({ harm: whole(inner), ...credit(inner) })),
      () => done(place, false, (inner) => ({ heal: whole(inner, 1) })),
      ...Array(2).fill(() =>
        done(place, chance(0.5), (inner) => ({
          give: status(inner),
          turns: maybe(0.2, () => whole(inner, 0)),
          stacks: maybe(0.3, () => whole(inner, 0)),
          amount: maybe(0.2, () => whole(inner, 0)),
        })),
      ),
      () =>
        done(place, chance(0.5), (inner) => ({
          remove: chance(0.25) ? "all" : status(inner),
          stacks: maybe(0.3, () => 1),
        })),
      () =>
        either(
          () => ({ revive: whole(place, 0), to: oneOf(["self", "fallen"]) }),
          () => ({ summon: place.isMove && chance(0.5) ? "move.myCalls" : "myPet" }),
          () => ({
            if: `round > 3 and ${test(place)}`,
            ...oneOf([{ win: null }, { leave: null }, { leave: null, to: "enemy" }]),
          }),
          place.isMove && (() => ({ miss: null })),
          game.basicMoves.length > 0 && (() => fuelled([done(place, true, () => ({ use: oneOf(game.basicMoves) }))])),
          () => fuelled([{ act: maybe(0.3, () => "move.myQuick") ?? null }]),
        ),
      depth > 0 &&
        (() =>
          either(
            () => ({ together: steps(place, depth - 1) }),
            () => ({
              repeat: oneOf([2, "myLevel", "d2"]),
              while: maybe(0.3, () => test(place)),
              do: steps(place, depth - 1),
            }),
            () => ({
              while: game.isWild ? test(place) : "myFuel > 0",
              do: [{ lose: { myFuel: 1 } }, ...steps(place, depth - 1)],
            }),
            () => ({ to: oneOf([...GROUPS, "enemy"]), do: steps({ ...place, target: true }, depth - 1) }),
            () =>
              fuelled([
                {
                  by: place.target && chance(0.7) ? "target" : "myMark",
                  do: steps({ target: true, needsTo: true, locals: place.locals, procedure: place.procedure }, 0),
                },
              ]),
            !place.procedure && (() => ({ do: "myRoutine" })),
            !place.procedure && (() => ({ do: `myStrike(${whole(place, 1)}, myMark)` })),
            !place.procedure && (() => ({ do: `myChain(${game.isWild ? whole(place) : "d3"})` })),
          )),
    );

  const bookkeeping = (place) =>
    either(
      () => {
        const to = maybe(0.3, () => oneOf(GROUPS));
        return {
          [oneOf(["set", "gain", "lose"])]: {
            [(place.target && chance(0.3) ? "target." : "") + oneOf(RESOURCES)]: whole(place),
          },
          to,
        };
      },
      () => keeping(place),
      () => ({ count: chance(0.5) ? oneOf(["myHits", "myFeats"]) : { myTotal: whole(place) } }),
      () =>
        either(
          () => ({ restore: oneOf([...RESOURCES, ["cooldowns", "uses"]]) }),
          () => ({ [oneOf(["gain", "lose"])]: { [oneOf(["cooldowns", "uses"])]: 1 } }),
          game.hasGauge && (() => ({ lose: { gauge: between(10, 200) }, to: "enemy" })),
          game.hasGauge && (() => ({ if: "myFuel > 0", then: [{ lose: { myFuel: 1 } }, { gain: { gauge: 500 } }] })),
          !place.keepsCount && (() => ({ if: test(place), then: oneOf(["stop", "endTurn"]) })),
        ),
    );

  function keeping(place) {
    const [owner, unrolled] = [place.target && chance(0.3) ? "target." : "", { ...place, rolls: false }];
    return either(
      () => ({ set: { [`${owner}myTally`]: `clamp(${whole(place)}, -3, 5)`, myReady: test(place) } }),
      () => ({
        set: { [`${owner}myMark`]: oneOf([place.target ? "target" : "self", "none", "if(myReady, self, none)"]) },
      }),
      () => ({ if: "count(myHand) < 6", gain: { myHand: `first(${numbers(place)}, 3)` } }),
      () => ({ [oneOf(["set", "lose"])]: { [`${owner}myHand`]: `first(${numbers(place)}, 6)` } }),
      () => ({ set: { [`${owner}myHand[${between(1, 3)}]`]: `clamp(${whole(place, 1)}, -2, 6)` } }),
      () => ({ restore: oneOf(["myHand", ["myMark", "myTally", "myReady"]]) }),
      () => ({ say: `{self} has {${numbers(unrolled)}}{plus ${whole(unrolled, 1)}: more}{...}` }),
      () => ({ say: `{if ${test(unrolled)}: {myMark}|{myElement}} and {${whole(unrolled)}}` }),
    );
  }

  /** Each fighter has a little fuel, which keeps steps from setting each other off without end. */
  const fuelled = (list) =>
    game.isWild && chance(0.3) ? { do: list } : { if: "myFuel > 0", then: [{ lose: { myFuel: 1 } }, ...list] };

  function steps(outer, depth = 1, least = 1) {
    let place = { ...outer, rolls: true };
    return several(least, least + 2, () => {
      if (!place.procedure && chance(0.15)) {
        const local = { name: `myLet${++lets}`, type: oneOf(["whole", "whole", "flag"]) };
        const value = local.type === "whole" ? `0 + ${whole(place)}` : `not (${test(place)})`;
        place = { ...place, locals: [...(place.locals ?? []), local] };
        return { let: { [local.name]: value } };
      }
      const step = !place.keepsCount && chance(0.7) ? effect(place, depth) : bookkeeping(place);
      if (step.if || chance(0.7)) return step;
      return { if: test(place), ...step, else: depth > 0 ? maybe(0.4, () => steps(place, 0)) : undefined };
    });
  }

  /** The steps of a trigger that other steps set off. */
  const answering = (place) => [fuelled(steps(place, chance(0.3) ? 1 : 0))];

  return { steps, answering };
}
