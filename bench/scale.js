// How time and memory grow with fights and with matchups, on two workers, and how soon Ctrl-C is obeyed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { CLI, here, judge, metered, rosterFile, scratch } from "./support.js";

const DUEL = here("duel.yaml");
/** What a ratio that should be 1 may come to, for the machine's own noise. */
const SLACK = 1.15;

const runs = {};
for (const power of [6, 7, 8, 9]) {
  runs[power] = await metered(["run", DUEL, "--fights", `1e${power}`, "--workers", 2]);
  const { seconds, megabytes } = runs[power];
  judge(
    `10^${power} fights: ${seconds.toFixed(1)} s, peak ${megabytes.toFixed(0)} MB`,
    megabytes < 250,
    "under 250 MB",
  );
}
const time = Math.max(runs[9].seconds / runs[8].seconds, runs[8].seconds / runs[7].seconds);
judge(`ten times the fights take at most ${time.toFixed(1)} times as long`, time <= 10 * SLACK, "linear");
const memory = runs[9].megabytes / runs[7].megabytes;
judge(`10^9 fights take ${memory.toFixed(2)} times the memory of 10^7`, memory <= SLACK, "flat");

async function roster(count) {
  const { seconds, megabytes } = await metered(["run", rosterFile(count), "--workers", 2]);
  const matchups = (count * (count - 1)) / 2;
  const page = statSync(join(scratch, "out", "report.html")).size / 1e6;
  const text = `${count} archetypes, ${matchups} matchups: ${seconds.toFixed(1)} s, peak ${megabytes.toFixed(0)} MB, page ${page.toFixed(1)} MB`;
  judge(text, megabytes < 1000 && (count > 50 || page < 10), count > 50 ? "under 1 GB" : "page under 10 MB");
  return { seconds, megabytes, matchups };
}

await roster(50);
const [few, many] = [await roster(63), await roster(200)];
const [matchups, longer, larger] = ["matchups", "seconds", "megabytes"].map((key) => many[key] / few[key]);
judge(
  `${matchups.toFixed(1)} times the matchups take ${longer.toFixed(1)} times as long, and ${larger.toFixed(1)} times the memory`,
  Math.max(longer, larger) <= matchups,
  "no faster than the matchups",
);

const child = spawn(process.execPath, [CLI, "run", DUEL, "--fights", "1e12", "--out", join(scratch, "out")]);
await once(child.stderr, "data");
const pressed = performance.now();
child.kill("SIGINT");
const [status] = await once(child, "exit");
const waited = performance.now() - pressed;
judge(
  `Ctrl-C ends a run in ${waited.toFixed(0)} ms, with status ${status}`,
  waited < 1000 && status === 130,
  "under 1 s",
);
