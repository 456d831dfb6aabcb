import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "./support/cli.js";
import { ROOT } from "./support/files.js";

/** Tables that meet a new case grow, and so does optimized code. */
const MOST_BYTES_A_FIGHT = 0.25;

const FLAGS = [
  "--expose-gc",
  // Compiling on the main thread makes the warm-up the same on a busy machine as on an idle one.
  "--no-concurrent-recompilation",
  "--no-concurrent-osr",
  // Otherwise V8 sets aside a buffer of any size up to 256 kB for one old object, and counts all of it as used.
  "--no-inline-new",
];

async function heapOver(...args) {
  const { stdout, stderr } = await start(process.execPath, [
    ...FLAGS,
    join(ROOT, "test/support/count-allocation.js"),
    ...args,
  ]).done;
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

const allocates = ({ collections, growth, fights }, most = MOST_BYTES_A_FIGHT * fights) =>
  collections > 0 || growth > most;

// A game whose averages are kept needs a warm-up long enough to meet all but its rarest cases.
test.each([
  ["bench/duel.yaml", "boxer", "wrestler", "6e6", "1e6"],
  ["scenarios/critical-beatdown.yaml", "glass-cannon", "tank", "4e6", "1e6"],
  ["test/cases/critical-beatdown-teams.json", "support-pair", "runner-pair", "4e5", "2e5"],
  ["scenarios/posture.yaml", "party", "ogre", "2e5", "1e5"],
  ["scenarios/xerakhan.yaml", "vanguard", "cabal", "2e5", "2e5"],
  ["scenarios/weapons-of-the-gods.yaml", "general", "gang", "1.4e6", "2e5"],
  ["bench/d20-duel.yaml", "red", "blue", "2e5", "1e6"],
  ["bench/heroes.yaml", "order", "wild", "1e5", "1e5"],
  ["bench/skirmish.yaml", "mixed", "wall", "2e4", "3e4"],
  ["bench/clash.yaml", "wild", "raid", "1e5", "1e5"],
  ["bench/cards.yaml", "veteran", "climb", "1e5", "1e5"],
])("the fights of %s allocate nothing", async (file, a, b, warmUp, fights) => {
  const heap = await heapOver(file, a, b, warmUp, fights);
  expect(heap.fights).toBe(Number(fights));
  expect(allocates(heap), JSON.stringify(heap)).toBe(false);
});

test.each([
  ["scenarios/critical-beatdown.yaml", "kickboxer", "boxer", "2e5", "1e5"],
  ["bench/heroes.yaml", "order", "wild", "2e4", "2e4"],
])("the counted fights of the learned player in %s allocate nothing", async (file, a, b, warmUp, fights) => {
  const heap = await heapOver(file, a, b, warmUp, fights, "expert");
  expect(heap).toMatchObject({ fights: Number(fights), isLearned: true });
  expect(allocates(heap), JSON.stringify(heap)).toBe(false);
});

// The few fights that are sampled for their spread box their large totals, which comes to about a byte a fight.
test("counting in bins allocates nothing for a fight", async () => {
  const { collections, growth, fights } = await heapOver("test/support/wide-damage.yaml", "hero", "boss", "4e5", "1e6");
  expect([collections, fights]).toEqual([0, 1_000_000]);
  expect(growth / fights).toBeLessThan(2);
});

test("one object a fight would be seen", async () => {
  expect(allocates(await heapOver("bench/d20-duel.yaml", "red", "blue", "2e5", "1e6", "leak"))).toBe(true);
});
