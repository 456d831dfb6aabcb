// Runs the benchmarks that are named, or else the usual ones, which take a quarter of an hour. Exits with 1 if a target is missed.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { here } from "./support.js";

const USUAL = ["heroes", "duel", "cards", "skirmish", "clash", "workers", "commands", "growth", "roster"];
const KNOWN = [
  ...USUAL,
  ...[
    "release",
    "default",
    "learning",
    "cost",
    "drafts",
    "scale",
    "search",
    "limits",
    "live",
    "queue",
    "check-experiments",
  ],
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !KNOWN.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; choose from ${KNOWN.join(", ")}.`);
  process.exit(2);
}

console.log(`Node.js ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : USUAL) {
  console.log(`\n${name}`);
  if (spawnSync(process.execPath, [here(`${name}.js`)], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
