import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chaptersOf } from "../../src/commands/replay/chapters.js";
import { replay } from "../../src/commands/replay/replay.js";
import { replayText } from "../../src/commands/replay/view.js";
import { run } from "../../src/commands/run/run.js";
import { summaryText } from "../../src/commands/run/view.js";
import { openArena } from "../../src/engine/arena.js";
import { ScriptedDice } from "../../src/engine/dice/scripted-dice.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { fairfight } from "../support/cli.js";
import { ROOT } from "../support/files.js";
import { gameFile, loadGame, mistakesOf, ONLY_A, play } from "./support.js";

const MOVES = "moves: { aim: [enemy] }\ndefaultMove: first";
const DUEL = "moves: { hit: {} }\narchetypes: { a: { life: 20, moves: [hit] }, b: { life: 20, moves: [hit] } }";
const AB = { a: "a", b: "b" };
const example = (name) => loadScenario(join(ROOT, `scenarios/custom/${name}.yaml`));

/** The lines of one round, in which only `a` acts. */
async function story(rules, faces = [], scenario = DUEL) {
  const loaded = await loadGame(`${MOVES}\n${ONLY_A}\n${rules}`, `maxRounds: 1\n${scenario}`);
  const [lines, dice] = [[], new ScriptedDice(faces)];
  const listeners = { narrate: (line) => lines.push(line), extend: (words) => lines.push(lines.pop() + words) };
  openArena(prepareMatchup(loaded, AB), { ...listeners, dice }).play(1, 1);
  dice.assertAllUsed();
  return lines.slice(1);
}

describe("a move is told in one line", () => {
  const attack = (test, before = "") => `action: [${before}{ if: "${test}", damage: d6 + 2, else: miss }]`;
  test.each([
    ["d20 + 5 >= 14", [9, 3], "d20[9]+5 vs 14, 5 damage (d6[3]+2), 15 left"],
    ["d20 - 1 >= 14", [9], "d20[9]-1 vs 14, miss"],
    ["14 <= 2d20kh1 + d4 + 1", [3, 9, 2], "14 vs 2d20kh1[9 3]+d4[2]+1, miss"],
    ["d20 + 5 >= d12 + 7", [3, 9], "d20[3]+5 vs d12[9]+7, miss"],
    ["d20 + 5 > 14", [9], "d20[9]+5 is not over 14, miss"],
    ["d20 + 5 >= 14 and d4 >= 3", [9, 2], "d20[9]+5 vs 14, d4[2] vs 3, miss"],
    ["2 * d6 + 1 >= 14", [4], "9 (d6[4]) vs 14, miss"],
    ["20 - d6 >= 19", [4], "16 (d6[4]) vs 19, miss"],
  ])("with the roll, its bonus and what it was against: %s", async (test, faces, told) => {
    expect(await story(attack(test), faces)).toEqual([`a uses hit on b: ${told}`]);
  });

  test("a roll is followed through named values and formulas, to the test that decides", async () => {
    const rules = `formulas: { "beats(n, bar)": n >= bar }\n${attack(
      "natural >= 20 or beats(total, 14)",
      "{ let: { natural: d20, total: natural + 4, unread: 7 } }, ",
    )}`;
    expect(await story(rules, [9])).toEqual(["a uses hit on b: d20[9]+4 vs 14, miss"]);
    expect(await story(rules, [20, 1])).toEqual(["a uses hit on b: d20[20] vs 20, 3 damage (d6[1]+2), 17 left"]);
  });

  test("a roll is never taken for another's", async () => {
    const rules = attack("first + 1 >= 14", "{ let: { first: d20, second: d8 } }, ");
    expect(await story(rules, [9, 5])).toEqual(["a uses hit on b: d8[5], d20[9]+1 vs 14, miss"]);
  });

  test("a roll that only leads to an amount does not stand beside it", async () => {
    const fumble = (amount) => `action: [let: { roll: d20 }, { if: roll == 1, damage: ${amount} }]`;
    expect(await story(fumble("2"), [1])).toEqual(["a uses hit on b: d20[1], 2 damage, 18 left"]);
    expect(await story(fumble("d4"), [1, 3])).toEqual(["a uses hit on b: d20[1], 3 damage (d4[3]), 17 left"]);
    expect(await story(fumble("roll + 1"), [1])).toEqual(["a uses hit on b: 2 damage (d20[1]+1), 18 left"]);
  });

  test("the tests within the rules' own words decide nothing", async () => {
    const rules = 'action: [let: { roll: d6 }, say: "{if roll >= 4: high|low}"]';
    expect(await story(rules, [5])).toEqual(["a uses hit on b: d6[5], high"]);
  });

  test("a counter is told as what a move did, but not as its cost or as upkeep", async () => {
    const rules = `resources: { mana: { start: 3, eachTurn: 1, cost: 2 }, rage: 0 }
action: [gain: { rage: 1, target.rage: 2 }]`;
    expect(await story(rules)).toEqual(["a uses hit on b: own rage 0 -> 1, rage 0 -> 2"]);
  });

  test("once a clause has named somebody else, the next names the target again", async () => {
    const rules = `statuses: { poison: { turns: 2 } }
action: [damage: 3, { damage: 1, to: self }, give: poison, damage: 2]`;
    expect(await story(rules)).toEqual([
      "a uses hit on b: 3 damage, 17 left; 1 damage to a, 19 left, b has poison for 2 turns; 2 damage, 15 left",
    ]);
  });

  test("a move that another sets off has its own line, and what follows it names whom it is about", async () => {
    const rules = `basicMoves: { jab: { when: false, do: [damage: 1] } }
action: [{ do: [use: jab], by: target }, damage: 2]`;
    expect(await story(rules)).toEqual([
      "a uses hit on b",
      expect.stringMatching(/^b uses jab on .: 1 damage, 19 left$/),
      expect.stringMatching(/^ {2}2 damage to b, 1\d left$/),
    ]);
  });
});

