import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { loadScenario } from "../../src/scenario/load.js";
import { toy } from "../search/toy.js";
import { browserTest } from "../support/browser.js";
import { ROOT, scenarioFile } from "../support/files.js";
import { cell, expectAsRun, expectEdits, opened, phase, type } from "./page.js";
import { eventually, served } from "./support.js";

const FAMILY = `ruleset: ./toy.mjs
params: { skill: 10 }
moves: { jab: {} }
archetypes:
  bug: { abstract: true, life: 5, aim: $skill }
  grub: { abstract: true, extends: bug }
  ant: { extends: grub }
  bee: { life: 12, aim: $skill }
`;

browserTest("a value can be set to what the files say while its template or its param says otherwise", async () => {
  const { file } = toy(FAMILY);
  const { page } = await opened(await served(file));
  const edit = async (path, ...values) => {
    for (const value of values) await type(page, path, value);
  };
  await edit("archetypes.bug.life", "6");
  await page.getByRole("button", { name: "params" }).click();
  await edit("params.skill", "15");
  await page.getByRole("button", { name: "archetypes", exact: true }).click();
  await edit("archetypes.ant.life", "4", "5");
  await edit("archetypes.ant.aim", "9", "10");
  await edit("archetypes.bee.aim", "9", "10");
  // This one follows nothing, so its own value takes the edit back.
  await edit("archetypes.bee.life", "9", "12");
  const kept = ["ant.life=5", "ant.aim=10", "bee.aim=10"];
  await expectEdits(page, ["bug.life=6", "params.skill=15", ...kept]);
  await expectAsRun(page, file);
  expect(await cell(page, "archetypes.ant.life").inputValue()).toBe("5");

  // Nor is an edit dropped when the files come to say the same, if it would then follow another.
  await edit("archetypes.ant.life", "7");
  await expectAsRun(page, file, ["archetypes.ant.life=7"]);
  writeFileSync(file, FAMILY.replace("life: 5", "life: 7").replace("life: 12", "life: 11"));
  await expectAsRun(page, file);
  expect(await cell(page, "archetypes.ant.life").inputValue()).toBe("7");
});

browserTest("a bad edit is dropped by Escape, Undo or its button, and no good one goes with it", async () => {
  const { page } = await opened(await served(toy().file, { fights: 200 }));
  await type(page, "archetypes.bee.life", "20");
  const drops = [
    () => page.keyboard.press("Escape"),
    () => page.keyboard.press("Control+z"),
    () => page.getByRole("button", { name: "Undo" }).click(),
    () => page.getByRole("button", { name: "Drop this edit" }).click(),
  ];
  // The page refuses the first, and the scenario's own checks the others.
  for (const [path, bad, own] of [
    ["archetypes.ant.life", "abc", "8"],
    ["archetypes.ant.damage", "abc", "1d6"],
    ["archetypes.ant.aim", "21", "10"],
  ]) {
    for (const drop of drops) {
      await phase(page, "settled");
      await type(page, path, bad);
      await page.getByRole("button", { name: "Drop this edit" }).waitFor();
      expect(await page.textContent("[role=alert]")).toContain(bad);
      await drop();
      await phase(page, "settled");
      expect([await page.textContent("[role=alert]"), await cell(page, path).inputValue()]).toEqual(["", own]);
      await expectEdits(page, ["bee.life=20"]);
    }
  }
  await page.keyboard.press("Escape");
  await type(page, "archetypes.cat.life", "3");
  await expectEdits(page, ["bee.life=20", "cat.life=3"]);
});

browserTest("typing replaces a value however often it was clicked, unless its text was opened", async () => {
  const { page } = await opened(await served(toy().file, { fights: 200 }), { hasTouch: true });
  const [life, damage] = [cell(page, "archetypes.bee.life"), cell(page, "archetypes.bee.damage")];
  const typed = async (input, text) => {
    await page.keyboard.type(text);
    const value = await input.inputValue();
    await page.keyboard.press("Escape");
    return value;
  };
  for (const how of ["click", "click", "tap", "dblclick"]) {
    await life[how]();
    expect(await typed(life, "25"), how).toBe("25");
  }
  await damage.dblclick();
  expect(await typed(damage, "+1")).toBe("1d6+1");
  await page.keyboard.press("F2");
  await damage.click({ position: { x: 2, y: 8 } });
  expect(await typed(damage, "1+")).toBe("1+1d6");
});

