import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { serve } from "../../src/commands/serve/serve.js";
import { browserTest } from "../support/browser.js";
import { ROOT } from "../support/files.js";
import { cell, opened, phase, type } from "./page.js";
import { eventually, follow } from "./support.js";

const live = await serve(join(ROOT, "scenarios/unbalanced.yaml"), { port: 0, workers: 1, fights: 100 });
afterAll(() => live.close());

async function openedAt(width, height) {
  await follow(live).act({ kind: "reset" });
  return (await opened(live, { viewport: { width, height } })).page;
}

/** Whether it is on the screen from top to bottom, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });
const expectInSight = (locator) => eventually(async () => expect(await isInSight(locator), `${locator}`).toBe(true));

browserTest("Back and Forward put the results where they were, after a cell of the heat map or a link", async () => {
  const page = await openedAt(1280, 800);
  const top = () => page.locator("main").evaluate(({ scrollTop }) => scrollTop);
  const expectAt = async (step, wanted) => {
    await page[step]();
    await eventually(async () => expect(await top(), page.url()).toBe(wanted));
  };
  await page.locator("main").evaluate((main) => main.scrollTo(0, 150));
  await page.locator("#heat-map .cursor").click({ force: true });
  await page.waitForURL(/#matchup/);
  const atMatchup = await top();
  // A real click would first be scrolled clear of the row of links that it is in.
  await page.getByRole("link", { name: "Findings" }).dispatchEvent("click");
  await page.waitForURL(/#findings/);
  const atFindings = await top();
  expect(new Set([150, atMatchup, atFindings]).size).toBe(3);

  await expectAt("goBack", atMatchup);
  await expectAt("goBack", 150);
  await expectAt("goForward", atMatchup);
  await expectAt("goForward", atFindings);
  await page.reload();
  await phase(page, "settled");
  await page.goBack();
  await expectInSight(page.locator("#matchup h2"));
});

browserTest("a first edit low in the grid stays in sight when the list of edits opens", async () => {
  const page = await openedAt(1280, 800);
  const [edited, next] = ["strikeDefense", "grappleDefense"].map((name) => `archetypes.mystic.bonus.${name}`);
  await type(page, edited, "2");
  await page.getByText("Save as a patch file").waitFor();
  for (const path of [edited, next]) await expectInSight(cell(page, path));
});

browserTest.each([
  [390, 720],
  [720, 390],
  [320, 568],
  [568, 320],
])("at %d by %d, a value, its slider, the edits and the results can all be reached", async (width, height) => {
  const page = await openedAt(width, height);
  const reach = async (locator) => {
    await locator.evaluate((element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
    await expectInSight(locator);
  };
  const value = cell(page, "archetypes.mystic.bonus.life");
  await value.click();
  await page.getByLabel("A step up").click();
  await page.locator(".edits summary").waitFor();
  await expectInSight(value);
  await expectInSight(page.locator(".dial [type=range]"));
  await page.click(".edits summary");
  for (const name of ["Copy", "Save as a patch file", "Take all back", "Undo", "Pin"])
    await reach(page.locator("header, #editor").getByRole("button", { name, exact: true }));
  await page.click(".edits summary");
  await expectInSight(value);
  await reach(page.locator("#standings tbody th").first());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
