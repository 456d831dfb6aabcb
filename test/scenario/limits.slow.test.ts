import { expect, test } from "vitest";
import { load } from "../support/fights.js";
import { OVERSIZED } from "./oversized.js";
import { duel, refusal } from "./support.js";
import { workbook } from "./workbook.js";

test.each(OVERSIZED)("%s is refused with the limit's name", async (_name, words, filesOf) => {
  const { "scenario.yaml": scenario, ...others } = filesOf(0);
  expect(await refusal(scenario, {}, others)).toContain(words);
});

test("a scenario at the limits loads", async () => {
  const heirs = Array.from({ length: 998 }, (_, i) => `  f${i}: {extends: ${i > 0 && i < 32 ? `f${i - 1}` : "a"}}\n`);
  const names = heirs.slice(0, 447).map((_, i) => `f${i}`);
  const rest = `teams: {t: [${"a,".repeat(50)}]}\ngroups: {g: [${names}]}\nmatchups: [[g, g]]\nmaxRounds: 10000\nfights: 1e12\n`;
  const scenario = await load(duel(heirs.join("") + rest).padEnd(10_000_000, "#"));
  expect([scenario.archetypes.size, scenario.matchups.length]).toEqual([1000, (447 * 446) / 2]);
});

test("a sheet that only claims a huge range, or has formatting far down, is read", async () => {
  const rows = [
    ["name", "life", "moves"],
    ["c", 10, "jab"],
  ];
  const xml = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
  const others = {
    "more.yaml": "archetypes: r.xlsx",
    "r.xlsx": workbook({ A: { rows, xml, range: "A1:XFD1048576", merges: ["C2:XFD1048576"] } }),
    "csv.yaml": "archetypes: r.csv",
    "r.csv": `name,life,moves\nd,10,jab\n${",,\r\n".repeat(100_000)}`,
  };
  const { archetypes } = await load(duel("include: [more.yaml, csv.yaml]"), {}, others);
  expect([...archetypes.keys()]).toEqual(["c", "d", "a", "b"]);
});
