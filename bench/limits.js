// Times the refusal of each input that passes a limit, from the command's start to its exit, with a 1 GB heap. Then the
// same for a fight of each rules file that goes as far as the limits let it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AT_LIMITS } from "../test/rules-file/at-limits.js";
import { OVERSIZED } from "../test/scenario/oversized.js";
import { CLI, judge, METER, scratch } from "./support.js";

const MOST_SECONDS = 2;
const [MOST_SECONDS_OF_RULES, MOST_MEGABYTES_OF_RULES] = [5, 1_000];

function withPipe(_scale, folder) {
  execFileSync("mkfifo", [join(folder, "pipe.yaml")]);
  return { "scenario.yaml": "include: pipe.yaml" };
}

const wanted = process.argv[2] ?? "";
const cases = [...OVERSIZED, ["a pipe as an include", "it is a device or a pipe", withPipe]];
for (const [name, refusal, filesOf] of cases.filter(([name]) => name.includes(wanted))) {
  const folder = mkdtempSync(join(tmpdir(), "fairfight-"));
  let bytes = 0;
  for (const [file, content] of Object.entries(filesOf(1, folder))) {
    writeFileSync(join(folder, file), content);
    bytes += content.length;
  }
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--max-old-space-size=1024", CLI, "sheet", "scenario.yaml"], {
    cwd: folder,
    encoding: "utf8",
    timeout: 60_000,
  });
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });

  const isRefused = status === 2 && stderr.includes(refusal);
  const miss = isRefused ? (seconds > MOST_SECONDS ? "too slow" : "") : `not refused: ${stderr.slice(0, 200)}`;
  console.log(
    `${name.padEnd(48)}${(bytes / 1e6).toFixed(2).padStart(6)} MB${seconds.toFixed(2).padStart(7)} s  ${miss}`.trimEnd(),
  );
  if (miss) process.exitCode = 1;
}

for (const { name, refusal, filesOf } of AT_LIMITS.filter(({ name }) => name.includes(wanted))) {
  for (const [file, content] of Object.entries(filesOf(1))) writeFileSync(join(scratch, file), content);
  const start = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ["--import", METER, CLI, "run", "scenario.yaml", "--quiet"],
    {
      cwd: scratch,
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe", "pipe"],
      timeout: 60_000,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  const megabytes = (JSON.parse(output[3] || "{}").maxRSS * 1024) / 1e6;
  const isRight = refusal ? stderr.includes(refusal) : status === 0;
  judge(
    `rules with ${name}: ${isRight ? (refusal ? "refused" : "played") : stderr.slice(0, 200)} in ${seconds.toFixed(2)} s and ${megabytes.toFixed(0)} MB`,
    isRight && seconds <= MOST_SECONDS_OF_RULES && megabytes <= MOST_MEGABYTES_OF_RULES,
    `${MOST_SECONDS_OF_RULES} s and 1 GB`,
  );
}
