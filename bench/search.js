// Times tune and explore on two workers, and compares a sweep's peak memory at two sizes.
import { here, judge, metered } from "./support.js";

const varying = (...ranges) => ranges.flatMap((range) => ["--vary", `archetypes.${range}`]);
const measure = (command, roster, ...flags) => metered([command, here(roster), ...flags, "--workers", 2]);

const free = ["boxer", "wrestler", "kickboxer", "mystic"].flatMap((name) =>
  varying(`${name}.bonus.life=-30..30`, `${name}.bonus.attack=-4..4`),
);
const tune = await measure("tune", "search-tune.yaml", ...free, "--json");
const { met, changes } = JSON.parse(tune.stdout);
const outcome = `${met ? "meets" : "misses"} the goals with ${changes.length} changes`;
judge(`tune, with 8 values free, ${outcome} in ${tune.seconds.toFixed(1)} s`, met && tune.seconds < 60, "under 60 s");

const explore = await measure("explore", "search-explore.yaml", "--builds", 5000, "--json");
const { builds } = JSON.parse(explore.stdout).search;
judge(
  `explore races ${builds} builds in ${explore.seconds.toFixed(1)} s`,
  builds === 5000 && explore.seconds < 60,
  "5000 in under 60 s",
);

// Every cell changes the boxer, so each has three matchups of its own to play.
const sweep = async (lives) =>
  (
    await measure(
      "sweep",
      "search-tune.yaml",
      ...varying(`boxer.bonus.life=${lives}`, "boxer.bonus.damage=0..9"),
      "--fights",
      2000,
    )
  ).megabytes;
const [few, many] = [await sweep("0..0"), await sweep("0..99")];
const peaks = `${many.toFixed(0)} MB at 1,000 cells, ${(many / few).toFixed(2)} times its peak at 10`;
judge(`a sweep peaks at ${peaks}`, many / few <= 1.5, "1.5 times or less");
