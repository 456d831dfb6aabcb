import { join } from "node:path";
import { expect } from "vitest";
import { explore } from "../../src/commands/explore/explore.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { tune } from "../../src/commands/tune/tune.js";
import { weights } from "../../src/commands/weights/weights.js";
import { browserTest, openPage } from "../support/browser.js";
import { readJson } from "../support/files.js";
import { ROSTER, toy } from "./toy.js";

const NAME = "</script><img src=x onerror=alert(1)>";
const setup = { ...toy(ROSTER.replace("bee:", `"${NAME}":`)), fights: 200 };

async function opened(name) {
  const { page, errors, requests } = await openPage(join(setup.out, `${name}.html`));
  const count = (mark) => page.locator(`.chart [aria-label="${mark}"] > *`).count();
  const isSound = async () => expect([...errors, ...requests, ...(await page.locator("img").all())]).toEqual([]);
  return { page, count, isSound };
}

browserTest("one value gives a line for each side, with a gap at an illegal cell", async () => {
  await sweep(setup.file, { ...setup, vary: ["archetypes.ant.aim=0..4"] });
  const { page, count, isSound } = await opened("sweep");
  expect([await count("line"), await count("area"), await count("dot")]).toEqual([3, 3, 3 * 4]);
  await page.selectOption("select", { label: `${NAME}: score` });
  expect(await count("line")).toBe(1);
  await isSound();
});

browserTest("a sweep's page names the most even cell and today's, what was set, and what was left out", async () => {
  const set = ["archetypes.cat.life=11"];
  const { cells, today } = await sweep(setup.file, { ...setup, set, vary: ["archetypes.ant.aim=0..20:2"] });
  const { page, count, isSound } = await opened("sweep");
  const [best] = cells.filter(({ error }) => !error).sort((x, y) => x.imbalance - y.imbalance);
  expect(await page.textContent(".answer")).toContain(`The most even is ant.aim = ${best.values[0]}`);
  expect(await page.locator("#cells th", { hasText: "today" }).textContent()).toMatch(new RegExp(`^${today[0]} today`));
  expect(await page.locator('.chart [aria-label="text"] text').allTextContents()).toEqual(["most even", "today"]);
  expect(await page.textContent("header")).toContain(set[0]);
  expect(await page.textContent("#warnings")).toContain("archetypes.ant.aim=0 is illegal");

  await page.selectOption("select", `${NAME}: score`);
  await page.waitForURL(/#/);
  await page.goto("about:blank");
  await page.goBack();
  expect([await page.inputValue("select"), await count("line")]).toEqual([`${NAME}: score`, 1]);
  await page.goBack();
  await expect.poll(() => count("line")).toBe(3);
  await isSound();
});

browserTest("two values give a heat map, and a third picks which one is shown", async () => {
  const vary = ["archetypes.ant.aim=8..10", "archetypes.ant.damage=1d6,2d6", "archetypes.ant.life=5,20"];
  await sweep(setup.file, { ...setup, vary });
  const { page, isSound } = await opened("sweep");
  await page.locator("select").last().selectOption("5");
  const wanted = readJson(setup.out, "sweep.json")
    .cells.filter(({ values }) => values[2] === "5")
    .map(({ standings }) => standings.find(({ name }) => name === "ant").score.value);
  const shown = await page.locator('.chart [aria-label="text"] text').allTextContents();
  expect(await page.locator('.chart [aria-label="cell"]').first().locator("rect").count()).toBe(6);
  for (const [i, text] of shown.entries()) expect(Number.parseFloat(text) / 100).toBeCloseTo(wanted[i], 2);
  expect(shown).toHaveLength(6);
  await isSound();
});

browserTest(
  "weights, tune and explore each draw their chart, and keep their place through a reload, Back and a link",
  async () => {
    const vary = ["archetypes.ant.life=5..14", "archetypes.ant.aim=9..12"];
    const found = await weights(setup.file, "cat", setup);
    await tune(setup.file, { ...setup, vary });
    const { choices } = await explore(setup.file, { ...setup, vary });
    for (const [name, mark, marks] of [
      ["weights", "bar", found.weights.length],
      ["tune", "dot", 2 * 3],
      ["explore", "dot", choices.length],
    ]) {
      const { page, count, isSound } = await opened(name);
      expect(await count(mark)).toBe(marks);
      await isSound();

      await page.setViewportSize({ width: 1200, height: 200 });
      await page.click('nav a[href="#settings"]');
      await page.waitForURL(/#settings/);
      const link = page.url();
      const elsewhere = () => page.goto("about:blank");
      for (const visit of [
        () => page.reload(),
        () => elsewhere().then(() => page.goBack()),
        () => elsewhere().then(() => page.goto(link)),
      ]) {
        await visit();
        await expect.poll(async () => Math.abs((await page.locator("#settings").boundingBox()).y)).toBeLessThan(2);
      }
    }
  },
);
