import { expect, test } from "vitest";
import { countedFight } from "../../src/commands/replay/replay.js";
import { replayText } from "../../src/commands/replay/view.js";
import { Ledger } from "../../src/commands/serve/simulator/ledger.js";
import { loadScenario } from "../../src/scenario/load.js";
import { fairfight } from "../support/cli.js";
import { scenarioFile } from "../support/files.js";
import { asPrinted, follow, served } from "./support.js";

/** The script pokes and always loses. An expert slams and always wins. */
const FILE = scenarioFile(
  `ruleset: ./game.rules.yaml
fights: 200
effort: 0.05
moves: { poke: { power: 0 }, slam: { power: 9 }, hit: { power: 2 }, spare: {} }
archetypes: { hero: { moves: [poke, slam] }, rat: { moves: [hit] } }
matchups: [[hero, rat]]`,
  {
    "game.rules.yaml": `apiVersion: 1
stats: { life: 20 }
moves: { power: 0 }
defaultMove: first
action: [damage: move.power + d2]`,
  },
);

const asked = ({ address }, fight) =>
  fetch(`${address}answers?about=replay&a=hero&b=rat&fight=${fight}`).then(async (response) =>
    asPrinted((await response.json()).told),
  );

test("the page's replay is the fight that the command shows, at every level and after each edit", async () => {
  const live = await served(FILE, { fights: undefined });
  const page = follow(live);
  await page.settled();
  const edits = new Map();
  const seen = [await asked(live, 2)];
  for (const [path, value, winner] of [
    ["mistakes", "50%"],
    ["ai", "random"],
    ["mistakes", "0%"],
    ["ai", "expert", "hero"],
    ["moves.slam.power", "7", "hero"],
    ["moves.spare.power", "1", "hero"],
    ["ai", "scripted", "rat"],
  ]) {
    await page.edit(path, value);
    const set = [...edits.set(path, value)].map((edit) => edit.join("="));
    const shown = await asked(live, 2);
    expect(shown, set.join(" ")).toBe(
      replayText(await countedFight(await loadScenario(FILE, { set }), { a: "hero", b: "rat" }, { fight: 2 })),
    );
    if (winner) expect(shown).toMatch(new RegExp(`^${winner} \\(side .\\) wins`, "m"));
    seen.push(shown);
  }
  expect(seen[1]).not.toBe(seen[0]);
  expect(seen[5]).not.toBe(seen[4]);
});

test("it is what the command prints for an expert among scripts, who makes mistakes", async () => {
  const set = ["archetypes.hero.ai=expert", "archetypes.hero.mistakes=20%"];
  const live = await served(FILE, { set });
  await follow(live).settled();
  const printed = await fairfight([
    "replay",
    FILE,
    "hero",
    "rat",
    "--fight",
    "7",
    ...set.map((each) => `--set=${each}`),
  ]);
  expect(`${await asked(live, 7)}\n`).toBe(printed.stdout);
  expect(printed.stdout).toContain("hero (side A) wins");
});

test("an edit that leaves a matchup alone leaves its experts nothing to learn again", async () => {
  const ledgerOf = async (set, earlier) => new Ledger(await loadScenario(FILE, { ai: "expert", set }), set, earlier);
  const first = await ledgerOf([], []);
  expect((await ledgerOf(["moves.spare.power=1"], [first])).batches[0].packed).toBe(first.batches[0].packed);
});
