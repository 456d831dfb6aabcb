// biome-ignore-all lint/suspicious/noThenProperty: it is a key of a rules file, and no step is awaited.
import { ELEMENTS, expressionsOf, TAGS } from "./expressions.js";
import { stepsOf } from "./steps.js";

const HIT = { target: true, move: true, needsTo: true };
const WITH_DAMAGE = { ...HIT, locals: [{ name: "damage", type: "whole" }] };
const MOVE = { target: true, move: true, isMove: true };
export const AIMS = [
  "enemy",
  "enemies",
  "ally",
  "team",
  "self",
  "fallen",
  "myFront",
  "myWeakest",
  "myAll",
  "myInReach",
];

const CREATION = {
  game: "critical-beatdown",
  stats: { body: "whole", dodge: "myDefenses" },
  tables: { myDefenses: { number: "whole" } },
  moves: { rank: "whole" },
  rules: { furtherInjury: "whole" },
};

/** A rules file as plain data. */
export function rulesOf(game, luck) {
  const { between, oneOf, either, chance, maybe, someOf } = luck;
  const expressions = expressionsOf(game, luck);
  const { whole, test, testOfIt } = expressions;
  const { steps, answering } = stepsOf(game, luck, expressions);
  const byName = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));

  const changingDamage = (place) => [
    { [oneOf(["set", "gain", "lose"])]: { damage: `clamp(${whole({ ...place, ...WITH_DAMAGE })}, 0, 9)` } },
    ...(maybe(0.3, () => answering({ ...place, ...WITH_DAMAGE })) ?? []),
  ];
  const TRIGGERS = {
    ...byName(
      ["fightStart", "roundStart", "turnStart", "turnEnd", "downTurn"],
      () => (place) => steps(place, chance(0.3) ? 1 : 0),
    ),
    fightEnd: (place) => steps({ ...place, keepsCount: true, isOver: true }, 0),
    ...byName(["beforeHit", "beforeBeingHit"], () => changingDamage),
    ...byName(["onHit", "onBeingHit", "onKill"], () => (place) => answering({ ...place, ...WITH_DAMAGE })),
    ...byName(["onMiss", "onBeingMissed"], () => (place) => answering({ ...place, ...HIT })),
    onGoingOut: answering,
  };
  const triggers = (names, place) => byName(names, (name) => (TRIGGERS[name] ?? answering)(place));

  // Statuses mostly share a few triggers, since that is where their order could matter.
  const favorites = [
    ...someOf(Object.keys(TRIGGERS), 2, 2),
    oneOf(["turnStart", "turnEnd", "roundStart"]),
    "onEnd",
    "onGiven",
  ];
  const giver = { target: true, rolls: true };
  const status = () => ({
    description: maybe(0.1, () => "A note."),
    turns: maybe(0.8, () => oneOf([1, 1, 2, 3, "d3"])),
    countdown: maybe(0.3, () => oneOf(["turnEnd", "turnStart", "roundStart"])),
    stacks: maybe(0.4, () => between(2, 6)),
    ...maybe(0.5, () => ({ [oneOf(["absorbs", "amount"])]: `1 + ${whole(giver, 1)}` })),
    change: maybe(0.3, () =>
      oneOf([
        { myMight: "myMight + stacks", myGuard: "floor(myGuard / 2)" },
        { myMight: "2 * myMight", mySpeed: "mySpeed + 30 * source.myLevel" },
        { myElement: oneOf(ELEMENTS), myBrave: "not myBrave", myPower: "myPower + min(amount, 3)" },
      ]),
    ),
    losesTurn: maybe(0.15, () => true),
    immune: maybe(0.15, () => test({})),
    replay: maybe(0.15, () => "own"),
    keptWhenOut: maybe(0.15, () => true),
    ...triggers(someOf(favorites, 0, 3), { status: true }),
  });

  const inReaction = { ...HIT, locals: [{ name: "myBlow", type: "whole" }] };
  const reaction = () => ({
    when: maybe(0.6, () => test(inReaction)),
    worth: maybe(0.6, () => whole(inReaction, 1)),
    do: [{ lose: { myBlow: between(1, 3) } }, ...(maybe(0.5, () => answering(inReaction)) ?? [])],
  });
  const blow = [
    { let: { myBlow: "move.myDamage + move.myPower + myMight - target.myGuard" } },
    ...(game.reactions.length > 0 ? [{ react: chance(0.5) ? null : game.reactions, shows: "myBlow" }] : []),
    game.reactions.length > 0 && chance(0.5)
      ? { if: `reaction == ${game.reactions[0]}`, then: "miss", else: { damage: "myBlow" } }
      : { if: "target.side != side or move.aim == myAll", damage: "myBlow" },
  ];

  const general = triggers(someOf(Object.keys(TRIGGERS), 0, 4), {});
  for (const name of ["fightStart", "roundStart"])
    if (general[name] && chance(0.4)) general[name].push({ wait: null }, ...steps({}, 0));
  // Late fatigue decides many a fight whose moves deal too little, so that its mirror match can be judged.
  if (chance(0.5)) general.turnEnd = [...(general.turnEnd ?? []), { if: "round > 5", harm: "2d8" }];
  const inProcedure = { procedure: true, needsTo: true };
  const withParameter = { ...inProcedure, locals: [{ name: "myDepth", type: "whole" }] };
  const before = game.choosesFirst
    ? undefined
    : maybe(0.3, () => [{ let: { myStart: "d3" } }, ...steps({ keepsCount: true }, 0)]);
  const reactions = {
    ...(game.mustReact ? { none: false } : maybe(0.3, () => ({ none: { worth: whole(inReaction, 1) } }))),
    ...byName(game.reactions, reaction),
  };

  const candidate = { it: true, target: true };
  return {
    apiVersion: 1,
    description: "A generated game.",
    asymmetric: game.isAsymmetric || undefined,
    creation: game.hasCreation ? CREATION : undefined,
    tables: { myItems: { myEdge: 0 } },
    stats: {
      myStamina: "whole",
      life: game.derivesLife || game.hasCreation ? undefined : { type: "whole", description: "Its life." },
      myMight: 1,
      myGuard: { default: 0, least: 0, most: 9 },
      myLevel: 1,
      myBanner: 0,
      mySpeed: 100,
      myLuck: "25%",
      myWeight: { type: "number", default: 1.5 },
      myBrave: false,
      myFlying: ["no", "yes"],
      myElement: ELEMENTS,
      myTags: { type: TAGS, list: true },
      myWeapon: "1d4",
      myItem: "myItems",
      myGear: { type: "myItems", list: true },
      myAffliction: "status",
      myCurses: { type: "status", list: true },
      myPet: { type: "archetype", most: between(1, 2), keepsSideIn: chance(0.3) },
    },
    derived: {
      life: game.derivesLife ? "myStamina + myLevel" : undefined,
      myPower: `0 + ${whole({ plain: true })}`,
      myAura: "sum(allies, it.myBanner)",
    },
    rules: { myBonus: 1 },
    state: { myTally: oneOf([0, "myLevel"]), myReady: chance(0.5), myMark: "fighter", myHand: "list" },
    moves: {
      aim: AIMS,
      myPower: 0,
      myDamage: "0d6",
      myRange: 2,
      myCost: 0,
      myQuick: false,
      myStatus: "status",
      myCalls: "archetype",
      cooldown: 0,
      uses: 0,
    },
    charts: {
      myCurve: chance(0.5) ? { 1: 1, 3: 2 } : [1, 1, 2],
      myMatch: { myFire: { myStone: 2, myWater: 0.5 }, myWater: { myFire: 1.5 }, otherwise: 1 },
      myTagWeight: { myLight: 0.5, myHeavy: 2 },
    },
    formulas: {
      myReserve: "floor((myMana + myMight) / 2)",
      "myEdgeOf(myWho)": "myWho.myItem.myEdge + myWho.myLevel",
      "myTwice(myValue)": "myPlus(myValue) + myValue",
      "myPlus(myOther)": "myOther + myBanner",
    },
    procedures: {
      myRoutine: steps(inProcedure, 0),
      "myStrike(myDepth, myWho)": [{ harm: "myDepth", to: "myWho" }, ...steps(withParameter, 0)],
      "myChain(myDepth)": [
        ...steps(withParameter, 0),
        { if: "myDepth > 1", do: "myChain(myDepth - 1)", by: maybe(0.3, () => "myMark") },
      ],
    },
    resources: {
      myMana: { most: "2 + myLevel", eachTurn: maybe(0.7, () => oneOf([1, "d2", "myRage"])), cost: "move.myCost" },
      myRage: {
        start: 0,
        least: -2,
        most: 5,
        eachTurn: maybe(0.3, () => "myMana"),
        cost: maybe(0.2, () => "min(1, myMana) * move.myQuick"),
      },
      myFuel: between(2, 5),
    },
    statuses: byName(game.statuses, status),
    aims: {
      enemy: maybe(0.4, () => ({
        among: "enemies",
        priority: `it.${oneOf(game.statuses)}`,
        where: maybe(0.3, () => testOfIt(candidate)),
      })),
      myFront: { among: "enemies", each: true, where: testOfIt(candidate) },
      myWeakest: {
        among: oneOf(["enemies", "everyone", "allies"]),
        [oneOf(["lowest", "highest"])]: whole(candidate, 1),
      },
      myAll: { among: "everyone", each: true, where: maybe(0.5, () => testOfIt(candidate)) },
      myInReach: { among: "enemies", each: chance(0.5), where: "it.place <= move.myRange" },
    },
    turns: game.hasGauge
      ? { gauge: oneOf(["mySpeed", "mySpeed + 10 * myRage"]), full: maybe(0.3, () => 800), ticks: maybe(0.3, () => 12) }
      : maybe(game.choosesFirst ? 1 : 0.6, () => ({
          before,
          initiative: game.choosesFirst
            ? "10 * move.myQuick + myLevel"
            : `${before ? "myStart + " : ""}${whole({ rolls: true }, 1)}`,
          tieBreak: maybe(0.4, () => whole({}, 1)),
          eachRound: maybe(0.4, () => oneOf([true, "rules.myBonus > 0"])),
          chooseFirst: game.choosesFirst || undefined,
        })),
    turn: maybe(0.35, () =>
      either(
        () => [{ act: "not move.myQuick" }, { act: "move.myQuick" }],
        () => [{ repeat: 2, while: "myMana > 0", do: "act" }],
        () => [{ together: ["act", "act"] }],
        () => [...steps({}, 0), "act", ...steps({}, 0)],
      ),
    ),
    basicMoves: maybe(game.basicMoves.length > 0 ? 1 : 0, () =>
      byName(game.basicMoves, () => ({
        aim: maybe(0.5, () => oneOf(AIMS)),
        myPower: between(0, 2),
        when: maybe(0.5, () => test({ target: true })),
        do: maybe(0.7, () => (chance(0.2) ? [{ together: steps(MOVE) }] : steps(MOVE))),
      })),
    ),
    legal: maybe(0.3, () =>
      oneOf(["target.place <= move.myRange", `round > 2 or ${test({ target: true, move: true })}`]),
    ),
    defaultMove: oneOf([
      undefined,
      "first",
      "first",
      "first",
      whole({ target: true, move: true }, 1),
      oneOf(["greedy", "greedy + move.myQuick"]),
    ]),
    beforeAction: maybe(0.2, () => steps(MOVE, 0)),
    action: [...blow, { give: "move.myStatus" }, ...steps(MOVE, 2, 0)],
    afterAction: maybe(0.25, () => steps(MOVE, 0)),
    reactions: game.reactions.length > 0 ? reactions : undefined,
    triggers: general,
    variables: game.hasVariables
      ? {
          fighter: byName(
            ["myMana", "myFlying", "myTags", "myElement", "myLevel", "myHand", "myMark", ...game.statuses],
            (name) => name,
          ),
          tactics: { myLead: `life - target.life + ${whole({ target: true }, 1)}` },
          defense: game.reactions.length > 0 ? { myBlow: "myBlow", move: "move" } : undefined,
        }
      : undefined,
    events: maybe(0.3, () => ["myFeats", "myTotal", "myHits"]),
    bookkeeping: maybe(0.3, () => ["myMana", "myHand"]),
    replay: maybe(0.3, () => "own"),
    rest: maybe(0.7, () => steps({}, 1)),
  };
}
