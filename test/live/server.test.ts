import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { EditHistory } from "../../src/commands/serve/edits.js";
import { serve } from "../../src/commands/serve/serve.js";
import { Controls } from "../../src/commands/serve/simulator/controls.js";
import { Ledger } from "../../src/commands/serve/simulator/ledger.js";
import { patchFileOf } from "../../src/commands/serve/simulator/patch.js";
import { stepped } from "../../src/commands/serve/stepping.js";
import { loadScenario, openScenario } from "../../src/scenario/load.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { ROSTER, toy } from "../search/toy.js";
import { ROOT } from "../support/files.js";
import { countsIn, countsOf, FIGHTS, follow, ranWith, served } from "./support.js";

const HEIRS = `${ROSTER.replace("archetypes:", "archetypes:\n  bug: { abstract: true, life: 9, aim: 7, tactics: [{ use: { jab: 2 }, when: life < 5 }] }")}  "Dr. No": { extends: bug }\n`;

test("an edit gives rough figures first, settles on those of run --set, and leaves the files alone", async () => {
  const { file } = toy();
  const live = await served(file, { fights: 20_000, precision: "1%" });
  const page = follow(live);
  const before = await page.settled();
  const after = await page.edit("archetypes.ant.life", "13");
  const ran = await ranWith(file, { fights: 20_000, precision: "1%", set: ["archetypes.ant.life=13"] });
  expect(countsIn(after)).toEqual(countsOf(ran));
  expect(countsIn(after)).not.toEqual(countsIn(before));

  const [antBee, , beeCat] = countsIn(page.reports.find(({ revision }) => revision === after.revision));
  expect(antBee[2]).toBeLessThanOrEqual(1_000);
  expect(beeCat).toEqual(countsIn(before)[2]);
  expect(page.parts.editState.flags).toMatch(
    /^--set fights=20000 --set .?precision=1%.? --set archetypes.ant.life=13$/,
  );
  expect([before.isPinned, after.isPinned, (await page.act({ kind: "pin" })).isPinned]).toEqual([true, false, true]);
  expect(countsIn(await page.act({ kind: "undo" }))).toEqual(countsIn(before));
  expect(readFileSync(file, "utf8")).toBe(ROSTER);
});

