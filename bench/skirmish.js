// Skirmish beside skirmish.c, and then what a turn costs on a map of ten times the squares.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { besideC, fairfight, here, inTurns, judge, scratch } from "./support.js";

const FIGHTS = 100_000;

await besideC("skirmish", 2 * FIGHTS, 1);

const [bridge] = Object.values(JSON.parse(readFileSync(here("../test/cases/skirmish-bridge.json"), "utf8")).maps);
/** The bridge in the middle of 21 rows of 34 squares, with its walls drawn on to the edges. */
const [margin, beyond] = [".".repeat(12), Array(7).fill(bridge[0])];
const large = [...beyond, ...bridge, ...beyond].map((row) => margin + row + margin);

const turns = {};
async function played(name, rows) {
  const map = ["--set", `maps.${name}=${JSON.stringify(rows)}`, "--set", `map=${name}`];
  const result = await fairfight(["run", here("skirmish.yaml"), "--fights", FIGHTS / 2, "--workers", 1, ...map]);
  const [{ stood }] = JSON.parse(readFileSync(join(scratch, "out", "results.json"), "utf8")).squares;
  turns[name] = stood.flat().reduce((sum, [, count]) => sum + count, 0);
  return result;
}
const figure = await inTurns(3, { small: () => played("small", bridge), large: () => played("large", large) });
const ofSmall = figure(({ small, large }) => large / turns.large / (small / turns.small));
judge(`on ten times the squares, a turn costs ${ofSmall} times as much`, ofSmall.value <= 2, "2 or less");
