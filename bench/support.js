import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { max, median, min } from "simple-statistics";
import { parse } from "yaml";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const CLI = here("../dist/cli/main.js");

/** A folder that is removed when the benchmark ends. */
export const scratch = mkdtempSync(join(tmpdir(), "fairfight-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Makes a Node.js program write what it used to its fourth file descriptor as it exits. */
export const METER = `data:text/javascript,${encodeURIComponent(`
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

/** Compiles one of the C programs here, and gives its path. */
export function compiled(name) {
  execFileSync(process.env.CC ?? "cc", ["-O3", "-march=native", here(`${name}.c`), "-o", join(scratch, name)]);
  return join(scratch, name);
}

/** Times copies of a C program that share the fights out, until the last has ended. */
export async function inCopies(program, copies, fights) {
  const runs = await Promise.all(Array.from({ length: copies }, () => timed(program, [String(fights / copies)])));
  return { seconds: max(runs.map(({ seconds }) => seconds)) };
}

/**
 * Times each of the runs in turn, several times over, so that a drift in the machine's speed bears on all alike. It gives
 * a function that works out a figure from each turn's seconds. The figure is their median, and prints with its range.
 */
export async function inTurns(count, runs) {
  const turns = Array.from({ length: count }, () => ({}));
  for (const turn of turns) for (const [name, run] of Object.entries(runs)) turn[name] = (await run()).seconds;
  return (of) => {
    const [value, least, most] = [median, min, max].map((summary) => summary(turns.map(of)));
    return {
      value,
      toString: () => value.toFixed(2) + (count > 1 ? ` (${least.toFixed(2)} to ${most.toFixed(2)})` : ""),
    };
  };
}

/** A round robin of Critical Beatdown fighters that differ a little, at 1,000 fights a matchup. */
export function rosterFile(count, library = here("../scenarios/library/critical-beatdown-styles.yaml")) {
  const styles = ["boxing", "wrestling", "cage-fighting", "kickboxing", "psionics"];
  const fighter = (i) => ({
    body: 4 + (i % 3),
    reflex: 4 + (i % 2),
    mental: 5,
    styles: { [styles[i % 5]]: 4 },
    bonus: { life: i % 23 },
  });
  const archetypes = Object.fromEntries(Array.from({ length: count }, (_, i) => [`fighter-${i}`, fighter(i)]));
  const file = join(scratch, "roster.json");
  const rules = { freeAttacks: 1 };
  writeFileSync(
    file,
    JSON.stringify({ ruleset: "critical-beatdown", include: [library], rules, fights: 1000, archetypes }),
  );
  return file;
}

/** The fight of heroes.yaml, in which the sides that are `free` have no tactics, and have the fields given. */
export function heroesFile(free, fields = {}) {
  const rules = readFileSync(here("../scenarios/custom/heroes.rules.yaml"), "utf8");
  writeFileSync(join(scratch, "heroes.rules.yaml"), rules.replace(/^defaultMove: first.*/m, ""));
  const scenario = { ...parse(readFileSync(here("heroes.yaml"), "utf8")), ruleset: "./heroes.rules.yaml" };
  for (const [side, members] of Object.entries(scenario.teams))
    for (const archetype of members.map((name) => scenario.archetypes[name]))
      Object.assign(archetype, free.includes(side) ? fields : { tactics: archetype.moves });
  const file = join(scratch, `heroes-${free.join("-")}.json`);
  writeFileSync(file, JSON.stringify(scenario));
  return file;
}

/** A roster of duelists with four moves each, and no tactics. */
export function noTacticsFile(count) {
  const moves = {
    hit: { power: "1d8" },
    swing: { power: "3d6", accuracy: "50%" },
    cut: { power: "1d4", status: "bleed" },
    bash: { power: "1d4", status: "stun", cooldown: 2 },
    smash: { power: "2d8", cooldown: 3 },
    roar: { aim: "self", status: "rage" },
    mend: { aim: "self", heal: 12, cooldown: 5 },
  };
  const names = Object.keys(moves).slice(1);
  const fighter = (i) => ({
    life: 30 + (i % 17),
    might: i % 3,
    moves: ["hit", ...[0, 1, 2].map((place) => names[(i + place + (place === 2 ? i % 4 : 0)) % names.length])],
  });
  const archetypes = Object.fromEntries(Array.from({ length: count }, (_, i) => [`fighter-${i}`, fighter(i)]));
  const file = join(scratch, "no-tactics.json");
  writeFileSync(file, JSON.stringify({ ruleset: here("no-tactics.rules.yaml"), fights: 10_000, moves, archetypes }));
  return file;
}

/** Times a game's scenario through the real `run` command on one worker, in turns with the C of that name. */
export async function besideC(name, fights, least) {
  const program = compiled(name);
  const figure = await inTurns(3, {
    c: () => inCopies(program, 1, fights),
    ours: () => fairfight(["run", here(`${name}.yaml`), "--fights", fights, "--workers", 1]),
  });
  const thousands = (key) => figure((turn) => fights / turn[key] / 1000).value.toFixed(0);
  console.log(`      thousand fights a second: ${name}.c ${thousands("c")}, one worker ${thousands("ours")}`);
  const ofC = figure(({ c, ours }) => c / ours);
  judge(`one worker runs at ${ofC} of ${name}.c`, ofC.value >= least, `${least} or more`);
}

/** Prints a figure beside its target, and makes the benchmark exit with 1 if that is missed. */
export function judge(text, isMet, target) {
  console.log(`${isMet ? "ok  " : "MISS"}  ${text} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}
