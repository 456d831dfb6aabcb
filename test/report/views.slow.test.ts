import { join } from "node:path";
import { beforeAll, describe, expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { ROOT } from "../support/files.js";
import { choose, chosen, open } from "./page-support.js";
import { reportOf } from "./support.js";

const PHONE = { viewport: { width: 390, height: 720 } };
const example = (name, options) => reportOf(join(ROOT, "scenarios/custom", `${name}.yaml`), options);
const topOf = async (page, selector) => Math.abs((await page.locator(selector).boundingBox()).y);
const notes = async (page) => (await page.locator(".missing").allTextContents()).filter(Boolean);

/** Follows the link as one from elsewhere. */
async function follow(page, hash) {
  const address = page.url().split("#")[0] + hash;
  await page.goto("about:blank");
  await page.goto(address);
}

describe("the report of a party", () => {
  let report = null;
  beforeAll(async () => {
    report = await example("d20-party", { fights: 300 });
  });
  const menus = (page) => page.locator("#fates option:checked, #course option:checked").allTextContents();
  const fates = (page) => page.locator("#fates h3:visible").allTextContents();

  browserTest("has one choice of matchup, whichever menu makes it", async () => {
    const { page, errors } = await open(report);
    expect(await fates(page)).toEqual(await chosen(page));
    await choose(page, "necromancer", "party");
    expect(await menus(page)).toEqual(["party vs necromancer", "party vs necromancer"]);
    expect(await fates(page)).toEqual(["party", "necromancer"]);
    await page.selectOption("#fates select", "party vs day");
    expect([await chosen(page), await menus(page)]).toEqual([
      ["party", "day"],
      ["party vs day", "party vs day"],
    ]);
    await page.selectOption("#side", "ogre");
    expect([await fates(page), await notes(page), errors]).toEqual([["party", "ogre"], [], []]);
  });

  browserTest("gives an address that leads to the menu that was used, also when pasted over the page", async () => {
    const { page } = await open(report, PHONE);
    await page.selectOption("#fates select", "party vs day");
    await page.waitForURL(/day/);
    await follow(page, new URL(page.url()).hash);
    await expect.poll(() => topOf(page, "#fates")).toBeLessThan(2);
    expect(await fates(page)).toEqual(["party", "day"]);
    await page.evaluate(() => location.assign("#course?side=party&opponent=ogre"));
    await expect.poll(() => topOf(page, "#course")).toBeLessThan(2);
  });

  browserTest("says so if a link names a fighter, a matchup or a section that it does not have", async () => {
    const { page } = await open(report);
    await follow(page, "#fates?side=party&opponent=dragon");
    expect(await page.textContent("#fates .missing")).toContain("nothing here for party vs dragon");
    expect(await page.textContent("#matchup .missing")).toContain("There is no dragon");
    expect(await fates(page)).toEqual(await chosen(page));
    await follow(page, "#matchup?side=ogre&opponent=day");
    expect(await page.textContent("#matchup .missing")).toContain("ogre did not meet day");
    await follow(page, "#pairs");
    expect(await notes(page)).toEqual([expect.stringContaining('"pairs", which this page does not have')]);
    await page.click('nav a[href="#fates"]');
    expect(await notes(page)).toEqual([]);
  });

  browserTest("names a gauntlet's columns plainly, and marks who was summoned", async () => {
    const { page } = await open(report);
    const texts = (selector) => page.locator(selector).allTextContents();
    expect((await texts("#encounters thead th")).slice(3)).toEqual(["life left", "fighters left", "slots left"]);
    await choose(page, "party", "necromancer");
    expect(await texts('[aria-label="Fates of party"]:visible thead th')).toEqual(
      expect.arrayContaining(["falls at some point", "standing at the end"]),
    );
    expect((await texts("#fates tbody th:visible")).filter((name) => name.includes("("))).toEqual([
      "wolf (summoned)",
      "skeleton (summoned)",
    ]);
    expect(await page.locator("#fates .note:visible", { hasText: "may get up again" }).count()).toBe(1);
    await choose(page, "party", "day");
    expect(await texts('[aria-label="Fates of day"] tbody th')).toContain("skeleton");
  });
});

describe("the report of a game on a clock", () => {
  let report = null;
  beforeAll(async () => {
    report = await example("clash", { fights: 1000 });
  });

  browserTest("does not open on a mirror match that only a finding played", async () => {
    const { a, b } = report.results.findings.flatMap(({ cases }) => cases).find(({ matchup }) => matchup).matchup;
    expect(a).toBe(b);
    const { page } = await open(report);
    const [side, opponent] = await chosen(page);
    expect(report.results.matchups.map((each) => [each.a, each.b].sort())).toContainEqual([side, opponent].sort());
  });

  browserTest("gives the time limit in seconds", async () => {
    expect(await (await open(report)).page.textContent("#settings")).toContain("maxRounds45s");
  });

  browserTest("counts no fight against a dummy as a loss, or as another side's", async () => {
    const { page, errors } = await open(report);
    expect(await page.locator('.cells [aria-label="rect"] rect').count()).toBe(4);
    expect(await page.locator("#win-rates tbody th").allTextContents()).toEqual(["siege vs wild", "ranger vs rogue"]);
    await choose(page, "mage", "dummy");
    expect(await page.textContent("#matchup-detail")).toContain("A dummy never falls");
    expect([await page.locator("#fates h3:visible").allTextContents(), errors]).toEqual([["mage", "dummy"], []]);
  });
});

browserTest("a finding on a pair leads to that pair in the map, where no zero has a sign", async () => {
  const report = await example("heroes", { fights: 10_000 });
  const [first, second] = report.results.findings.find(({ kind }) => kind === "counter-pick").cases[0].sides;
  const { page } = await open(report, PHONE);
  await page.locator('[data-kind="counter-pick"] a').first().click();
  const isInView = async () => {
    const { x, y, width, height } = await page.locator(".spot").boundingBox();
    return x >= 0 && y >= 0 && x + width <= 390 && y + height <= 720;
  };
  expect(await page.getAttribute(".spot", "title")).toContain(`${first} against ${second}: +`);
  expect(await isInView()).toBe(true);
  await follow(page, new URL(page.url()).hash);
  await expect.poll(isInView).toBe(true);
  await page.click('nav a[href="#pairs"]');
  expect(await page.locator(".spot").count()).toBe(0);
  const markup = await page.innerHTML("#pairs");
  expect(markup).toMatch(/[ (>]0\.0\b/);
  expect(markup).not.toMatch(/[+-]0\.0\b/);
});
