import type { Options, PositionalOptions } from "yargs";

/** An option that takes one value; given twice, the last counts. Numbers stay text, for the scenario's own readers. */
export function single(describe: string) {
  const last = (value: string | string[]): string => (Array.isArray(value) ? value[value.length - 1] : value);
  return { type: "string", requiresArg: true, coerce: last, describe } as const satisfies Options;
}

export function repeatable(describe: string) {
  return { type: "string", array: true, requiresArg: true, describe } as const satisfies Options;
}

export function flag(describe: string) {
  return { type: "boolean", describe } as const satisfies Options;
}

export function required(describe: string) {
  return { type: "string", demandOption: true, describe } as const satisfies PositionalOptions;
}

export const SCENARIO = required("A scenario file, in YAML or JSON");

/** Of every command that reads a scenario. */
export const READING = {
  set: repeatable("Change a value, as in archetypes.boxer.body=6 (repeatable)"),
  json: flag("Print the result alone, as JSON"),
};

export const SEED = { seed: single("Seed for the dice") };
export const AI = { ai: single("How choices are made: random, scripted (the default) or expert") };
export const PRECISION = {
  precision: single("Stop each matchup at this half-width, as in 0.1%; --fights is then the cap"),
};
export const ONLY = { only: repeatable("Play only the matchups of this archetype, team or group (repeatable)") };

/** Of every command that simulates. */
export const SIMULATING = {
  fights: single("Fights for each matchup, as in 100000, 500k or 2M"),
  ...SEED,
  ...AI,
  ...READING,
  workers: single("Worker threads (default: one for each core)"),
  queue: single("Play on the workers at this Redis URL; env:NAME reads the URL from a variable"),
  quiet: flag("Show no progress"),
};

/** Of every command that writes CSV. */
export const WRITING = {
  out: single("Folder for the reports (default: reports/<scenario's name>)"),
  "decimal-comma": flag("Write CSV with semicolons and decimal commas"),
  bom: flag("Start CSV files with a byte order mark, for Excel"),
};

export const VARY = {
  vary: repeatable("A value and what to try for it: PATH=1..6, PATH=10..50:5 or PATH=a,b (repeatable)"),
};

export const ALLOW_WARNINGS = {
  "allow-warnings": flag("Also try values that add a warning, such as overspent credits"),
};

export const HISTOGRAMS = {
  "no-histograms": flag("Leave out damage.csv, fight-damage.csv and life-left.csv, which are the largest files"),
};
