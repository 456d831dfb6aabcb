import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { browserTest, openPage } from "../support/browser.js";
import { fairfight } from "../support/cli.js";
import { ROOT, scenarioFile } from "../support/files.js";
import { asPrinted, eventually, follow, served } from "./support.js";

/** The script only pokes, and loses. The move's name is no markup. */
const FILE = scenarioFile(
  `ruleset: ./game.rules.yaml
fights: 200
effort: 0.05
moves: { <i>poke: { power: 0 }, slam: { power: 9 }, hit: { power: 2 } }
archetypes: { hero: { moves: [<i>poke, slam] }, rat: { moves: [hit] } }
matchups: [[hero, rat]]`,
  {
    "game.rules.yaml": `apiVersion: 1
stats: { life: 20 }
moves: { power: 0 }
defaultMove: first
action: [let: { roll: d20 }, { if: roll + 2 >= 8, damage: move.power + d2, else: miss }]`,
  },
);

/** Opens the page on a fight of the matchup. */
async function watched(live, [side, opponent], fight, options) {
  const tab = await openPage(live.address, options);
  onTestFinished(() => tab.page.close());
  await tab.page.waitForSelector('body[data-phase="settled"]');
  await tab.page.evaluate((view) => location.assign(`#matchup?${new URLSearchParams(view)}`), {
    side,
    opponent,
    fight,
  });
  await tab.page.waitForSelector(".commentary");
  return tab;
}

/** All that the page shows of the fight, once it is unfolded. */
async function shownOn(page) {
  const unfold = page.getByRole("button", { name: "Unfold all" });
  if (await unfold.isVisible()) await unfold.click();
  return page.locator(".commentary").evaluate((all) => ({
    title: all.querySelector(".title").textContent,
    ending: all.querySelector(".ending").textContent,
    chapters: [...all.querySelectorAll(":scope > :is(details, h4, ul)")].map((each) => ({
      title: (each.matches("h4") ? each : each.querySelector("h4"))?.textContent,
      lines: [...each.querySelectorAll("li")].map((line) => (line.matches(".further") ? "  " : "") + line.textContent),
      lives: [...each.querySelectorAll(".life")].map(({ textContent }) => textContent),
    })),
  }));
}

async function printed(file, sides, fight, more = []) {
  const { stdout } = await fairfight(["replay", file, ...sides, "--fight", String(fight), ...more]);
  return stdout.trimEnd();
}

const expectShown = (page, text) => eventually(async () => expect(asPrinted(await shownOn(page))).toBe(text));

browserTest("the page's replay is what the command prints, at every level of play and with the working", async () => {
  const [live, sides] = [await served(FILE, { fights: undefined }), ["hero", "rat"]];
  const editor = follow(live);
  const { page, errors } = await watched(live, sides, 3);
  const [edits, texts] = [new Map(), []];
  const set = () => [...edits].map((edit) => `--set=${edit.join("=")}`);
  for (const edit of [undefined, ["ai", "random"], ["ai", "expert"], ["mistakes", "60%"]]) {
    if (edit) await editor.edit(...edit);
    if (edit) edits.set(...edit);
    const text = await printed(FILE, sides, 3, set());
    await expectShown(page, text);
    texts.push(text);
  }
  expect(new Set(texts).size).toBeGreaterThan(2);

  await page.getByLabel("Show the working").check();
  const working = await printed(FILE, sides, 3, [...set(), "--working"]);
  expect(working).toContain("    roll: ");
  await expectShown(page, working);
  await page.goBack();
  await expectShown(page, texts.at(-1));
  expect([...errors, ...(await page.locator(".commentary i").all())]).toEqual([]);
});

browserTest("it is so for a default that was learned", async () => {
  const [file, sides] = [join(ROOT, "scenarios/custom/duelists.yaml"), ["acrobat", "brute"]];
  const set = ["effort=0.05", "matchups=[[acrobat, brute]]", "goals=null"];
  const { page } = await watched(await served(file, { fights: 200, set }), sides, 2);
  await expectShown(
    page,
    await printed(
      file,
      sides,
      2,
      set.map((each) => `--set=${each}`),
    ),
  );
});

browserTest.each([
  ["a party", "d20-party", ["party", "ogre"], /^Round 2$/],
  ["a deck", "cards", ["veteran", "warden"], /^Round 2$/],
  ["a map", "skirmish", ["mixed", "wall"], /^Round 2$/],
  ["a clock", "clash", ["siege", "wild"], /^\ds to \d+s$/],
])("the replay of %s folds beside each fighter's life, on a phone too", async (_, name, sides, second) => {
  const file = join(ROOT, `scenarios/custom/${name}.yaml`);
  const set = [`matchups=[[${sides}]]`, "goals=null", "effort=0.05"];
  const { page, errors } = await watched(await served(file, { fights: 100, set }), sides, 1, {
    viewport: { width: 390, height: 720 },
  });
  const folds = page.locator(".commentary details");
  expect(await folds.nth(1).locator("h4").textContent()).toMatch(second);
  expect(await folds.nth(1).locator("li").count()).toBe(0);
  await folds.nth(1).locator("summary").press("Enter");
  await folds.nth(1).locator("li").first().waitFor();

  const { chapters } = await shownOn(page);
  const { commentary, ending } = JSON.parse(
    await printed(file, sides, 1, [...set.map((each) => `--set=${each}`), "--json"]),
  );
  expect(chapters.flatMap(({ lines }) => lines)).toEqual(commentary.filter((line) => !/^Round \d+$/.test(line)));
  expect(chapters.at(-1).lives).toEqual(ending.fighters.map(({ name, life }) => `${name} ${life}`));
  expect(chapters[0].lives).not.toEqual(chapters.at(-1).lives);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(errors).toEqual([]);
});
