import { MOVES } from "./scenario.js";

/** Adds piles, a pattern and offers to a game. Every deck names all moves, since the order of the table would settle ties. */
export function withCards({ rules, scenario }, { between, oneOf, chance, maybe, someOf, shuffled }) {
  const isShared = chance(0.3);
  const picked = () =>
    oneOf([{}, {}, { by: "none" }, { lowest: "it.myCost" }, { highest: "it.myPower", which: "it.myQuick" }]);
  const at = () => maybe(0.4, () => oneOf(["top", "bottom", "random"]));
  const steps = someOf(
    [
      { put: 1, from: "myHeld", into: "myHeap", at: at(), ...picked() },
      { put: "all", from: "myHeap", into: "myStock", at: at(), which: maybe(0.5, () => "it.myPower > 0") },
      { if: "myHeld < 3 and round < 5", put: "move.myMakes", into: "myHeld" },
      { draw: 1, from: "myStock", into: oneOf(["none", "myHeap"]), to: "target" },
      { put: 1, from: "target.myHeld", into: "myHeld", by: oneOf(["none", "target"]) },
      { shuffle: "myStock" },
      { harm: "count(myHeld, it.myQuick) + target.myPattern.myPower" },
      { if: "myFuel > 0", do: [{ lose: { myFuel: 1 } }, { use: "move.myMakes" }] },
    ],
    1,
    4,
  );
  Object.assign(rules.stats, { myDeck: "deck", myRewards: "deck", myPattern: "pattern" });
  rules.moves.myMakes = "move";
  rules.piles = {
    myStock: { start: "myDeck", hidden: true, refill: "myHeap", shared: isShared },
    myHeld: { most: between(2, 5), hidden: maybe(0.5, () => "enemies") },
    myHeap: { shared: isShared },
  };
  rules.turn = [
    { draw: 2, from: "myStock", into: "myHeld" },
    { repeat: 2, do: [{ act: true, from: "myHeld", into: "if(move.myQuick, none, myHeap)", mayPass: chance(0.7) }] },
    { if: "round > 2", use: "myPattern" },
  ];
  rules.action.push(...steps);
  rules.rest = [
    ...(rules.rest ?? []),
    { offer: 2, from: "myRewards", into: "myDeck", mayPass: chance(0.5), ...picked() },
  ];
  for (const move of Object.values(scenario.moves)) move.myMakes = maybe(0.4, () => oneOf(MOVES));
  // A summon that held a card which summons would go in a circle.
  for (const move of Object.values(scenario.moves)) move.myCalls = undefined;
  for (const archetype of Object.values(scenario.archetypes)) {
    archetype.myDeck = [...shuffled(MOVES), ...someOf(MOVES, 0, 4)];
    archetype.myRewards = someOf(MOVES, 0, 3);
    archetype.myPattern = maybe(0.5, () => someOf(MOVES, 1, 3));
  }
}

/** Adds a bench, and other ways to give a status again. */
export function withBench({ rules }, { between, oneOf }) {
  const ifHeld = () => oneOf(["refresh", "replace", "extend", "stronger"]);
  rules.bench = { fighting: between(1, 2) };
  rules.action.push({ if: "move.myQuick and bench > 0", switch: null, to: "bench", where: "it.life > 2" });
  rules.action.unshift({ give: "myAffliction", ifHeld: ifHeld() });
  rules.triggers.onEntering = [{ harm: 1 }];
  rules.triggers.onHit = [...(rules.triggers.onHit ?? []), { heal: "lifeLost", to: "self" }];
  rules.triggers.onGoingOut = [...(rules.triggers.onGoingOut ?? []), { gain: { myRage: 1 }, to: "killer" }];
  for (const status of Object.values(rules.statuses)) status.ifHeld = ifHeld();
}