test("only its own page is answered, no file is served, and no edit can name one", async () => {
  const live = await served(toy().file, { fights: 50 });
  const page = follow(live);
  await page.settled();
  const { port, hostname } = new URL(live.address);
  expect(hostname).toBe("127.0.0.1");
  const statusOf = (path, headers = {}, body = undefined) =>
    new Promise((resolve, reject) => {
      const options = { host: hostname, port, path, headers, method: body ? "POST" : "GET" };
      request(options, (response) => resolve(response.destroy().statusCode))
        .on("error", reject)
        .end(body);
    });
  const json = { "content-type": "application/json" };
  const undo = '{"kind":"undo"}';
  const cases = [
    [200, "/"],
    [200, "/", { host: `localhost:${port}` }],
    [200, "/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }],
    [200, "/actions", { ...json, origin: live.address.slice(0, -1) }, undo],
    [403, "/", { host: `game.example:${port}` }],
    [403, "/events", { host: "localhost.game.example" }],
    [403, "/events", { origin: "http://game.example" }],
    [403, "/events", { "sec-fetch-site": "cross-site" }],
    [403, "/", { "sec-fetch-site": "same-site", "sec-fetch-dest": "iframe" }],
    [403, "/actions", { ...json, origin: "null" }, undo],
    [403, "/actions", { ...json, origin: "http://127.0.0.1:1" }, undo],
    [415, "/actions", { "content-type": "text/plain" }, undo],
    [400, "/actions", json, "{"],
    [413, "/actions", json, " ".repeat(20_000)],
    [413, "/actions", { ...json, "transfer-encoding": "chunked" }, " ".repeat(20_000)],
    [400, "/actions", { ...json, "transfer-encoding": "chunked" }, "{"],
    [204, "/answers?about=reach&path=ruleset"],
    [404, "/scenario.yaml"],
    [404, "/../package.json"],
    [400, "/answers?about=matchup&file=scenario.yaml"],
  ];
  for (const [status, ...asked] of cases) expect([await statusOf(...asked), ...asked]).toEqual([status, ...asked]);

  for (const [path, value] of [
    ["ruleset", "./toy.mjs"],
    ["include", "[other.yaml]"],
    ["archetypes", "roster.csv"],
    ["archetypes.ant.life", "roster.csv"],
    ["archetypes.ant.damage", "{ a: 1 }"],
  ])
    expect((await page.post({ kind: "edit", path, value })).status).toBe(400);
  expect(page.parts.editState.edits).toEqual([]);
  await expect(serve(toy().file, { port })).rejects.toThrow(`--port ${port}: another program is using it`);
});

test.each([
  [{ port: "80x" }, "--port 80x: expected a whole number"],
  [{ set: ["life"] }, "--set life: a value is missing"],
  [{ workers: 0 }, "--workers 0"],
])("%j is refused before anything listens", async (options, message) => {
  await expect(serve(toy().file, options)).rejects.toThrow(message);
});

test("a scenario that is not there is refused", async () => {
  await expect(serve(toy().file.replace(".yaml", ""))).rejects.toThrow("there is no such file; did you mean");
});

test.each([
  ["critical-beatdown.yaml", "moves.liver-shot.damage=1d6", ["boxer", "wrestler"]],
  ["custom/heroes.yaml", "moves.provoke.cooldown=1", ["order"]],
])("in %s, %s plays again only the matchups of those who have that move", async (name, edit, sides) => {
  const file = join(ROOT, "scenarios", name);
  const pairs = name.includes("heroes")
    ? [
        "goals=null",
        "teams={ order: [knight], wild: [stalker], coven: [warlock] }",
        "matchups=[[order, wild], [wild, coven]]",
      ]
    : [];
  const before = new Ledger(await loadScenario(file, { set: pairs }), [], []);
  const { batches } = new Ledger(await loadScenario(file, { set: [...pairs, edit] }), [], [before]);
  const isTouched = batches.map(({ matchup }) => sides.includes(matchup.a) || sides.includes(matchup.b));
  expect(batches.map(({ account }, i) => account !== before.batches[i].account)).toEqual(isTouched);
  expect(new Set(isTouched).size).toBe(2);
});

test("the grid has every number and formula, those of templates too, and no name or file", async () => {
  const source = await openScenario(toy(HEIRS).file);
  const controls = new Controls(source, resolveScenario(source));
  const values = Object.fromEntries(
    controls.editable.tables
      .flatMap((table) => table.controls.flat())
      .flatMap((control) => (control ? [[control.path, control.value]] : [])),
  );
  expect(values).toMatchObject({
    "archetypes.ant.life": "8",
    "archetypes.ant.damage": "1d6",
    "archetypes.bug.aim": "7",
    'archetypes["Dr. No"].tactics[0].use.jab': "2",
    'archetypes["Dr. No"].tactics[0].when': "life < 5",
    "moves.hook.bonus": "1",
    "params.edge": "1",
    maxRounds: "100",
  });
  expect(Object.keys(values).filter((path) => /ruleset|include|extends|description|moves\[/.test(path))).toEqual([]);
  const edited = await loadScenario(source.file, { set: ["params.edge=4", "archetypes.bug.aim=9"] });
  expect(Object.fromEntries(controls.changedIn(edited))).toEqual({
    'archetypes["Dr. No"].aim': "9",
    "moves.hook.bonus": "4",
    "params.edge": "4",
  });
});

test("a patch file is the scenario that the same --set values give", async () => {
  const { file } = toy(HEIRS);
  const set = [
    `fights=${FIGHTS}`,
    "params.edge=4",
    'archetypes["Dr. No"].tactics[0].use.jab=5',
    "archetypes.cat={ life: 5, aim: 5 }",
    "archetypes.ant.damage=2d6 + 1",
  ];
  const source = await openScenario(file, { set });
  const patch = join(dirname(file), "patch.yaml");
  writeFileSync(patch, patchFileOf(source, source.overrides).text);
  expect((await loadScenario(patch)).resolved).toEqual(resolveScenario(source).resolved);
});

test("a drag of the slider is undone as one step, and a new edit drops what was undone", () => {
  const history = new EditHistory();
  history.edit("life", "5");
  history.edit("aim", "1");
  for (const value of ["2", "3"]) history.edit("aim", value, true);
  expect(Object.fromEntries(history.edits)).toEqual({ life: "5", aim: "3" });
  history.undo();
  expect([history.edits, history.canRedo]).toEqual([[["life", "5"]], true]);
  history.edit("life", undefined);
  expect([history.edits, history.canRedo]).toEqual([[], false]);
});

test.each([
  [{ kind: "whole", most: 6 }, "6", 1, "6"],
  [{ kind: "whole" }, "", -1, "-1"],
  [{ kind: "number" }, "0.25", 1, "0.26"],
  [{ kind: "percent" }, "15%", 10, "25%"],
  [{ kind: "formula" }, "2d6", 1, "2d6 + 1"],
  [{ kind: "formula" }, "2d6 + 1", -1, "2d6"],
  [{ kind: "formula" }, "life < 10", -1, "life < 9"],
  [{ kind: "choice", choices: ["fire", "water"] }, "water", 1, "fire"],
])("%j at %j, %d steps on, is %j", (control, value, steps, wanted) => {
  expect(stepped({ ...control, value }, value, steps)).toBe(wanted);
});
