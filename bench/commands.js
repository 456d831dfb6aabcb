// Every command, from start to exit, on each kind of game. It prints a table of seconds, and has no targets.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { CLI, fairfight, here, noTacticsFile, scratch, timed } from "./support.js";

const FIGHTS = 2_000;
const LIBRARY = pathToFileURL(here("../dist/index.js"));
const example = (name) => here(`../scenarios/${name}.yaml`);

/** Each with a matchup, and an archetype of it with a number that is varied. */
const KINDS = {
  duel: [example("critical-beatdown"), "boxer wrestler", "boxer", "bonus.life", "-10..10:10"],
  "duel, learned": [noTacticsFile(3), "fighter-0 fighter-1", "fighter-0", "life", "25..35:5"],
  party: [example("custom/d20-party"), "party day", "fighter", "life", "44..54:5"],
  draft: [example("custom/heroes"), "arena arena", "knight", "attack", "100..200:50"],
  deck: [example("custom/cards"), "veteran warden", "veteran", "life", "50..70:10"],
  map: [example("custom/skirmish"), "mixed wall", "mage", "life", "14..22:4"],
  clock: [example("custom/clash"), "ranger rogue", "ranger", "life", "420..620:100"],
};

const plain = (...args) => timed(process.execPath, [CLI, ...args.map(String)]);
const inScratch = (name) => join(scratch, name);

async function firstFigures(file) {
  const start = performance.now();
  const server = spawn(process.execPath, [CLI, "serve", file, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  const stream = Readable.fromWeb((await fetch(`${address}events`)).body);
  for await (const line of createInterface({ input: stream })) if (line === "event: report") break;
  const seconds = (performance.now() - start) / 1000;
  stream.destroy();
  server.kill();
  await once(server, "exit");
  return { seconds };
}

/** All but the first are on that one matchup, at few fights. */
function commandsOn([file, matchup, archetype, field, range], kind) {
  const one = inScratch(`${kind}.json`);
  writeFileSync(one, JSON.stringify({ include: [file], matchups: [matchup.split(" ")], goals: [], fights: FIGHTS }));
  const vary = `--vary=archetypes.${archetype}.${field}=${range}`;
  const check = [
    "check",
    one,
    "--baseline",
    inScratch(`${kind}-baseline.json`),
    "--fights",
    5 * FIGHTS,
    "--tolerance",
    "winRate=5%",
    "--quiet",
  ];
  const shard = (part) => plain("run", one, "--shard", `${part}/2`, "--quiet", "--out", inScratch(`shard-${part}`));
  const options = JSON.stringify({ out: inScratch("library") });
  const library = `await (await import("${LIBRARY}")).run(${JSON.stringify(one)}, ${options})`;
  return {
    "run, whole": () => fairfight(["run", file]),
    run: () => fairfight(["run", one]),
    library: () => timed(process.execPath, ["--input-type=module", "--eval", library]),
    check: () => plain(...check, "--update").then(() => plain(...check)),
    sweep: () => fairfight(["sweep", one, vary]),
    weights: () => fairfight(["weights", one, archetype]),
    tune: () => fairfight(["tune", one, vary]),
    compare: () => fairfight(["compare", one, one]),
    learn: () => fairfight(["learn", one, "--set", "effort=0.05"]),
    serve: () => firstFigures(one),
    replay: () => plain("replay", one, ...matchup.split(" ")),
    merge: async () => {
      for (const part of [1, 2]) await shard(part);
      return fairfight(["merge", ...[1, 2].map((part) => inScratch(`shard-${part}/shard.json`))]);
    },
  };
}

const wanted = new RegExp(process.argv[2] ?? "");
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
row(["Game", ...Object.keys(commandsOn(KINDS.duel, "duel"))]);
for (const [kind, setting] of Object.entries(KINDS).filter(([name]) => wanted.test(name))) {
  const seconds = [];
  for (const command of Object.values(commandsOn(setting, kind))) seconds.push((await command()).seconds.toFixed(1));
  row([kind, ...seconds]);
}
// Only a game with rules for building a character can be explored.
const { seconds } = await fairfight(["explore", KINDS.duel[0], "--builds", 200, "--fights", FIGHTS]);
console.log(`      explore races 200 builds against the duel's roster in ${seconds.toFixed(1)} s`);
