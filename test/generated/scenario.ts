import { ELEMENTS, TAGS } from "./expressions.js";
import { AIMS } from "./rules.js";

export const MOVES = ["myJab", "mySlam", "myHex", "myMend"];
const HEROES = ["myKnight", "myMage", "myRogue"];
const ITEMS = ["myAxe", "myRing"];

/** A scenario as plain data. Its first matchup is a mirror match, and its second is not. */
export function scenarioOf(game, { between, oneOf, either, chance, maybe, several, someOf }) {
  const formula = () => oneOf(["1d4", "1d6 + myLevel", "2 * (1d2 + 1)", "(myLevel)d3", "2d4kh1", "max(1, d6 - 2)", 3]);
  const move = (aims, maySummon) => ({
    type: game.hasCreation ? "strike" : undefined,
    aim: oneOf(aims),
    myPower: between(0, 2),
    myDamage: formula(),
    myRange: between(1, 3),
    myCost: maybe(0.3, () => between(1, 3)),
    myQuick: chance(0.3),
    myStatus: maybe(0.6, () => oneOf(game.statuses)),
    myCalls: maySummon ? maybe(0.3, () => "myImp") : undefined,
    cooldown: maybe(0.2, () => between(1, 2)),
    uses: maybe(0.15, () => between(1, 2)),
  });
  const condition = () =>
    oneOf([
      ...[
        "lifePercent < 60",
        "myMana > 1 and not myFlying",
        game.hasVariables ? "myLevel > 1" : "cooldown1 == 0 or uses2 > 0",
        "myHand > 1 or target.myMark",
        "chance(50%)",
        "myTags.myLight",
      ],
      ...[
        `not target.${oneOf(game.statuses)}`,
        `target.myElement == ${oneOf(ELEMENTS)}`,
        "count(enemies, it.life < $myLow) > 0",
      ],
    ]);
  const tactic = (moves) => ({
    use: chance(0.3) ? Object.fromEntries(moves.map((name) => [name, between(1, 3)])) : oneOf(moves),
    when: maybe(0.6, () => (game.hasVariables && chance(0.3) ? "myLead > 0" : condition())),
    against: maybe(0.1, () => someOf(HEROES, 1, 2)),
    aim: maybe(0.2, () =>
      oneOf([
        "strongest",
        "random",
        "it.life > 3",
        { where: "it.myLevel > 0", lowest: "it.life" },
        { highest: "it.myMana" },
      ]),
    ),
  });
  const defense = () => ({
    use: oneOf([...game.reactions, ...(game.mustReact ? [] : ["none"])]),
    when: maybe(0.6, () => oneOf(["myBlow > 3", "move.myQuick", condition()])),
  });
  /** A created character knows its moves through a style. */
  const styles = {};
  const created = (moves) => {
    const style = `myStyle${Object.keys(styles).length}`;
    styles[style] = { moves };
    return { body: between(1, 3), reflex: between(1, 3), mental: between(1, 2), styles: { [style]: 1 } };
  };
  const archetype = (moves, maySummon) => ({
    myStamina: between(8, 24),
    life: game.derivesLife || game.hasCreation ? undefined : between(8, 24),
    myMight: between(0, 3),
    myGuard: between(0, 2),
    myLevel: between(1, 3),
    myBanner: between(0, 1),
    mySpeed: oneOf([80, 100, 100, 130]),
    myBrave: chance(0.5),
    myFlying: oneOf(["no", "yes"]),
    myElement: oneOf(ELEMENTS),
    myTags: someOf(TAGS, 0, 2),
    myWeapon: formula(),
    myItem: maybe(0.5, () => oneOf(ITEMS)),
    myGear: someOf(ITEMS, 0, 2),
    myAffliction: maybe(0.5, () => oneOf(game.statuses)),
    myCurses: someOf(game.statuses, 0, 2),
    myPet: maySummon ? maybe(0.4, () => "myImp") : undefined,
    ...(game.hasCreation ? created(moves) : { moves }),
    target: maybe(0.4, () => oneOf(["weakest", "strongest", "first", "random"])),
    tactics: maybe(0.6, () => several(1, 3, () => tactic(moves))),
    defense: game.reactions.length > 0 ? maybe(0.5, () => several(1, 2, defense)) : undefined,
    ...maybe(0.25, () => oneOf([{ ai: "random" }, { mistakes: "20%" }])),
  });
  const team = (most) => several(1, most, () => oneOf(HEROES));
  const side = either(
    () => "myKnight",
    () => "myBand",
    () => "myBand",
    () => "myDraft",
  );
  return {
    ruleset: "./game.rules.yaml",
    seed: game.seed,
    maxRounds: 8,
    params: { myLow: between(4, 10) },
    rules: { myBonus: between(0, 2) },
    myItems: Object.fromEntries(ITEMS.map((name) => [name, { myEdge: between(0, 2) }])),
    moves: Object.fromEntries(MOVES.map((name, i) => [name, i === 0 ? move(["enemy"], false) : move(AIMS, true)])),
    archetypes: {
      ...Object.fromEntries(HEROES.map((name) => [name, archetype([...someOf(MOVES.slice(1), 0, 2), "myJab"], true)])),
      myImp: archetype(["myJab"], false),
    },
    styles: game.hasCreation ? styles : undefined,
    teams: { myBand: team(3), myFoes: team(3) },
    drafts: { myDraft: { from: HEROES, size: 2, loadout: maybe(0.3, () => ({ myItem: ITEMS })) } },
    gauntlets: { myDay: ["myRogue", "myFoes"] },
    matchups: [
      [side, side],
      oneOf([
        [side, "myFoes"],
        [side, "myDay"],
        ["myDay", side],
      ]),
    ],
  };
}
