import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { summaryText } from "../../src/commands/run/view.js";
import { excerpt, fitted, linesIn } from "../../src/output/terminal/fitting.js";
import { gameFile } from "../rules-file/support.js";

const RULES = "stats: { life: 20, power: 1 }\nbasicMoves: { hit: { do: [damage: d6 + power] } }\ndefaultMove: first";
const roster = (size) =>
  `archetypes: { ${Array.from({ length: size }, (_, i) => `u${i}: { life: ${20 + 3 * i}, power: ${i} }`).join(", ")} }`;
const teams = (size) => `teams: { ${Array.from({ length: size }, (_, i) => `t${i}: [u${i}, u${i + 1}]`).join(", ")} }`;

async function summaryOf(scenario) {
  const file = gameFile(RULES, scenario);
  return summaryText(await run(file, { fights: 100, workers: 1, out: join(file, "../out") }), "out");
}

test.each([
  ["a duel", `${roster(9)}\nmatchups: [[u8, u0]]`, /^u8 wins 100.0% \(.*\) against u0\.$/],
  [
    "a round robin that misses many goals",
    `${roster(16)}\ngoals: [{ archetype: "*", score: [49%, 51%] }]`,
    /^Of 16 sides, u15 scores most, .*, and u0 least, /,
  ],
  [
    "a roster against drawn opponents",
    `${roster(80)}\nopponents: drawn`,
    /^Of 80 sides, u\d\d scores most, .*, and u\d least, /,
  ],
  [
    "a team against many",
    `${roster(12)}\n${teams(11)}\nmatchups: [${Array.from({ length: 10 }, (_, i) => `[t0, t${i + 1}]`)}]`,
    /^t0 wins .* against t1, and t0 wins 0.0% .*\s8\sother\smatchups\slie\sbetween\.$/s,
  ],
  [
    "a draft",
    `${roster(30)}\ndrafts: { arena: { from: "*", size: 2 } }\nmatchups: [[arena, arena]]`,
    /^Of 30 picks in arena, u\d\d scores most/,
  ],
])("the summary of %s leads with the answer, and takes 50 lines at most", async (_, scenario, answer) => {
  const text = await summaryOf(scenario);
  expect(text.split("\n\n")[0]).toMatch(answer);
  expect(text.indexOf("\nFindings")).toBeGreaterThan(0);
  expect(text.indexOf("\nFindings")).toBeLessThan(text.indexOf("95% interval"));
  expect(linesIn(text)).toBeLessThanOrEqual(50);
});

test("tables get room by rank, are cut in the middle, and those left out are named by their files", () => {
  const table = (name, rank) =>
    excerpt(
      name,
      { head: ["n"], rows: Array.from({ length: 20 }, (_, i) => [`r${i}`]), align: "l" },
      `${name}.csv`,
      rank,
    );
  const { texts, files } = fitted([table("last", 2), table("second", 1), table("first", 0)], 22);
  expect(files).toEqual(["last.csv"]);
  expect(texts.map((text) => text.replace(/\s+/g, " "))).toEqual([
    "second n r0 r1 r2 (14 more) r17 r18 r19",
    "first n r0 r1 r2 r3 (12 more) r16 r17 r18 r19",
  ]);
});
