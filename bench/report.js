// How the reports scale: round robins of 50, 100 and 200 archetypes, with so few fights that writing is most of the work.
// The archetypes are equals, which is the hardest case for the metagame. Run it after `npm run build`.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MOST_PAGE_MB = 10;
/** Of the cost of a matchup at 200 archetypes to that at 100. Linear growth gives 1 or less. */
const MOST_GROWTH = 1.25;

const RUN = `
  const { run } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
  await run(process.argv[2], { out: process.argv[3], workers: 1 });
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(JSON.stringify({ seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 }));`;

const folder = mkdtempSync(join(tmpdir(), "fairfight-"));

function measure(count) {
  const fighter = {
    body: 5,
    reflex: 5,
    mental: 5,
    styles: { wrestling: 4 },
    tactics: [{ use: { crush: 1, cutter: 1, slam: 1 } }],
  };
  const archetypes = Object.fromEntries(Array.from({ length: count }, (_, i) => [`fighter-${i}`, fighter]));
  const [file, script, out] = ["roster.json", "run.mjs", "out"].map((name) => join(folder, name));
  writeFileSync(
    file,
    JSON.stringify({ ruleset: "critical-beatdown", include: ["styles.yaml"], fights: 200, archetypes }),
  );
  writeFileSync(script, RUN);
  const { seconds, megabytes } = JSON.parse(execFileSync(process.execPath, [script, file, out]));
  const matchups = (count * (count - 1)) / 2;
  const page = statSync(join(out, "report.html")).size / 1e6;
  console.log(
    `${count} archetypes, ${matchups} matchups: ${seconds.toFixed(1)} s of CPU, peak ${megabytes.toFixed(0)} MB, page ${page.toFixed(1)} MB`,
  );
  return { matchups, seconds, megabytes, page };
}

try {
  copyFileSync(
    new URL("../scenarios/library/critical-beatdown-styles.yaml", import.meta.url),
    join(folder, "styles.yaml"),
  );
  const sizes = [50, 100, 200].map(measure);
  const [, half, full] = sizes;
  const [time, memory] = ["seconds", "megabytes"].map(
    (cost) => full[cost] / full.matchups / (half[cost] / half.matchups),
  );
  console.log(
    `cost of a matchup at 200 archetypes over that at 100: time ${time.toFixed(2)}, memory ${memory.toFixed(2)}`,
  );
  if (Math.max(time, memory) > MOST_GROWTH || sizes.some(({ page }) => page > MOST_PAGE_MB)) {
    console.log(`MISS: the limits are ${MOST_GROWTH} for growth and ${MOST_PAGE_MB} MB for a page`);
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