browserTest("a slider tells a default from what the files say", async () => {
  const { page } = await opened(await served(join(ROOT, "scenarios/custom/d20-party.yaml"), { fights: 50 }));
  for (const [path, words] of [
    ["rogue.might", "is 0 by default"],
    ["rogue.agility", "is 4 in your files"],
    ["rogue.level", "is 5 in your files"],
  ]) {
    await cell(page, `archetypes.${path}`).click();
    await eventually(async () => expect(await page.textContent(".dial .which")).toBe(`${path} ${words}`));
  }
});

async function expectRange(page, path, ends) {
  await cell(page, path).click();
  const range = () => page.locator(".dial [type=range]").evaluate(({ min, max }) => [min, max].map(Number));
  await eventually(async () => expect(await range(), path).toEqual(ends));
}

browserTest("a slider's range is on the scale of the figure that its value feeds", async () => {
  const { page } = await opened(await served(join(ROOT, "scenarios/unbalanced.yaml"), { fights: 50 }));
  // The wrestler has 64 life, and an initiative of 7.
  await expectRange(page, "archetypes.wrestler.bonus.life", [-64, 64]);
  await page.locator(".dial [type=range]").fill("-30");
  await expectEdits(page, ["wrestler.bonus.life=-30"]);
  await expectRange(page, "archetypes.wrestler.bonus.initiative", [-7, 7]);
});

browserTest("so is that of a param, and of an item that nobody wears", async () => {
  const file = scenarioFile(
    `ruleset: ./game.rules.yaml
params: { extra: 0 }
items: { ring: { life: 0 } }
archetypes: { ant: { life: 80 }, bee: { life: 90, guard: $extra } }`,
    {
      "game.rules.yaml": `apiVersion: 1
tables: { items: { life: 0 } }
stats: { guard: 0 }
derived: { ward: 40 + 2 * guard }
action: [damage: d100 - target.ward]`,
    },
  );
  const { page } = await opened(await served(file, { fights: 50 }));
  await page.getByRole("button", { name: "params" }).click();
  await expectRange(page, "params.extra", [-20, 20]);
  await page.getByRole("button", { name: "items" }).click();
  await expectRange(page, "items.ring.life", [-90, 90]);
});

browserTest("an edit that is sent in chunks shows like any other", async () => {
  const live = await served(toy().file, { fights: 200 });
  const { page } = await opened(live);
  const body = JSON.stringify({ kind: "edit", path: "archetypes.ant.life", value: "13" });
  const status = await new Promise((resolve, reject) => {
    const options = { method: "POST", headers: { "content-type": "application/json" } };
    const sent = request(`${live.address}actions`, options, (response) => resolve(response.resume().statusCode));
    sent.on("error", reject).write(body.slice(0, 20), () => sent.end(body.slice(20)));
  });
  expect(status).toBe(200);
  await expectEdits(page, ["ant.life=13"]);
});

browserTest("the patch can be saved while the figures are stale, and after the server has stopped", async () => {
  const { file } = toy();
  const live = await served(file, { fights: 200 });
  const { page } = await opened(live);
  const saved = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as a patch").click()]);
    const patch = join(dirname(file), download.suggestedFilename());
    await download.saveAs(patch);
    return patch;
  };
  await type(page, "archetypes.ant.aim", "21");
  await phase(page, "stale");
  expect(readFileSync(await saved(), "utf8")).toContain("aim: 21");

  await type(page, "archetypes.ant.aim", "19");
  await phase(page, "settled");
  await live.close();
  await phase(page, "stopped");
  const wanted = await loadScenario(file, { fights: 200, set: ["archetypes.ant.aim=19"] });
  expect((await loadScenario(await saved())).resolved).toEqual(wanted.resolved);
});
