import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "simple-statistics";
import { expect, test } from "vitest";
import { fairfight } from "../support/cli.js";
import { folderWith, ROOT, readCsv, readJson } from "../support/files.js";

const GUIDE = readFileSync(join(ROOT, "docs/guides/house-rules.md"), "utf8");
const BLOCK = /^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm;

function applyDiff(file, diff) {
  const without = (mark) => `\n${diff.replace(new RegExp(`^[${mark}].*\n`, "gm"), "").replace(/^./gm, "")}`;
  const pieces = readFileSync(file, "utf8").split(without("+"));
  expect(pieces.length, diff).toBe(2);
  writeFileSync(file, pieces.join(without("-")));
}

test("the guide's house rule moves the share of criticals as it works out by hand", async () => {
  const cwd = folderWith();
  for (const [, language, file, text] of GUIDE.matchAll(BLOCK)) {
    if (language === "diff") applyDiff(join(cwd, file), text);
    for (const line of language === "sh" ? text.trim().split("\n") : []) {
      const { status, stderr } = await fairfight(line.replace("npx fairfight ", "").split(" "), { cwd });
      expect([status, stderr], line).toEqual([0, expect.not.stringContaining("warning")]);
    }
  }

  const rows = [...GUIDE.matchAll(/^\| `(\w+)` +\| (\d) +\| ([\d.]+)% +\|$/gm)];
  expect(rows.map(([, folder]) => folder)).toEqual(["before", "after"]);
  for (const [, folder, ways, percent] of rows) {
    const events = readCsv(cwd, folder, "events.csv");
    const total = (name) => sum(events.filter(({ event }) => event === name).map(({ count }) => count));
    const [share, attempts] = [ways / 36, total("attempts")];
    expect((100 * share).toFixed(2)).toBe(percent);
    const fourErrors = 4 * Math.sqrt((share * (1 - share)) / attempts);
    expect(Math.abs(total("criticals") / attempts - share)).toBeLessThan(Math.min(fourErrors, 0.001));
  }

  const [before, after] = ["before", "after"].map(
    (folder) => readJson(cwd, folder, "results.json").standings.find(({ name }) => name === "brute").score.value,
  );
  const [, points] = /the brute gains about (\d+) points/.exec(GUIDE);
  // Three standard errors of the difference of two scores from 100,000 fights each.
  expect(Math.abs(100 * (after - before) - points)).toBeLessThan(0.7);
  expect(existsSync(join(cwd, "reports/scenario/sweep.html"))).toBe(true);
});
