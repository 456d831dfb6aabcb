import { spawn } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./files.js";

export const CLI = join(ROOT, "dist/cli/main.js");

/** Starts a program. `done` gives its exit status and all that it printed. */
export function start(program, args, { cwd = ROOT, env = {} } = {}) {
  // A test's verdict must not reach the summary of the CI job that runs it.
  const child = spawn(program, args, { cwd, env: { ...process.env, GITHUB_STEP_SUMMARY: undefined, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
  });
  return { child, output, done };
}

/** Runs the built command to its end. */
export function fairfight(args, options = {}) {
  return start(process.execPath, [CLI, ...args], options).done;
}
