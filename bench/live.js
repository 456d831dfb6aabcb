// The live page on the flagship roster: how soon an edit shows, and whether memory grows with the edits.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { median, quantile } from "simple-statistics";
import { CLI, fairfight, here, judge } from "./support.js";

const SCENARIO = here("../scenarios/critical-beatdown.yaml");
const FIGHTERS = ["boxer", "wrestler", "cage-fighter", "glass-cannon", "tank", "kickboxer", "knife-fighter", "mystic"];
const TIMED_EDITS = 40;
const WARM_UP = 200;
const EDITS = 500;

const colds = [];
for (let i = 0; i < 5; i++) colds.push((await fairfight(["run", SCENARIO, "--fights", 1_000])).seconds);
const cold = 1000 * median(colds);

const server = spawn(process.execPath, [CLI, "serve", SCENARIO, "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
const stream = Readable.fromWeb((await fetch(`${address}events`)).body);
const lines = createInterface({ input: stream })[Symbol.asyncIterator]();

async function reportWhere(isWanted) {
  for (;;) {
    if ((await lines.next()).value !== "event: report") continue;
    if (isWanted(JSON.parse((await lines.next()).value.slice("data: ".length)))) return;
  }
}

/** Each edit is new, so no earlier fights can answer it. Gives the milliseconds to its first figures. */
let made = 0;
async function edit() {
  const path = `archetypes.${FIGHTERS[made % FIGHTERS.length]}.bonus.life`;
  const value = String(1 + (Math.floor(made++ / FIGHTERS.length) % 13));
  const start = performance.now();
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ kind: "edit", path, value }),
  };
  const { revision } = await (await fetch(`${address}actions`, request)).json();
  await reportWhere((report) => report.revision === revision);
  return performance.now() - start;
}

/** Of the server and of the process that it plays the fights in. */
function megabytes() {
  const rows = String(execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="]))
    .trim()
    .split("\n");
  const ours = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => [pid, parent].includes(server.pid));
  return ours.reduce((sum, [, , kilobytes]) => sum + (kilobytes * 1024) / 1e6, 0);
}

await reportWhere(({ isSettled }) => isSettled);
const waits = [];
for (let i = 0; i < TIMED_EDITS; i++) {
  waits.push(await edit());
  // The next edit finds every core busy with this one's fights.
  await delay(300);
}
const [usual, slow] = [median(waits), quantile(waits, 0.9)];
judge(
  `first figures ${usual.toFixed(0)} ms after an edit (9 in 10 within ${slow.toFixed(0)} ms): ${(usual / cold).toFixed(2)} of a cold run of 1,000 fights, ${cold.toFixed(0)} ms`,
  usual < cold / 4,
  "under 0.25",
);

// The heaps take a while to reach their working size, and rise and fall with each collection.
const sizes = [];
for (let i = 0; i < WARM_UP + EDITS; i++) {
  await edit();
  if (i >= WARM_UP && i % 5 === 0) sizes.push(megabytes());
}
const [first, last] = [sizes.slice(0, 20), sizes.slice(-20)].map(median);
judge(
  `${first.toFixed(0)} MB over the first 100 of ${EDITS} edits, and ${last.toFixed(0)} MB over the last 100`,
  last < 1.1 * first,
  "under 10% more",
);
stream.destroy();
process.exit();
