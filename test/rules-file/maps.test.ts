import { describe, expect, test } from "vitest";
import { load, mistakesIn, tallyOf } from "../support/fights.js";
import { IN_ORDER, loadGame, mistakesOf, movesIn, play, said } from "./support.js";

const TERRAIN = 'terrain: { "#": { blocks: true }, f: { cost: 3, cover: 2 }, t: { spikes: true, avoid: true } }';
const WHERE = 'say: "= {square.row},{square.column}"';
const game = (rest, map = "") => `map: { grid: squares, ${TERRAIN}${map} }\n${IN_ORDER}\ndefaultMove: first\n${rest}`;
const ofA = (...steps) => `turn: [{ if: side == a and place == 1, then: [${steps.join(", ")}] }]`;
const toward = (budget) => `{ walk: ${budget}, lowest: "min(enemies, way(it))" }`;

/** As many fighters as the map has starting squares. */
function on(rows, fields = "") {
  const team = (side) => Array(rows.join("").split(side).length - 1).fill(`${side}1`);
  return `maps: { m: ${JSON.stringify(rows)} }
archetypes: { a1: { life: 20${fields} }, b1: { life: 20 } }
teams: { a: [${team("a")}], b: [${team("b")}] }`;
}

describe("a walk", () => {
  test.each([
    ["pays for its terrain", ["a.f..b"], "", "1,3 4"],
    ["goes round a wall", ["a#..b", "...##"], "", "1,3 4"],
    ["passes through an ally, and does not stop on one", ["aa..ab"], "", "1,4 3"],
    ["may be barred by allies", ["aa...b"], ", through: nobody", "1,1 0"],
    ["may share a square", ["a..b"], ", holds: 2", "1,4 3"],
  ])("%s", async (_, rows, map, end) => {
    const rules = game(ofA(toward(4), 'say: "= {square.row},{square.column} {walked}"'), map);
    expect(said(await play(rules, on(rows)))).toEqual([end]);
  });

  test("passes through an enemy only if the rules say so", async () => {
    const steps = ofA("{ walk: 4, highest: square.column }", WHERE);
    expect(said(await play(game(steps), on(["a.b.."])))).toEqual(["1,2"]);
    expect(said(await play(game(steps, ", through: everyone"), on(["a.b.."])))).toEqual(["1,5"]);
  });

  test("goes where the archetype's stand says, before the step's own formula", async () => {
    const scenario = on(["..a....b"], ", stand: distance(target)");
    expect(said(await play(game(ofA(toward(3), WHERE)), scenario))).toEqual(["1,1"]);
  });

  test("with no formula, goes no farther than it must to attack", async () => {
    const rules = game(`aims: { enemy: { among: enemies, within: 3 } }\naction: [damage: 1]\n${ofA("walk: 9", WHERE)}`);
    expect(said(await play(rules, on(["a......b"])))).toEqual(["1,5"]);
  });

  test("with no formula, goes where it can follow its tactics", async () => {
    const rules = game(
      `moves: { range: 1 }\naims: { enemy: { among: enemies, within: move.range } }\naction: [damage: 1]\n${ofA("walk: 2", "act")}`,
    );
    const scenario = (tactics) =>
      `moves: { dart: { range: 9 }, axe: {} }\n${on(["a....b"], `, moves: [dart, axe], tactics: [${tactics}]`)}`.replace(
        "b1: { life: 20",
        "b1: { moves: [axe], life: 20",
      );
    expect(movesIn(await play(rules, scenario("axe"), [], 2))).toEqual(["dart", "axe"]);
    expect(movesIn(await play(rules, scenario("{ use: axe, when: life < 5 }"), [], 2))).toEqual(["dart", "dart"]);
  });

  test("goes round what blocks only its kind, or as near as it can", async () => {
    const rules = game(`stats: { flies: false }\n${ofA('say: "= {min(enemies, way(it))}"', toward(3), WHERE)}`).replace(
      "terrain: {",
      "terrain: { w: { blocks: not flies }, B: { start: b, blocks: not flies },",
    );
    expect(said(await play(rules, on(["awwb", "...."])))).toEqual(["5", "2,3"]);
    expect(said(await play(rules, on(["awwb", "...."], ", flies: true")))).toEqual(["3", "1,3"]);
    expect(said(await play(rules, on(["a.wwb"]).replace("wwb", "wwB")))).toEqual(["4", "1,2"]);
  });

  test("is stopped by a trap, unless a path round it costs no more", async () => {
    const trap = 'triggers: { onEnteringSquare: [{ if: square.spikes, then: [say: "= ouch", halt] }] }';
    const rules = game(`${trap}\n${ofA(toward(2), WHERE)}`);
    expect(said(await play(rules, on(["at..b"])))).toEqual(["ouch", "1,2"]);
    expect(said(await play(rules, on(["at##", "...b"])))).toEqual(["2,2"]);
    expect(said(await play(rules, on(["a.##", "t..b"])))).toEqual(["2,2"]);
  });
});

