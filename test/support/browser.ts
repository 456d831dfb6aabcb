import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";

/** The shell has no windows to draw, and so takes a third of the time. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const FOLDERS = (process.env.PATH ?? "").split(delimiter);
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const MISSING = "there is no chromium on PATH; install it, or set FAIRFIGHT_CHROMIUM to the browser's path";

const executablePath =
  process.env.FAIRFIGHT_CHROMIUM ||
  PROGRAMS.flatMap((program) => FOLDERS.map((folder) => join(folder, program))).find(existsSync);

const isSkipped = !executablePath && !process.env.CI;
if (isSkipped) process.stderr.write(`Skipping the browser tests: ${MISSING}\n`);

/** A test that needs a browser. Without one it is skipped, unless CI is set: then it fails. */
export const browserTest = test.skipIf(isSkipped);

let launching = null;

export async function closeBrowser() {
  const browser = await launching;
  launching = null;
  await browser?.close();
}

/**
 * Opens a file or an address in the browser. `errors` fills with console errors, uncaught errors and dialogs, and `requests` with
 * each address that the page asks for. `options` are Playwright's, such as `viewport` and `javaScriptEnabled`.
 */
export async function openPage(file, options = {}) {
  if (!executablePath) throw new Error(MISSING);
  launching ??= import("playwright-core").then(({ chromium }) => chromium.launch({ executablePath, args: FLAGS }));
  const page = await (await launching).newPage({ viewport: { width: 1200, height: 900 }, ...options });
  // No test is timed: the limit only stops a hang, and leaves room for a busy machine.
  page.setDefaultTimeout(120_000);
  const address = file.startsWith("http:") ? file : pathToFileURL(file).href;
  const errors = [];
  const requests = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("dialog", (dialog) => {
    errors.push(`a dialog opened: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on("request", (request) => request.url().split("#")[0] !== address && requests.push(request.url()));
  await page.goto(address);
  return { page, errors, requests };
}
