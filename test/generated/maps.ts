const SIDE = 9;

/** Adds a map. Its middle row is open, so there is a way between the sides; and it is the same for both when it is turned round. */
export function withMap({ rules, scenario }, { between, oneOf, chance, maybe, someOf, several }) {
  const grid = oneOf(["squares", "diagonals", "hexes", "line"]);
  const marks = (count) => several(count, count, () => oneOf([..."...f~s#"])).join("");
  const turned = (row) => [...row].reverse().join("");
  const [above, half] = [several(2, 2, () => marks(SIDE)), `${oneOf([..."aA"])}${marks(3).replaceAll("#", "f")}`];
  const middle = `${half}.${turned(half).replace("a", "b").replace("A", "B")}`.replaceAll("~", ".");
  // Two rows from the middle, hexes are shifted alike; one row from it, they are one shorter.
  const upper = grid === "hexes" ? [above[0], above[1].slice(1)] : above;
  scenario.maps = { mine: grid === "line" ? [middle] : [...upper, middle, ...upper.map(turned).reverse()] };
  rules.map = {
    grid,
    holds: oneOf([1, 2, "any"]),
    through: oneOf(["allies", "nobody", "everyone"]),
    reach: between(1, 2),
    terrain: {
      "#": { blocks: true },
      "~": { blocks: oneOf(["walking", "life < 9"]) },
      s: { blocks: "sight", avoid: true, myCover: 1 },
      f: { cost: "if(life > 5, 2, 3)", myCover: 2 },
      a: { holds: "any" },
      b: { holds: "any" },
      A: { start: "a", holds: "any", myCover: 1 },
      B: { start: "b", holds: "any", myCover: 1 },
    },
  };
  const area = oneOf(["distance(it, spot) <= 1", "inLine(it, spot)", "inCone(it, spot, 120) and sees(it)"]);
  rules.aims = { ...rules.aims, myBlast: { among: oneOf(["squares", "enemies"]), within: between(2, 5), area } };
  rules.moves.aim = [...rules.moves.aim, "myBlast"];
  rules.basicMoves = {
    ...rules.basicMoves,
    myBomb: { aim: "myBlast", do: [{ damage: "d4" }, { push: 1, from: "spot" }] },
  };
  const walk = () => ({
    walk: "4 - walked",
    ...oneOf([{}, { lowest: "min(enemies, way(it))" }, { highest: "square.myCover" }]),
  });
  rules.turn = [walk(), { if: "chance(30%)", use: "myBomb" }, ...(rules.turn ?? ["act"]), ...several(0, 1, walk)];
  rules.action.push(...someOf([{ push: between(-2, 2) }, { teleport: "spot", if: "move.myQuick" }], 0, 2));
  if (chance(0.7)) {
    rules.triggers.onEnteringSquare = [{ if: "square.myCover == 1", do: [{ harm: 1 }, { halt: true }] }];
    rules.triggers.onLeavingSquare = maybe(0.5, () => [{ heal: "square.myCover" }]);
    rules.triggers.onEnemyLeaving = [{ harm: "d2", to: "target" }];
    rules.triggers.onEnemyEntering = maybe(0.5, () => [{ harm: 1, to: "target" }]);
  }
  for (const archetype of Object.values(scenario.archetypes)) archetype.stand = maybe(0.2, () => "0 - way(target)");
}