describe("an enemy's reach", () => {
  const watch = (step) =>
    `triggers: { onEnemyEntering: [say: "= enters {distance(target)}"], onEnemyLeaving: [say: "= leaves {distance(target)}", ${step}] }`;
  const AWAY = "{ walk: 3, lowest: square.column }";

  test("is left before the step, and entered after it", async () => {
    const rules = game(`${watch("{ harm: 1, to: target }")}\n${ofA(AWAY, WHERE, toward(9))}`, ", reach: 2");
    expect(said(await play(rules, on(["...ab"])))).toEqual(["leaves 2", "1,1", "enters 2"]);
  });

  test("a walker who is halted there does not leave", async () => {
    const rules = game(`${watch("{ halt: true, to: target }")}\n${ofA(AWAY, WHERE)}`);
    expect(said(await play(rules, on(["...ab"])))).toEqual(["leaves 1", "1,4"]);
  });

  test("is not set off by a push", async () => {
    const rules = game(
      `${watch("{ harm: 1, to: target }")}\naction: [push: 2, say: "= {distance(target)}"]\n${ofA("act")}`,
    );
    expect(said(await play(rules, on(["ab..."])))).toEqual(["3"]);
  });
});

test.each([
  ["a.b...", 2, 5],
  ["a.b.", 5, 4],
  ["a.b.#.", 5, 4],
  ["a.b.b.", 5, 4],
  ["a...b.", -9, 2],
])("on %s, a push of %i ends in column %i", async (row, squares, column) => {
  const rules = game(`action: [push: ${squares}, say: "= {target.square.column}"]\n${ofA("act")}`);
  expect(said(await play(rules, on([row])))).toEqual([String(column)]);
});

test("a teleport and a summon take the nearest square that has room", async () => {
  const rules = game(`stats: { pet: archetype }
action: [teleport: target, ${WHERE}, summon: pet, { do: [say: "= {target.square.column}"], to: allies }]\n${ofA("act")}`);
  expect(said(await play(rules, on(["a...b"], ", pet: b1")))).toEqual(["1,4", "3"]);
});

describe("an aim at squares", () => {
  const burst = (more = "") =>
    game(`aims: { burst: { among: squares, within: 5, area: "distance(it, spot) <= 1"${more} } }
basicMoves: { bomb: { aim: burst, do: [say: "= {spot.column} {target.square.column}"] } }\n${ofA("act")}`);

  test("catches the most enemies, less those of its own side", async () => {
    expect(said(await play(burst(), on(["ab.b.b"])))).toEqual(["3 2", "3 4"]);
    expect(said(await play(burst(), on(["abab.b"])))).toEqual(["5 4", "5 6"]);
  });

  test("is not made where it could catch no more enemies than friends", async () => {
    expect(movesIn(await play(burst(), on(["a......b"])))).toEqual([]);
    expect(movesIn(await play(burst(), on(["a.....b"])))).toEqual(["bomb"]);
    expect(movesIn(await play(burst(), on(["aba"])))).toEqual([]);
  });

  test("goes where its formula says, and spares no friend", async () => {
    expect(said(await play(burst(", lowest: it.column"), on(["ab.b.b"])))).toEqual(["1 2", "1 1"]);
  });
});

test("tactics can read the map", async () => {
  const rules = game(`basicMoves: { far: { do: [damage: 1] }, near: { do: [damage: 1] } }\n${ofA("act")}`);
  const tactics = ', tactics: [{ use: far, when: "way(target) > 2 and not sees(target) and square.cover == 0" }, near]';
  expect(movesIn(await play(rules, on(["a#b", "..."], tactics)))).toEqual(["far"]);
  expect(movesIn(await play(rules, on(["a.b", "..."], tactics)))).toEqual(["near"]);
});

test("a scenario's formula can read the map", async () => {
  const rules = game(`stats: { blow: 0d6 }\naction: [damage: blow]\n${ofA(toward(3), "act")}`);
  const { a } = await play(
    rules,
    on(["af...b"], ", blow: 100 * distance(target) + 10 * walked + square.cover + target.square.cover"),
  );
  expect(Object.values(a.damage)).toEqual([[432]]);
});

const BRAWL = (grid) => `apiVersion: 1
defaultMove: first
map: { grid: ${grid}, terrain: { "#": { blocks: true }, f: { cost: 2 } } }
aims: { enemy: { among: enemies, within: 2, where: sees(it) } }
turn: [walk: 2, act]
action: [damage: d6, push: 1]
triggers: { onEnemyLeaving: [{ harm: 1, to: target }] }`;
const brawl = (maps) => ({
  ruleset: "./game.rules.yaml",
  maps,
  archetypes: { one: { life: 9 } },
  teams: { pair: [{ one: 2 }] },
  matchups: [["pair", "pair"]],
});

