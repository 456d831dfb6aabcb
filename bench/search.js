// Times tune and explore on two workers, and compares a sweep's peak memory at two sizes. Exits 1 on a miss.
// Name some of "tune", "explore" and "sweep" to measure only those.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MOST_SECONDS = 60;
const MOST_MEMORY_RATIO = 1.5;
const BUILDS = 5000;
/** Makes the command write what it used to its fourth file descriptor as it exits. */
const METER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const out = mkdtempSync(join(tmpdir(), "fairfight-bench-"));
const varying = (...ranges) => ranges.flatMap((range) => ["--vary", `archetypes.${range}`]);

function measure(command, roster, ...flags) {
  const args = ["--import", METER, here("../dist/cli/main.js"), command, here(roster), ...flags];
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, [...args, "--workers", "2", "--quiet", "--out", out], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 && status !== 1) throw new Error(`${command} ended with status ${status}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output[3]);
  const time = `${seconds.toFixed(1)} s (${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU)`;
  return { stdout: output[1], seconds, time, megabytes: maxRSS / 1024 };
}

const BENCHMARKS = {
  tune() {
    const free = ["boxer", "wrestler", "kickboxer", "mystic"].flatMap((name) =>
      varying(`${name}.bonus.life=-30..30`, `${name}.bonus.attack=-4..4`),
    );
    const { stdout, seconds, time } = measure("tune", "search-tune.yaml", ...free, "--json");
    const { met, changes, search } = JSON.parse(stdout);
    const outcome = `${met ? "met" : "not met"} with ${changes.length} changes and ${search.fights} fights`;
    return [met && seconds < MOST_SECONDS, `8 values free, ${outcome} in ${time}; the aim is under ${MOST_SECONDS} s`];
  },
  explore() {
    const { stdout, seconds, time } = measure("explore", "search-explore.yaml", "--builds", `${BUILDS}`, "--json");
    const { builds, fights } = JSON.parse(stdout).search;
    const text = `${builds} builds and ${fights} fights in ${time}; the aim is under ${MOST_SECONDS} s`;
    return [builds === BUILDS && seconds < MOST_SECONDS, text];
  },
  sweep() {
    // Every cell changes the boxer, so each has three matchups of its own to play.
    const [few, many] = ["0..0", "0..99"].map((lives) => {
      const grid = varying(`boxer.bonus.life=${lives}`, "boxer.bonus.damage=0..9");
      return measure("sweep", "search-tune.yaml", ...grid, "--fights", "2000").megabytes;
    });
    const peaks = `peak memory ${many.toFixed(0)} MB at 1,000 cells and ${few.toFixed(0)} MB at 10`;
    const ratio = many / few;
    return [
      ratio <= MOST_MEMORY_RATIO,
      `${peaks}, a ratio of ${ratio.toFixed(2)}; the aim is at most ${MOST_MEMORY_RATIO}`,
    ];
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) {
    const [isMet, text] = BENCHMARKS[name]();
    console.log(`${isMet ? "ok  " : "MISS"} ${name}: ${text}`);
    if (!isMet) process.exitCode = 1;
  }
} finally {
  rmSync(out, { recursive: true, force: true });
}
