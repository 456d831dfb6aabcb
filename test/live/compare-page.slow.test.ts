import { join } from "node:path";
import { expect } from "vitest";
import { compare } from "../../src/commands/compare/compare.js";
import { run } from "../../src/commands/run/run.js";
import { toy } from "../search/toy.js";
import { browserTest, openPage } from "../support/browser.js";
import { folderWith, ROOT } from "../support/files.js";

const example = (name) => join(ROOT, "scenarios", `${name}.yaml`);

async function pageOf(before, after, options) {
  const out = folderWith();
  const results = await compare(before, after, { out, workers: 1, ...options });
  const { page } = await openPage(join(out, "compare.html"));
  return { page, results, edits: await page.locator("#edits li").allTextContents() };
}

browserTest("a count, a param and a template's field are each one edit, as it was written", async () => {
  const file = example("custom/d20-party");
  const set = ["teams.scouts.goblin=10", "params.goblins=14", "archetypes.adventurer.level=6"];
  const { page, edits } = await pageOf(file, file, { set, fights: 20 });
  expect(edits).toEqual([
    "archetypes.adventurer.level: 5 → 6",
    "params.goblins: 12 → 14",
    "teams.scouts: {goblin: 6} → {goblin: 10}",
  ]);
  expect(await page.textContent(".answer")).toMatch(/^3 edits;/);
});

browserTest(
  "a field that follows a param is still an edit if it was changed too, also against stored results",
  async () => {
    const { file, out } = toy();
    await run(file, { out, workers: 1, fights: 20 });
    const editsOf = async (...set) => (await pageOf(out, file, { set, fights: 20 })).edits;
    expect(await editsOf("params.edge=2")).toEqual(["params.edge: 1 → 2"]);
    expect(await editsOf("params.edge=2", "moves.hook.bonus=2")).toEqual([
      "moves.hook.bonus: 1 → 2",
      "params.edge: 1 → 2",
    ]);
  },
);

browserTest("a percentage and a time keep their units", async () => {
  const file = example("custom/clash");
  const set = ["moves.swing.power=160%", "moves.meteor.cast=2500ms"];
  const { edits } = await pageOf(file, file, { set, fights: 20 });
  expect(edits).toEqual(["moves.meteor.cast: 1.5s → 2.5s", "moves.swing.power: 100% → 160%"]);
});

browserTest(
  "the matchups that moved have one count and a row each, with the largest change first and in sight",
  async () => {
    const { page, results } = await pageOf(example("critical-beatdown"), example("critical-beatdown-unlimited"), {
      fights: 2000,
    });
    const moved = results.matchups.filter(({ status }) => status === "moved");
    expect(moved.length).toBeGreaterThan(12);
    for (const place of [".answer", "#moved .note"])
      expect(await page.textContent(place)).toContain(`${moved.length} of 28 matchups moved`);
    const rows = await page.locator("#moved tbody th:visible").allInnerTexts();
    expect(rows.map((text) => text.split("\n")[0]).sort()).toEqual(moved.map(({ name }) => name).sort());
    const changes = await page.locator('#moved-matchups tr:has-text("win rate") .change').allTextContents();
    const sizes = changes.map((text) => Math.abs(Number(text)));
    expect(sizes).toEqual(sizes.toSorted((x, y) => y - x));
    expect(rows[0]).toContain(moved.toSorted((x, y) => Math.abs(y.change.value) - Math.abs(x.change.value))[0].name);
  },
);
