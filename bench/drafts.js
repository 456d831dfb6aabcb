// What drawing the teams costs, and how that grows with the roster. Whole runs on one worker, reports included.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { mean, median } from "simple-statistics";
import { here, judge, metered, scratch } from "./support.js";

const FIGHTS = 500_000;
const ROUNDS = 3;
const EXAMPLE = here("../scenarios/custom/heroes.yaml");
const ROSTER = parse(readFileSync(here("../scenarios/custom/heroes-roster.csv")), { columns: true });

/** The example with its ten heroes, or with copies of them that differ a little in life. */
function scenario(name, count, more) {
  const heroes = Array.from({ length: count }, (_, i) => {
    const hero = ROSTER[i % ROSTER.length];
    return [`hero-${i}`, { extends: hero.name, life: Number(hero.life) + 5 * Math.floor(i / ROSTER.length) }];
  });
  const file = join(scratch, `${name}.json`);
  const groups = { heroes: heroes.map(([hero]) => hero) };
  writeFileSync(
    file,
    JSON.stringify({ include: [EXAMPLE], archetypes: Object.fromEntries(heroes), groups, goals: [], ...more }),
  );
  return file;
}

// Every two heroes share one of these teams, so that their fights are about as long as the draft's.
const teams = Object.fromEntries(
  [
    [0, 1, 3],
    [0, 4, 5],
  ].flatMap((steps, half) =>
    ROSTER.map((_, i) => [`team-${10 * half + i}`, steps.map((step) => `hero-${(i + step) % 10}`)]),
  ),
);
const matchups = Object.keys(teams).map((team, i) => [team, `team-${(7 * i + 3) % 20}`]);
const CASES = {
  fixed: [scenario("fixed", 10, { teams, matchups }), FIGHTS / matchups.length],
  ten: [scenario("ten", 10), FIGHTS],
  hundred: [scenario("hundred", 100), FIGHTS],
};

/** A run also plays short mirror matches of fixed teams, or a pilot and the strongest teams of a draft. */
const PLAYED = { fixed: FIGHTS + 20 * 2_000, ten: FIGHTS + 62_500, hundred: FIGHTS + 62_500 };

const runs = { fixed: [], ten: [], hundred: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, [file, fights]] of Object.entries(CASES))
    runs[name].push(await metered(["run", file, "--fights", fights, "--workers", 1, "--json"]));
}
const [fixed, ten, hundred] = Object.entries(runs).map(([name, each]) => ({
  speed: PLAYED[name] / median(each.map(({ seconds }) => seconds)),
  megabytes: median(each.map(({ megabytes }) => megabytes)),
  rounds: mean(JSON.parse(each[0].stdout).matchups.map(({ rounds }) => rounds.mean)),
}));
const speed = ({ speed, rounds }) => `${(speed / 1000).toFixed(1)}k fights a second, of ${rounds.toFixed(1)} rounds`;

const share = ten.speed / fixed.speed;
judge(
  `a draft of 10 plays ${speed(ten)}, and fixed teams ${speed(fixed)}: ${share.toFixed(2)}`,
  share >= 0.7,
  "0.7 or more",
);
const slower = ten.speed / hundred.speed;
judge(`a draft of 100 plays ${speed(hundred)}, and takes ${slower.toFixed(2)} times as long`, slower <= 2, "2 or less");
const larger = hundred.megabytes / ten.megabytes;
judge(
  `it peaks at ${hundred.megabytes.toFixed(0)} MB against ${ten.megabytes.toFixed(0)} MB: ${larger.toFixed(2)}`,
  larger <= 2,
  "2 or less",
);
