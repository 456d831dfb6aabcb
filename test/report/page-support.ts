import { join } from "node:path";
import { openPage } from "../support/browser.js";

export const open = ({ out }, options) => openPage(join(out, "report.html"), options);
export const figure = (page, key) => page.textContent(`[data-figure="${key}"] dd`);
export const chosen = (page) => page.locator(".picker option:checked").allTextContents();

export async function choose(page, side, opponent) {
  await page.selectOption("#side", { label: side });
  await page.selectOption("#opponent", { label: opponent });
}