describe("the party against the ogre", () => {
  test("each hit can be checked, in under half the words of the working", async () => {
    const scenario = await example("d20-party");
    let [attacks, saved] = [0, 0];
    for (let fight = 1; fight <= 10; fight++) {
      const [told, working] = [false, true].map((working) =>
        replay(scenario, { a: "party", b: "ogre" }, { fight, working }),
      );
      expect(told.ending).toEqual(working.ending);
      expect(told.commentary.length).toBeLessThan(working.commentary.length / 3);
      saved += replayText(working).length / 2 - replayText(told).length;
      const blows = told.commentary
        .filter((line) => line.startsWith("ogre uses"))
        .flatMap((line) => line.split(/[:;] /).slice(1));
      for (const blow of blows.filter((each) => each.includes("+10 vs"))) {
        const [, faces, armor, outcome] = /^(?:d20|2d20kl1)\[([\d ]+)\]\+10 vs (\d+), (miss|\d+ damage)/.exec(blow);
        expect(outcome !== "miss", blow).toBe(Math.min(...faces.split(" ")) + 10 >= Number(armor));
        attacks++;
      }
    }
    expect(saved).toBeGreaterThan(0);
    expect(attacks).toBeGreaterThan(50);
  });
});

describe("chapters", () => {
  test("each ends with the life that its lines leave, also where a gauntlet brings new foes", async () => {
    const scenario = await loadGame(
      `${MOVES}\naction: [damage: 6]\nrest: [heal: 1]`,
      `moves: { hit: {} }
archetypes: { a: { life: 30, moves: [hit] }, rat: { life: 10, moves: [hit] }, bat: { life: 5, moves: [hit] } }
gauntlets: { b: [rat, bat] }
matchups: [[a, b]]`,
    );
    const chapters = chaptersOf(replay(scenario, AB, { fight: 1 })).filter(({ lines }) => lines.length > 0);
    expect(
      chapters.map(({ title, fighters }) => `${title}: ${fighters.map(({ name, life }) => `${name} ${life}`)}`),
    ).toEqual(["Round 1: a 24,rat 4", "Round 2: a 24,rat 0", "Rest: a 25,rat 0", "Round 1: a 25,bat 0"]);
  });

  test("on a clock they are spans of time", async () => {
    const scenario = await loadGame(
      `${MOVES}\nturns: { clock: { first: 0.5s * (side == b), recovery: 1s } }\naction: [damage: 7]`,
      DUEL,
    );
    const chapters = chaptersOf(replay(scenario, AB, { fight: 1 }));
    expect(
      chapters.map(({ title, lines, fighters }) => [title, lines.length, ...fighters.map(({ life }) => life)]),
    ).toEqual([
      ["0s to 2s", 4, 6, 6],
      ["2s to 4s", 1, 6, 0],
    ]);
    expect(chapters[0].lines[1]).toBe("0.5s: b uses hit on a: 7 damage, 13 left");
  });

  test("the rules' own words begin none", async () => {
    const scenario = await loadGame(
      'turn: [say: "Round 9"]',
      "maxRounds: 1\narchetypes: { a: { life: 1 }, b: { life: 1 } }",
    );
    expect(chaptersOf(replay(scenario, AB, { fight: 1 })).map(({ title }) => title)).toEqual(["Round 1"]);
  });
});

