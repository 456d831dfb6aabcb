import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { percent } from "../../src/text/wording.js";
import { browserTest } from "../support/browser.js";
import { CLI, start } from "../support/cli.js";
import { ROOT, readCsv, readJson } from "../support/files.js";
import { choose, chosen, figure, open } from "./page-support.js";
import { reportOf, sparringFile } from "./support.js";

describe("the page of a roster", () => {
  const SET = ["archetypes.tank.bonus.life=3", "description=it's a test"];
  let report = null;
  beforeAll(async () => {
    report = await reportOf(join(ROOT, "scenarios/critical-beatdown-unlimited.yaml"), {
      fights: 2_000,
      seed: 7,
      set: SET,
    });
  });
  const rowsOf = (name) => readCsv(report.out, name).filter(({ a, b }) => a === "boxer" && b === "tank");

  browserTest("shows a chosen matchup's figures as the CSV files have them, with no error and no request", async () => {
    const { page, errors, requests } = await open(report);
    await choose(page, "boxer", "tank");
    const [row] = rowsOf("win-rates.csv");
    const [rate, low, high] = (await figure(page, "a-wins")).match(/[\d.]+/g).map((text) => text / 100);
    for (const [shown, written] of [
      [rate, row.a_win_rate],
      [low, row.ci_low],
      [high, row.ci_high],
    ])
      expect(Math.abs(shown - written)).toBeLessThan(0.000501);
    expect(await figure(page, "b-wins")).toContain(percent(row.b_wins / row.fights));
    expect(await figure(page, "rounds")).toBe(`${row.mean_rounds.toFixed(2)} in 2,000 fights`);

    const captions = (await page.locator("#matchup figcaption").allTextContents()).map((text) =>
      text.replace(/\s+/g, " "),
    );
    const summaries = rowsOf("damage-summary.csv");
    expect(summaries.length).toBeGreaterThan(3);
    for (const { side, move, count, mean, p50, p95, min, max } of summaries) {
      const whole = summaries.find((row) => row.side === side && !row.move);
      const share = percent((count * mean) / (whole.count * whole.mean), 0);
      const name = move ? `${move} ${share} of all damage` : side === "a" ? "boxer" : "tank";
      expect(captions).toContain(
        `${name} mean ${mean.toFixed(2)}, median ${p50}, 95% up to ${p95}, range ${min} to ${max}`,
      );
    }
    expect(await page.locator('[data-subject="Fight length"] rect title').allTextContents()).toEqual(
      rowsOf("rounds.csv").map(({ rounds, count }) => `${rounds}: ${percent(count / 2_000)}`),
    );
    const stuns = rowsOf("events.csv").find(({ side, event }) => side === "b" && event === "stuns");
    const cells = page.locator('[aria-label^="Events of tank"] tr', { hasText: "stuns" }).locator("td");
    expect(await cells.allTextContents()).toContain((stuns.count / 2_000).toFixed(2));
    expect(await page.locator(".histogram svg").count()).toBe(captions.length);
    expect([...errors, ...requests]).toEqual([]);
  });

  browserTest("gives replay commands that, pasted into a shell, play the fights that it says", async () => {
    const { page } = await open(report);
    await choose(page, "boxer", "tank");
    const commands = await page.locator(".replay").allTextContents();
    const { typical, shortest, longest } = report.results.matchups.find(({ a, b }) => a === "boxer" && b === "tank");
    expect(commands.map((command) => Number(command.match(/--fight (\d+) --seed 7 --set .* --set /)[1]))).toEqual(
      [typical, shortest, longest].map(({ fight }) => fight),
    );
    const { stdout } = await start("sh", ["-c", commands[2].replace("npx fairfight", `"${process.execPath}" "${CLI}"`)])
      .done;
    expect(stdout.match(/^\s*Round \d+/gm)).toHaveLength(longest.rounds);
  });

  browserTest("is worked by keyboard, by pointer and from a finding", async () => {
    const { page, errors } = await open(report);
    const names = report.results.standings.map(({ name }) => name);
    await choose(page, names[0], names[1]);
    await page.focus(".map");
    for (const key of ["ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await chosen(page)).toEqual([names[1], names[3]]);
    await page.keyboard.press("ArrowDown");
    expect(await chosen(page)).toEqual([names[1], names[3]]);

    await page
      .locator(".cells g rect")
      .first()
      .click({ position: { x: 5, y: 5 } });
    expect(await chosen(page)).toEqual([report.results.matchups[0].a, report.results.matchups[0].b]);

    await page.locator('[data-kind="first-round"] a').first().press("Enter");
    const { a, b } = report.results.findings.find(({ kind }) => kind === "first-round").cases[0].matchup;
    expect(await chosen(page)).toEqual([a, b]);
    expect(errors).toEqual([]);
  });

  browserTest("keeps its view in the address, through a link, a reload and Back", async () => {
    const { page } = await open(report);
    const shown = async () => [
      ...(await chosen(page)),
      await figure(page, "a-wins"),
      await page.inputValue("#heat-map select"),
    ];
    const atFirst = await shown();
    await page.selectOption("#heat-map select", "score");
    await choose(page, "tank", "boxer");
    const { bWins } = report.results.matchups.find(({ a, b }) => a === "boxer" && b === "tank");
    const view = ["tank", "boxer", expect.stringContaining(percent(bWins / 2_000)), "score"];
    expect(await shown()).toEqual(view);
    expect(await page.textContent('[data-figure="a-wins"] dt')).toBe("tank wins");
    expect(await page.locator(".replay").first().textContent()).toContain(" boxer tank ");

    await page.click('nav a[href="#standings"]');
    await page.waitForURL(/#standings/);
    const link = page.url();
    for (const visit of [() => page.goBack(), () => page.goto(link)]) {
      await page.goto("about:blank");
      await visit();
      expect(await shown()).toEqual(view);
    }
    await page.reload();
    expect(await shown()).toEqual(view);
    await choose(page, atFirst[0], atFirst[1]);
    await page.evaluate(() => history.go(-2));
    await expect.poll(shown).toEqual(view);
  });

  browserTest("gives each entry of a decision list as it was written, and copies a command", async () => {
    const { page } = await open(report, { permissions: ["clipboard-read", "clipboard-write"] });
    await choose(page, "boxer", "tank");
    const [entry] = report.results.scenario.archetypes.boxer.tactics;
    expect(await page.textContent('[aria-label="Choices made by boxer"]')).toContain(
      `tactics[0] ${entry.use ?? entry}`,
    );
    await page.locator(".copy").first().click();
    await page.getByText("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      await page.locator(".replay").first().textContent(),
    );
  });

  browserTest("follows the system into the dark, heat map and all", async () => {
    const { page } = await open(report);
    const colors = () =>
      page.evaluate(() => [
        getComputedStyle(document.body).backgroundColor,
        document.querySelector(".cells g rect").getAttribute("fill"),
      ]);
    const [paper, cell] = await colors();
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(async () => (await colors())[1]).not.toBe(cell);
    expect([paper, (await colors())[0]]).toEqual(["rgb(255, 255, 255)", "rgb(20, 24, 30)"]);
  });

  browserTest("fits a screen 390 pixels wide", async () => {
    const { page, errors } = await open(report, { viewport: { width: 390, height: 800 } });
    for (const summary of await page.locator("#sheets summary, #win-rates summary").all()) await summary.press("Enter");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const wide = page.locator('[aria-label="Win rates"]');
    await wide.evaluate((table) => table.scrollBy(999, 0));
    expect(await wide.evaluate((table) => table.scrollLeft)).toBeGreaterThan(0);
    expect((await wide.locator("tbody th").first().boundingBox()).x).toBe((await wide.boundingBox()).x);
    expect(errors).toEqual([]);
  });

  browserTest("has its findings and tables without scripts", async () => {
    const { page } = await open(report, { javaScriptEnabled: false });
    const { findings, standings, metagame } = readJson(report.out, "results.json");
    const text = await page.innerText("main");
    for (const { summary } of findings) expect(text).toContain(summary);
    for (const { name, score } of standings) expect(text).toContain(`${name}\t${percent(score.value)}`);
    expect(text).toContain(`${metagame.mix[0].name}\t${percent(metagame.mix[0].share.value)}`);
    expect(text).toContain(`seed\t7`);
    await page.click("#win-rates summary");
    expect(await page.locator("#win-rates tbody tr:visible").count()).toBe(28);
    expect(await page.isVisible("#side")).toBe(false);
  });

  test("carries the licence notices of the libraries in it, and not the folder that it was written to", () => {
    const text = readFileSync(join(report.out, "report.html"), "utf8");
    expect(text).toMatch(/@observablehq\/plot\s+Copyright .* Observable/);
    expect(text).not.toContain(report.out);
  });
});

browserTest("a name that looks like markup stays text everywhere", async () => {
  const name = "</script><img src=x onerror=alert(1)>";
  const archetypes = Object.fromEntries([
    [name, { life: 30, description: name, moves: [name, "<b>unused"] }],
    ["__proto__", { life: 10 }],
    ["constructor", { life: 10 }],
  ]);
  const { page, errors, requests } = await open(
    await reportOf(sparringFile({ description: name, fights: 500, archetypes })),
  );
  await choose(page, name, "__proto__");
  for (const part of [
    ".summary",
    "#findings",
    "#standings",
    ".readout",
    ".tiles",
    "#matchup-detail figure",
    ".replay",
    "#sheets",
  ])
    expect(await page.locator(part).first().textContent()).toContain(name);
  expect(await page.locator("img").count()).toBe(0);
  expect([...errors, ...requests]).toEqual([]);
});

browserTest("a lone mirror match in which nobody wins makes a page too", async () => {
  const file = sparringFile({ fights: 300, archetypes: { x: { life: 5, aim: 0 } }, matchups: [["x", "x"]] });
  const { page, errors } = await open(await reportOf(file));
  expect(await figure(page, "draws")).toContain("100.0%");
  expect(await page.textContent("#matchup-detail")).toContain("Nobody won.");
  expect(errors).toEqual([]);
});
