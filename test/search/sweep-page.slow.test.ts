import { join } from "node:path";
import { expect } from "vitest";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { tune } from "../../src/commands/tune/tune.js";
import { browserTest, openPage } from "../support/browser.js";
import { folderWith, ROOT } from "../support/files.js";

async function pageOf(command, name, options) {
  const out = folderWith();
  await command(join(ROOT, "scenarios", `${name}.yaml`), { out, workers: 1, ...options });
  return (await openPage(join(out, `${command.name}.html`), { viewport: { width: 390, height: 720 } })).page;
}

browserTest(
  "goals that too few fights leave open are undecided, and the fights that it names decide them",
  async () => {
    const vary = ["moves.strike.power=100%,101%"];
    const page = await pageOf(sweep, "custom/heroes", { vary, fights: 5000 });
    const [, fights] = /is undecided in 2 of 2 cells\. .* --fights (\d+) to tell/.exec(
      await page.textContent(".answer"),
    );
    expect(await page.textContent("#cells tbody td")).toMatch(/^\d of 10 ?\d+ undecided$/);
    const settled = await pageOf(sweep, "custom/heroes", { vary, fights: Number(fights) });
    expect(await settled.textContent(".answer")).toMatch(/^Every goal is met with/);
  },
);

browserTest("a goal that every cell misses is not undecided", async () => {
  const page = await pageOf(sweep, "unbalanced", { vary: ["archetypes.wrestler.bonus.life=0,10"], fights: 500 });
  expect(await page.textContent(".answer")).toMatch(/^No cell meets every goal\./);
});

browserTest.each([
  ["archetypes.boxer.bonus.attack=-1..1", "0"],
  ["ai=random,scripted", "scripted"],
])("a field that is left at its default has today's value marked: %s", async (vary, today) => {
  const page = await pageOf(sweep, "unbalanced", { vary: [vary], fights: 50 });
  expect(await page.locator("#cells th", { hasText: "today" }).allTextContents()).toEqual([
    expect.stringMatching(new RegExp(`^${today} today`)),
  ]);
  expect(await page.locator('.chart [aria-label="text"] text').allTextContents()).toContain("today");
});

browserTest("a time has its unit in a sweep and in a patch", async () => {
  const swept = await pageOf(sweep, "custom/clash", { vary: ["moves.meteor.cast=1s,2s"], fights: 50 });
  expect(await swept.textContent(".answer")).toContain("Today, moves.meteor.cast = 1.5s");
  expect(await swept.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const set = ["archetypes.ranger.attack=72"];
  const tuned = await pageOf(tune, "custom/clash", { vary: ["moves.frenzy.cooldown=6s,8s"], set, fights: 300 });
  expect(await tuned.textContent("#goals")).toContain("6s to 9s");
  expect(await tuned.textContent("#settings")).toContain("maxRounds45s");
  expect(await tuned.locator("#patch td").allTextContents()).toEqual(["10s", expect.stringMatching(/^\ds$/)]);
});

browserTest("a map has the very figures of the table", async () => {
  const vary = ["archetypes.wrestler.bonus.life=-30..0:10", "archetypes.boxer.bonus.life=0..40:10"];
  // With so many fights, many a score lies at or next to a half of the last digit.
  const page = await pageOf(sweep, "unbalanced", { vary, fights: 2000 });
  const inMap = () => page.locator('.chart [aria-label="text"] text').allTextContents();
  const names = (await page.locator("#cells thead th").allTextContents()).slice(2);
  for (const [i, name] of names.entries()) {
    await page.selectOption("select", `${name}: score`);
    expect(await inMap()).toEqual(await page.locator(`#cells td:nth-child(${i + 3})`).allTextContents());
  }
});

browserTest("on a phone, each tip of a map is in view, and has its cell's figure", async () => {
  const vary = ["archetypes.kickboxer.bonus.dynamicDefense=-10..10:5", "archetypes.wrestler.bonus.strikeDefense=0"];
  const page = await pageOf(sweep, "unbalanced", { vary, fights: 50 });
  const figures = await page.locator('.chart [aria-label="text"] text').allTextContents();
  const cells = await page.locator('.chart [aria-label="cell"]').first().locator("rect").all();
  expect(cells).toHaveLength(5);
  const tip = page.locator('[aria-label="tip"] > g');
  for (const [i, cell] of cells.entries()) {
    await cell.hover({ force: true });
    await expect.poll(() => tip.textContent()).toContain(`= ${5 * i - 10}`);
    expect(await tip.textContent()).toContain(`${figures[i]} (`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { x, width } = await tip.boundingBox();
    expect([x >= 0, x + width <= 390]).toEqual([true, true]);
  }
});