test("--working shows the named values", async () => {
  const file = gameFile(`${MOVES}\naction: [let: { blow: 3 + 4 }, damage: blow]`, DUEL);
  const [told, working] = await Promise.all(
    [[], ["--working"]].map((more) => fairfight(["replay", file, "a", "b", ...more])),
  );
  expect(told.stdout).toContain("\n  a uses hit on b: 7 damage, 13 left\n");
  expect(working.stdout).toContain("\n  a uses hit on b\n    blow: 7\n  b loses 7 life to hit (20 -> 13)\n");
});

describe("bookkeeping", () => {
  const RULES = `${MOVES}
resources: { rage: 0, swings: 0 }
state: { seen: list }
bookkeeping: [Swings, seen]
action: [gain: { rage: 1, swings: 1, seen: 4 }, damage: 11]`;

  test("is kept out of replays, with the working or without", async () => {
    const { commentary, a } = await play(RULES, DUEL);
    expect(a.state[0].swings).toBe(1);
    for (const lines of [commentary, await story(RULES.replace(MOVES, ""))]) {
      expect(lines.join()).toContain("rage");
      expect(lines.join()).not.toMatch(/swings|seen/);
    }
  });

  test("is kept out of the terminal's and the report's tables, but not out of files or goals", async () => {
    const file = gameFile(
      RULES,
      `${DUEL}\ngauntlets: { day: [b] }\nmatchups: [[a, day]]\ngoals: [{ archetype: a, matchup: [a, day], gained: { swings: [1, 3] } }]`,
    );
    const out = join(file, "../out");
    const results = await run(file, { fights: 200, workers: 1, out });
    expect(results.goals.map(({ status }) => status)).toEqual(["met"]);
    const read = (name) => readFileSync(join(out, name), "utf8");
    expect(summaryText(results, out)).toMatch(/fighters +rage\n/);
    expect(read("report.html")).toMatch(/>rage</);
    expect(read("report.html")).toContain("Mean rage");
    expect(read("report.html")).not.toMatch(/>swings<|Mean swings/);
    for (const name of ["resources.csv", "encounters-left.csv", "timeline.csv"])
      expect(read(name)).toContain(",swings,");
  });

  test("names only what fighters keep", async () => {
    expect(await mistakesOf("resources: { swings: 0 }\nbookkeeping: [swigns]\nturn: [gain: { swings: 1 }]")).toEqual([
      expect.stringMatching(
        /^game.rules.yaml:4:.*there is no resource or part of the state "swigns"; did you mean "?swings/,
      ),
    ]);
  });
});
