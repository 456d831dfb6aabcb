import { once } from "node:events";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { percent } from "../../src/text/wording.js";
import { NAP } from "../plugins/support.js";
import { ROSTER, TOY, toy } from "../search/toy.js";
import { browserTest, openPage } from "../support/browser.js";
import { CLI, start } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { cell, expectAsRun, opened, phase, rowsOf, type } from "./page.js";
import { countsIn, countsOf, eventually, follow, ranWith, served } from "./support.js";

browserTest(
  "an edit by keyboard changes the figures in two tabs, is undone, and is taken away as flags or a file",
  async () => {
    const { file } = toy();
    const live = await served(file);
    const [{ page, errors, requests }, other] = [
      await opened(live, { permissions: ["clipboard-read", "clipboard-write"] }),
      await opened(live),
    ];
    const atFirst = await expectAsRun(page, file);

    await cell(page, "archetypes.ant.life").focus();
    for (const key of ["1", "3", "ArrowRight", "ArrowDown", "Shift+ArrowUp", "7", "Escape"])
      await page.keyboard.press(key);
    const set = ["archetypes.ant.life=13", "archetypes.bee.aim=13"];
    expect(await expectAsRun(page, file, set)).not.toEqual(atFirst);
    await expectAsRun(other.page, file, set);
    expect(await cell(other.page, "archetypes.bee.aim").inputValue()).toBe("13");
    expect(await page.locator("#standings tr", { hasText: "ant" }).locator(".change.gain").textContent()).toMatch(
      /^\+\d/,
    );

    await page.click(".edits .copy");
    await page.getByText("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`--set ${set.join(" --set ")}`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save as a patch file").click(),
    ]);
    const patch = join(dirname(file), download.suggestedFilename());
    await download.saveAs(patch);
    await expectAsRun(page, patch);

    for (const _ of set) await other.page.keyboard.press("Control+z");
    await expectAsRun(page, file);
    expect(readFileSync(file, "utf8")).toBe(ROSTER);
    expect([...errors, ...requests.filter((url) => !url.includes(live.address.slice(0, -1)))]).toEqual([]);
  },
);

browserTest(
  "a saved sheet changes the figures, and a broken file or a bad edit leaves them stale until it is mended",
  async () => {
    const scenario = "ruleset: ./toy.mjs\nmoves: { jab: {} }\narchetypes: roster.csv\n";
    const { file } = toy(scenario, { "roster.csv": "name,life,aim\nant,8,10\nbee,12,12\n" });
    const beside = (name) => join(dirname(file), name);
    const { page } = await opened(await served(file));
    const atFirst = await expectAsRun(page, file);

    // As Excel saves: to another name, and then in the place of the old file.
    writeFileSync(beside("A1B2.tmp"), "name,life,aim\r\nant,16,10\r\nbee,12,12\r\n");
    rmSync(beside("roster.csv"));
    renameSync(beside("A1B2.tmp"), beside("roster.csv"));
    const saved = await expectAsRun(page, file);
    expect(saved).not.toEqual(atFirst);
    expect(await page.textContent("#edits")).toContain("archetypes.ant.life: 8 → 16");

    for (const [name, text, problem] of [
      ["roster.csv", "name,life,aim\nant,16,lots\nbee,12,12\n", "roster.csv, row 2, column C"],
      ["scenario.yaml", `${scenario}include: [later.yaml]\n`, "later.yaml: no such file"],
    ]) {
      writeFileSync(beside(name), text);
      await page.locator("[role=alert]", { hasText: problem }).waitFor();
      expect([await page.getAttribute("body", "data-phase"), await rowsOf(page, "standings")]).toEqual([
        "stale",
        saved,
      ]);
    }
    writeFileSync(beside("roster.csv"), "name,life,aim\nant,16,15\nbee,12,12\n");
    writeFileSync(beside("later.yaml"), "seed: 5\n");
    await expectAsRun(page, file);

    await type(page, "archetypes.bee.aim", "21");
    await phase(page, "stale");
    expect(await page.textContent("[role=alert]")).toContain("21 is over the limit of 20");
    expect(await cell(page, "archetypes.bee.aim").getAttribute("aria-invalid")).toBe("true");
    await page.getByText("Undo").click();
    await expectAsRun(page, file);
  },
);

