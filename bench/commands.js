// Every command, from start to exit, on each kind of game. It prints a table of seconds, and has no targets.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { CLI, fairfight, here, noTacticsFile, scratch, timed } from "./support.js";

const FIGHTS = ["--fights", "2000"];
const example = (name) => here(`../scenarios/${name}.yaml`);

/** Each with a matchup, and an archetype of it with a number that is varied. */
const KINDS = {
  duel: [example("critical-beatdown"), "boxer wrestler", "boxer", "bonus.life", "-10..10:10"],
  "duel, learned": [noTacticsFile(3), "fighter-0 fighter-1", "fighter-0", "life", "25..35:5"],
  party: [example("custom/d20-party"), "party day", "fighter", "life", "44..54:5"],
  draft: [example("custom/heroes"), "arena arena", "knight", "attack", "100..200:50"],
  deck: [example("custom/cards"), "veteran warden", "veteran", "life", "50..70:10"],
  map: [example("custom/skirmish"), "mixed wall", "soldier", "life", "25..35:5"],
  clock: [example("custom/clash"), "siege wild", "squire", "life", "420..620:100"],
};

const plain = (...args) => timed(process.execPath, [CLI, ...args]);
const inScratch = (name) => join(scratch, name);

async function firstFigures(file) {
  const start = performance.now();
  const server = spawn(process.execPath, [CLI, "serve", file, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  const stream = Readable.fromWeb((await fetch(`${address}events`)).body);
  for await (const line of createInterface({ input: stream })) if (line === "event: report") break;
  const seconds = (performance.now() - start) / 1000;
  stream.destroy();
  server.kill();
  await once(server, "exit");
  return { seconds };
}

function commandsOn([file, matchup, archetype, field, range]) {
  const path = `archetypes.${archetype}.${field}`;
  const vary = `--vary=${path}=${range}`;
  const baseline = [
    "--baseline",
    inScratch("baseline.json"),
    "--fights",
    "20000",
    "--tolerance",
    "winRate=5%",
    "--set",
    "goals=null",
    "--quiet",
  ];
  const shard = (part) =>
    plain("run", file, ...FIGHTS, "--shard", `${part}/2`, "--quiet", "--out", inScratch(`shard-${part}`));
  const library = `await (await import("${pathToFileURL(here("../dist/index.js"))}")).run(${JSON.stringify(file)}, ${JSON.stringify({ fights: FIGHTS[1], out: inScratch("library") })})`;
  return {
    run: () => fairfight(["run", file, ...FIGHTS]),
    "run, long": () => fairfight(["run", file, "--fights", "100k"]),
    library: () => timed(process.execPath, ["--input-type=module", "--eval", library]),
    check: () => plain("check", file, ...baseline, "--update").then(() => plain("check", file, ...baseline)),
    sweep: () => fairfight(["sweep", file, vary, ...FIGHTS]),
    weights: () => fairfight(["weights", file, archetype, ...FIGHTS]),
    tune: () => fairfight(["tune", file, vary, ...FIGHTS]),
    compare: () => fairfight(["compare", file, file, ...FIGHTS]),
    learn: () => fairfight(["learn", file, "--only", matchup.split(" ")[0], "--set", "effort=0.1", ...FIGHTS]),
    serve: () => firstFigures(file),
    replay: () => plain("replay", file, ...matchup.split(" ")),
    merge: async () => {
      for (const part of [1, 2]) await shard(part);
      return fairfight(["merge", ...[1, 2].map((part) => inScratch(`shard-${part}/shard.json`))]);
    },
  };
}

const wanted = new RegExp(process.argv[2] ?? "");
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
row(["Game", ...Object.keys(commandsOn(KINDS.duel))]);
for (const [kind, setting] of Object.entries(KINDS).filter(([name]) => wanted.test(name))) {
  const seconds = [];
  for (const command of Object.values(commandsOn(setting))) seconds.push((await command()).seconds.toFixed(1));
  row([kind, ...seconds]);
}
// Only a game with rules for building a character can be explored.
const { seconds } = await fairfight(["explore", KINDS.duel[0], "--builds", 200, ...FIGHTS]);
console.log(`      explore races 200 builds against the duel's roster in ${seconds.toFixed(1)} s`);
