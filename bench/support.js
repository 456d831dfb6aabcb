import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const CLI = here("../dist/cli/main.js");

/** A folder that is removed when the benchmark ends. */
export const scratch = mkdtempSync(join(tmpdir(), "fairfight-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Makes a Node.js program write what it used to its fourth file descriptor as it exits. */
const METER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

/** Runs a program, and times it from start to exit. An exit status over 1 is a failure. */
export function timed(program, args) {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit", "pipe"] });
    const output = { 1: "", 3: "" };
    for (const fd of [1, 3]) {
      child.stdio[fd].setEncoding("utf8").on("data", (text) => {
        output[fd] += text;
      });
    }
    child.on("error", reject).on("close", (status) => {
      if (status !== 0 && status !== 1) reject(new Error(`${program} ${args.join(" ")} ended with status ${status}`));
      else resolve({ seconds: (performance.now() - start) / 1000, stdout: output[1], usage: output[3] });
    });
  });
}

/** Times a command of the built program, which writes its reports to the scratch folder. */
export function fairfight(args, nodeFlags = []) {
  return timed(process.execPath, [...nodeFlags, CLI, ...args.map(String), "--quiet", "--out", join(scratch, "out")]);
}

/** The same, with its peak memory. */
export async function metered(args) {
  const result = await fairfight(args, ["--import", METER]);
  return { ...result, megabytes: (JSON.parse(result.usage).maxRSS * 1024) / 1e6 };
}

/** Prints a figure beside its target, and makes the benchmark exit with 1 if that is missed. */
export function judge(text, isMet, target) {
  console.log(`${isMet ? "ok  " : "MISS"}  ${text} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}
