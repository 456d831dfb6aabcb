import { expect, onTestFinished } from "vitest";
import { percent } from "../../src/text/wording.js";
import { openPage } from "../support/browser.js";
import { eventually, ranWith } from "./support.js";

export const cell = (page, path) => page.getByLabel(path, { exact: true });
export const phase = (page, name) => page.waitForSelector(`body[data-phase="${name}"]`);
export const rowsOf = (page, section) =>
  page
    .locator(`#${section} tbody tr`)
    .evaluateAll((rows) => rows.map(({ cells }) => [cells[0].textContent, cells[1].textContent]));

export async function opened({ address }, options) {
  const tab = await openPage(address, options);
  onTestFinished(() => tab.page.close());
  await phase(tab.page, "settled");
  return tab;
}

export async function type(page, path, value) {
  await cell(page, path).fill(value);
  await page.keyboard.press("Enter");
}

/** Waits until the page has settled on the standings that `run` gives now. */
export async function expectAsRun(page, file, set = []) {
  const wanted = (await ranWith(file, { set })).standings.map(({ name, score }) => [name, percent(score.value)]);
  await eventually(async () =>
    expect([await page.getAttribute("body", "data-phase"), await rowsOf(page, "standings")]).toEqual([
      "settled",
      wanted,
    ]),
  );
  return wanted;
}

/** The list of edits, each as "path=value". */
export async function expectEdits(page, edits) {
  const listed = (items) =>
    items.map((item) => `${item.firstChild.textContent}=${item.querySelector("b").textContent}`);
  await eventually(async () => expect(await page.locator(".edits li").evaluateAll(listed)).toEqual(edits));
}