test.each([
  ["squares", ["a.#.#.b", ".f#.#f.", "a.#.#.b", "......."]],
  ["diagonals", ["a.#.#.b", ".f#.#f.", "a.#.#.b", "......."]],
  ["hexes", ["a.#.#.b", "f#..#f", "a.#.#.b", "......"]],
  ["line", ["a.f.f.b"]],
])("with no script for walking, sides on a mirrored map of %s meet, finish and are even", async (grid, rows) => {
  const fights = 8000;
  const scenario = { ...brawl({ m: rows }), teams: { pair: grid === "line" ? ["one"] : ["one", "one"] } };
  const { a, b } = tallyOf(await load(scenario, {}, { "game.rules.yaml": BRAWL(grid) }), "pair", "pair", fights);
  expect(a.wins + b.wins).toBe(fights);
  expect(Math.abs(a.wins - b.wins)).toBeLessThan(4 * Math.sqrt(fights));
});

describe("a map", () => {
  const scenario = (maps) =>
    `ruleset: ./game.rules.yaml\narchetypes: { one: { life: 9 } }\nteams: { pair: [one, one] }\nmatchups: [[pair, pair]]\nmaps:\n${maps}`;
  const rowsOf = async (maps, files = {}, grid = "squares") =>
    (await load(scenario(maps), {}, { "game.rules.yaml": BRAWL(grid), ...files })).maps[0].rows;
  const listOf = (rows) => `  m:\n${rows.map((row) => `    - "${row}"\n`).join("")}`;

  test("is the same as a list, a block of text and a sheet", async () => {
    const rows = ["a.#b", "a..b"];
    expect(await rowsOf(listOf(rows))).toEqual(rows);
    expect(await rowsOf("  m: |\n    a . # b\n    a . . b\n")).toEqual(rows);
    expect(await rowsOf("  m: m.csv", { "m.csv": ",,,,\r\n,a,.,#,b\r\n,a,.,.,b\r\n" })).toEqual(rows);
    expect(await rowsOf("  m: m.csv", { "m.csv": "\uFEFFa;;#;b\na;;;b\n" })).toEqual(rows);
  });

  test.each([
    [["a..b", "a.b"], 8, "row 2 has 3 squares, but row 1 has 4"],
    [["a..b", "a.xb"], 8, 'row 2 has the mark "x"'],
    [["a..b", "a..."], 7, 'marked b, in row 1, have room for 1, but "pair" has 2 fighters'],
    [["a...", "a..."], 7, "no starting square for side B"],
    [["a#.b", "a#.b"], 7, "no way from the starting square in row 1, column 1 to the one in row 1, column 4"],
    [["ab", `ab${".".repeat(127)}`], 8, "row 2 is over the limit of 128 squares"],
    [Array(129).fill("ab"), 135, "over the limit of 128 rows"],
  ])("is refused with its row: %#", async (rows, line, message) => {
    const [mistake, ...others] = await mistakesIn(scenario(listOf(rows)), {}, { "game.rules.yaml": BRAWL("squares") });
    expect([mistake, others]).toEqual([expect.stringContaining(message), []]);
    expect(mistake).toContain(`.yaml:${line}:`);
  });

  test.each([
    ["  m:\n    a..b\n    a..b", "write | after the map's name"],
    ['  - "a..b"', "give each map a name"],
    ["  m: m.csv", "empty cells both in its map and around it"],
  ])("that could be misread is refused: %j", async (maps, message) => {
    const files = { "game.rules.yaml": BRAWL("squares"), "m.csv": ",,,\n,a,,b\n,a,,b\n" };
    expect(await mistakesIn(scenario(maps), {}, files)).toEqual([expect.stringContaining(message)]);
  });

  test("of the greatest size is played", async () => {
    const rows = Array.from(
      { length: 128 },
      (_, row) => (row < 2 ? "a" : ".") + ".".repeat(126) + (row > 125 ? "b" : "."),
    );
    const { a, b } = tallyOf(
      await load(scenario(listOf(rows)), {}, { "game.rules.yaml": BRAWL("diagonals") }),
      "pair",
      "pair",
      20,
    );
    expect(a.wins + b.wins).toBe(20);
  });
});

test.each(["action: [push: 1]", "turn: [walk: 1]", "aims: { enemy: { among: enemies, within: 1 } }"])(
  "a game with no map is told so: %s",
  async (rules) => {
    expect(await mistakesOf(rules)).toContainEqual(expect.stringMatching(/has no map|a game with a map/));
  },
);

test("a game with no map keeps the names that maps use", async () => {
  const rules =
    "stats: { square: 2, walked: 1, spot: 1 }\nformulas: { distance(x): x + square }\naction: [damage: distance(walked + spot)]";
  expect(tallyOf(await loadGame(rules), "a", "b", 1).rounds).toEqual([[5, 1]]);
});
