import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { percent } from "../../src/text/wording.js";
import { ROSTER, TOY, toy } from "../search/toy.js";
import { browserTest } from "../support/browser.js";
import { ROOT } from "../support/files.js";
import { cell, opened, phase, rowsOf, type } from "./page.js";
import { eventually, ranWith, served } from "./support.js";

browserTest("under --only, a side that plays a part of its matchups is marked, before an edit and after", async () => {
  const { page } = await opened(await served(toy().file, { only: ["ant"], fights: 200 }));
  const names = async () => (await rowsOf(page, "standings")).map(([name]) => name).sort();
  expect(await names()).toEqual(["ant", "bee *", "cat *"]);
  await type(page, "archetypes.ant.life", "13");
  await page.locator("#edits").waitFor();
  expect(await names()).toEqual(["ant", "bee *", "cat *"]);
  expect(await page.textContent("#standings")).toContain("* only the matchups that --only kept");
});

browserTest("in a large roster, the one who was edited leads the standings", async () => {
  const all = Array.from({ length: 22 }, (_, i) => `m${i}: { life: ${10 + i}, aim: 10 }`);
  const { file } = toy(`ruleset: ./toy.mjs\nopponents: drawn\nmoves: { jab: {} }\narchetypes: { ${all.join(", ")} }`);
  const { page, errors } = await opened(await served(file, { fights: 50 }));
  const first = async () => (await rowsOf(page, "standings"))[0][0];
  expect(await first()).not.toBe("m1");
  await type(page, "archetypes.m1.life", "10");
  await page.locator("#edits").waitFor();
  expect([await first(), (await rowsOf(page, "standings")).length, errors]).toEqual(["m1", 22, []]);
});

browserTest("a goal that the fights cannot decide is told apart from one that is missed", async () => {
  const goals = "goals: [{ archetype: ant, score: [90%, 100%] }, { archetype: bee, score: [50%, 55%] }]";
  const { page } = await opened(await served(toy(ROSTER + goals).file, { fights: 50 }));
  expect(await page.locator("#goals summary").allTextContents()).toEqual(["1 missed", "1 inconclusive"]);
  expect(await page.textContent("#goals p")).toContain("For 1, there are too few fights to tell");
});

browserTest("a fight that cannot be replayed is given its cause", async () => {
  const live = await served(toy().file, { fights: 50 });
  const { page } = await opened(live);
  const expectTold = async (fight, text) => {
    await page.getByLabel("The number of a fight").fill(fight);
    await page.keyboard.press("Enter");
    await eventually(async () => expect(await page.textContent("#replay"), fight).toContain(text));
  };
  for (const fight of ["-1", "0", "1.5", "99999999999999"]) {
    await expectTold("2", "fight 2");
    await expectTold(fight, "a whole number from 1 to");
  }
  await live.close();
  await phase(page, "stopped");
  await expectTold("3", "the server has stopped");
});

/** While the file `gate` is there, a fighter with 13 life gets its first figures and then slows to a crawl. */
const GATED = `import { existsSync } from "node:fs";
let turns = 0;
${TOY.replace(
  "const target =",
  `if (fighter.sheet.life === 13 && ++turns > 30000 && existsSync(new URL("gate", import.meta.url)))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
  const target =`,
)}`;

browserTest("a state that is pinned while rough goes on sharpening after Reread", async () => {
  const { file } = toy(ROSTER, { "toy.mjs": GATED, gate: "" });
  const fights = 10_000;
  const { page } = await opened(await served(file, { fights }));
  await type(page, "archetypes.ant.life", "13");
  await phase(page, "sharpening");
  // In one go, so that the process is replaced before it has answered the pin.
  await page.locator("header button").evaluateAll((buttons) => {
    for (const name of ["Pin", "Reread", "Undo"]) buttons.find(({ textContent }) => textContent === name).click();
  });
  await eventually(async () =>
    expect(await page.locator("#edits").allTextContents()).toEqual([expect.stringContaining("13 → 8")]),
  );
  rmSync(join(dirname(file), "gate"));
  await phase(page, "settled");
  const pinned = await page
    .locator("#standings tbody tr")
    .evaluateAll((rows) => rows.map(({ cells }) => [cells[0].textContent, cells[4].textContent]));
  const { standings } = await ranWith(file, { fights, set: ["archetypes.ant.life=13"] });
  expect(pinned.sort()).toEqual(standings.map(({ name, score }) => [name, percent(score.value)]).sort());
});

browserTest.each([
  // Its other matchup has to be learned first.
  ["a deck", "cards", "archetypes.veteran.life=40", "cards", ["matchups=[[veteran, warden]]", "goals=null"]],
  ["a map", "skirmish", "archetypes.archer.life=30", "maps"],
  ["a clock", "clash", "archetypes.ranger.attack=40", "course"],
])("on %s, an edit gives the figures of run, and a matchup opens", async (_, name, edit, section, set = []) => {
  const file = join(ROOT, `scenarios/custom/${name}.yaml`);
  const fights = 100;
  const { page, errors } = await opened(await served(file, { fights, set }));
  const before = await rowsOf(page, "standings");
  const [path, value] = edit.split("=");
  expect(await cell(page, path).inputValue()).not.toBe(value);
  await type(page, path, value);
  const { standings, matchups } = await ranWith(file, { fights, set: [...set, edit] });
  const wanted = standings.map(({ name, score }) => [name, percent(score.value)]);
  expect(wanted).not.toEqual(before);
  await eventually(async () => expect(await rowsOf(page, "standings")).toEqual(wanted));
  await phase(page, "settled");
  expect(await page.locator(`#${section}`).isVisible()).toBe(true);

  const { a, b, aWins, fights: played } = matchups.findLast(({ dummy }) => dummy === undefined);
  await page.selectOption("#side", a);
  await page.selectOption("#opponent", b);
  await eventually(async () =>
    expect(await page.textContent('[data-figure="a-wins"] b')).toBe(percent(aWins / played)),
  );
  await page.locator("#matchup-detail svg").first().waitFor();
  expect(errors).toEqual([]);
});
