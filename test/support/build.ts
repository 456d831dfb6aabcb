import { execFileSync } from "node:child_process";

/** The tests run the built files, so these are brought up to date first. */
export default function setup({ config }) {
  execFileSync(process.execPath, ["scripts/build.js"], { cwd: config.root, stdio: "inherit" });
}
