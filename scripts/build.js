import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundleCommand } from "./bundle-command.js";
import { bundlePages } from "./bundle-pages.js";
import { fingerprintOf } from "./fingerprint.js";

const INPUTS = [
  "src",
  "scripts",
  "package.json",
  "tsconfig.json",
  "tsconfig.browser.json",
  // npm's record of the packages that are installed.
  "node_modules/.package-lock.json",
];
/** What the last build read and wrote. `npm ci` removes it, and so always builds. */
const RECORD = "node_modules/.cache/fairfight/build";

async function build() {
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");
  rmSync("dist", { recursive: true, force: true });
  const { status } = spawnSync(process.execPath, [tsc], { stdio: "inherit" });
  if (status !== 0) process.exit(1);
  await (await import("./lift-kernel.js")).liftKernel();
  bundlePages();
  await bundleCommand();
  chmodSync("dist/cli/main.js", 0o755);
}

// Taken first, so that a file which is saved during the build is built again.
const inputs = fingerprintOf(INPUTS);
const state = () => `${process.version} ${inputs} ${fingerprintOf(["dist"])}`;

if (!existsSync(RECORD) || readFileSync(RECORD, "utf8") !== state()) {
  await build();
  mkdirSync(dirname(RECORD), { recursive: true });
  writeFileSync(RECORD, state());
}
