// Times the refusal of each input that passes a limit, from the command's start to its exit, with a 1 GB heap.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { OVERSIZED } from "../test/scenario/oversized.js";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const MOST_SECONDS = 2;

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
