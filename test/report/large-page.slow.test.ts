import { statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { percent } from "../../src/text/wording.js";
import { browserTest } from "../support/browser.js";
import { choose, figure, open } from "./page-support.js";
import { chance, numbered, published, roundRobin } from "./support.js";

browserTest("50 archetypes with 30 moves each stay under 10 MB, and keep their detail", async () => {
  const counts = Array.from({ length: 24 }, (_, value) => [5 * value, 123_456_789]);
  const bouts = roundRobin(numbered(50), () => 0.5, 1e9);
  for (const { matchup, tally } of bouts) {
    for (const side of ["a", "b"])
      tally[side].damage = numbered(30).map((move) => ({ archetype: matchup[side], move, counts }));
  }
  const report = await published(bouts);
  expect(statSync(join(report.out, "report.html")).size).toBeLessThan(10e6);
  const { page, errors } = await open(report);
  await choose(page, "fighter-048", "fighter-049");
  expect(await page.textContent("#matchup-detail")).toMatch(/The CSV files have \d+ more moves/);
  expect(await page.locator(".histogram svg").count()).toBeGreaterThan(10);
  expect(errors).toEqual([]);
});

browserTest(
  "past 1,225 matchups the page keeps the heat map and the main figures, and leaves out the charts",
  async () => {
    const { uniform } = chance(1);
    const report = await published(roundRobin(numbered(81), () => uniform(), 1_000));
    const { page, errors, requests } = await open(report);
    await choose(page, "fighter-000", "fighter-001");
    expect(await figure(page, "a-wins")).toContain(percent(report.results.matchups[0].aWinRate.value));
    expect([await page.locator(".cells image").count(), await page.locator(".histogram").count()]).toEqual([1, 0]);
    expect([...errors, ...requests]).toEqual([]);
  },
);