browserTest("the view is in the address, through a link, a reload and Back, and names stay text", async () => {
  const name = "</script><img src=x onerror=alert(1)>";
  const { file } = toy(ROSTER.replace("bee:", `"${name}":`));
  const { page, errors } = await opened(await served(file));
  await type(page, `archetypes[${JSON.stringify(name)}].life`, "20");
  await phase(page, "settled");
  const { matchups } = await ranWith(file, { set: [`archetypes[${JSON.stringify(name)}].life=20`] });
  const { aWins, bWins, fights } = matchups.find(({ a, b }) => [a, b].includes(name) && [a, b].includes("cat"));

  await page.getByRole("button", { name: "params" }).click();
  await page.selectOption("#heat-map select", "change");
  await page.selectOption("#side", "cat");
  await page.selectOption("#opponent", name);
  await page.getByLabel("The number of a fight").fill("7");
  await page.keyboard.press("Enter");
  const shown = async () => [
    await page.textContent('#editor [aria-pressed="true"]'),
    await page.inputValue("#heat-map select"),
    await page.inputValue("#opponent"),
    await page.textContent('[data-figure="a-wins"] b'),
    await page.locator("#replay :is(.commentary, .note)").allTextContents(),
  ];
  const view = [
    "params",
    "change",
    name,
    percent(bWins / fights),
    [expect.stringContaining(`${name} vs cat, fight 7`)],
  ];
  expect(aWins).not.toBe(bWins);
  const expectView = (step) => eventually(async () => expect(await shown(), `${step}: ${page.url()}`).toEqual(view));
  // The browser may hear of a new address later than the page, and a reload before then would drop the fight.
  await page.waitForURL(/fight=7/);
  await expectView("as chosen");
  const link = page.url();
  for (const [step, visit] of [
    ["reloaded", () => page.reload()],
    ["after Back", () => page.goto("about:blank").then(() => page.goBack())],
    ["by its link", () => page.goto("about:blank").then(() => page.goto(link))],
  ]) {
    await visit();
    await expectView(step);
  }
  await page.selectOption("#side", "ant");
  await page.waitForURL(/side=ant/);
  await page.goBack();
  await expectView("after another side");

  for (const part of ["#standings", ".edits", "#edits", "#moved", ".readout"])
    expect(await page.textContent(part)).toContain("<img src=x");
  expect([...errors, ...(await page.locator("img").all())]).toEqual([]);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

browserTest("a replay that gets no answer is said to be missing, and a reload brings it", async () => {
  const { page } = await opened(await served(toy().file));
  await page.route(/about=replay/, (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "A typical fight" }).click();
  expect(await page.textContent("#replay .note")).toContain("The server gave no replay");
  await page.waitForURL(/fight=/);
  await page.reload();
  expect(await page.textContent(".commentary")).toMatch(/fight \d/);
});

browserTest("the command prints its address, refuses a page of another origin, and is shown as stopped", async () => {
  const { child, output, done } = start(process.execPath, [
    CLI,
    "serve",
    toy().file,
    "--port",
    "0",
    "--fights",
    "200",
    "--workers",
    "1",
  ]);
  onTestFinished(() => child.kill());
  const address = await eventually(() => /http:\S+/.exec(output.stdout)[0]);
  const { page } = await opened({ address });

  const elsewhere = createServer((_, response) => response.end("another site"));
  onTestFinished(() => elsewhere.close().closeAllConnections());
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  const other = await openPage(`http://127.0.0.1:${elsewhere.address().port}/`);
  const body = JSON.stringify({ kind: "edit", path: "archetypes.ant.life", value: "1" });
  const [response] = await Promise.all([
    other.page.waitForResponse(`${address}actions`),
    other.page.evaluate(
      ([url, body]) => fetch(url, { method: "POST", mode: "no-cors", body }).catch(() => {}),
      [`${address}actions`, body],
    ),
  ]);
  expect([response.status(), await cell(page, "archetypes.ant.life").inputValue()]).toEqual([403, "8"]);

  child.kill("SIGINT");
  expect(await done).toMatchObject({ status: 0, stderr: "" });
  await phase(page, "stopped");
  expect(await page.textContent("[role=alert]")).toContain("The server has stopped");
  expect(await rowsOf(page, "standings")).toHaveLength(3);
});

test("a plug-in that hangs or exits leaves the server answering, and a mended one is loaded afresh", async () => {
  const plugin = `import { EXTRA } from "./extra.mjs";\n${TOY.replace("+ move.sheet.bonus", "+ move.sheet.bonus + EXTRA")}`;
  const { file } = toy(ROSTER, { "toy.mjs": plugin, "extra.mjs": "export const EXTRA = 0;" });
  const save = (name, text) => writeFileSync(join(dirname(file), name), text);
  const page = follow(await served(file));
  const atFirst = await page.settled();
  for (const [text, problem] of [
    [`${plugin}\nfor (;;) ${NAP}`, /stuck/],
    [`${plugin}\nprocess.exit(7);`, /ended \(status 7\)/],
    [plugin.replace("return archetype;", `for (;;) ${NAP}`), /stuck/],
    [plugin.replace("const roll =", `for (;;) ${NAP}\nconst roll =`), /one round has gone on/],
  ]) {
    const { revision } = page.parts.editState;
    save("toy.mjs", text);
    await eventually(() => expect(page.parts.editState.revision).toBeGreaterThan(revision));
    await eventually(() => expect(page.parts.editState.problems[0].text).toMatch(problem));
    expect(countsIn(page.parts.report)).toEqual(countsIn(atFirst));
  }
  save("extra.mjs", "export const EXTRA = 3;");
  save("toy.mjs", plugin);
  const mended = await page.settled(page.parts.editState.revision + 1);
  expect(countsIn(mended)).not.toEqual(countsIn(atFirst));
  expect(countsIn(mended)).toEqual(countsOf(await ranWith(file)));
  expect(mended.sections.find(({ id }) => id === "edits").markup).toContain("extra.mjs");
});

test("a scenario that has loaded is not left stale because its process was slow to say that it is ready", async () => {
  const plugin = `import { isMainThread } from "node:worker_threads";
let hasStalled = !isMainThread;
const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6500);
${TOY.replace("return archetype;", "if (!hasStalled) hasStalled = setImmediate(stall);\nreturn archetype;")}`;
  const page = follow(await served(toy(ROSTER, { "toy.mjs": plugin }).file));
  await page.settled();
  await eventually(() => expect(page.parts.editState.problems).toEqual([]));
});

browserTest(
  "a rules file's draft shows its picks, takes percentages, and follows the rules when they are saved",
  async () => {
    const folder = folderWith({
      "draft.yaml": `ruleset: ./game.rules.yaml
archetypes: { ant: { life: 9, aim: 40% }, bee: { life: 12, aim: 50% }, cat: { life: 12, aim: 60% }, dog: { life: 14, aim: 55% } }
groups: { all: [ant, bee, cat, dog] }
drafts: { arena: { from: all, size: 2 } }
matchups: [[arena, arena]]`,
      "game.rules.yaml": "apiVersion: 1\nstats: { aim: 50% }\naction:\n  - damage: if(chance(aim), d6, 0)\n",
    });
    const file = join(folder, "draft.yaml");
    const { page, errors } = await opened(await served(file));
    const expectPicks = async () => {
      const { picks, strongestTeams } = await ranWith(file, { set: ["archetypes.ant.aim=90%"] });
      const wanted = [
        picks.map(({ name, score }) => [name, percent(score.value)]),
        strongestTeams.map(({ members, score }) => [members.join(", "), percent(score.value)]),
      ];
      await eventually(async () =>
        expect([await rowsOf(page, "picks"), await rowsOf(page, "strongest-teams")]).toEqual(wanted),
      );
      return wanted;
    };
    expect(await cell(page, "archetypes.ant.aim").inputValue()).toBe("40%");
    await type(page, "archetypes.ant.aim", "90");
    const edited = await expectPicks();
    writeFileSync(
      join(folder, "game.rules.yaml"),
      readFileSync(join(folder, "game.rules.yaml"), "utf8").replace("d6", "d12"),
    );
    expect(await expectPicks()).not.toEqual(edited);
    expect(errors).toEqual([]);
  },
);

test("a fight that fails is shown with its replay, and an edit that mends it gives figures", async () => {
  const { file } = toy(ROSTER.replace("life: 8,", "life: 30, curse: true,"));
  const page = follow(await served(file));
  await eventually(() =>
    expect(page.parts.editState.problems[0].text).toMatch(/the curse strikes\nSee it with: npx fairfight replay/),
  );
  const mended = await page.edit("archetypes.ant.curse", "false");
  expect(countsIn(mended)).toEqual(countsOf(await ranWith(file, { set: ["archetypes.ant.curse=false"] })));
});

browserTest(
  "the AI switch plays each level as run does, and an expert's practice is dropped for the next edit",
  async () => {
    const { file } = toy(`${ROSTER}effort: 0.05\nmatchups: [[bee, cat]]\n`);
    const { page, errors } = await opened(await served(file));
    const scripted = await expectAsRun(page, file);
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await press("expert");
    await expectAsRun(page, file, ["ai=expert"]);

    // This practice would outlast the test.
    await press("settings");
    await type(page, "effort", "100");
    await page.getByRole("status").getByText("Learning").waitFor();
    await press("random");
    expect(await expectAsRun(page, file, ["ai=random"])).not.toEqual(scripted);
    expect(await page.textContent(".edits pre")).toContain("--set ai=random");
    expect(errors).toEqual([]);
  },
);
