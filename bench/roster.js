// Ranks rosters that are too large for a round robin, with no setting but their price.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { judge, metered, scratch } from "./support.js";

const RULES = `apiVersion: 1
stats: { attack: whole, armor: 0, speed: 0, gold: 1 }
turns: { initiative: speed + d20 }
action: [{ if: d20 + attack >= 10 + target.armor, damage: d6 + attack }]`;

async function ranked(count) {
  const rows = Array.from({ length: count }, (_, i) => {
    const [life, attack, armor] = [20 + (i % 31), 1 + (i % 7), i % 6];
    return [`unit-${i}`, life, attack, armor, i % 5, Math.round(life / 3 + 2 * attack + armor)].join();
  });
  writeFileSync(join(scratch, "game.rules.yaml"), RULES);
  writeFileSync(join(scratch, "units.csv"), ["name,life,attack,armor,speed,gold", ...rows].join("\n"));
  writeFileSync(join(scratch, "units.yaml"), "ruleset: ./game.rules.yaml\nprice: gold\narchetypes: units.csv");
  return metered(["run", join(scratch, "units.yaml"), "--json"]);
}

const small = await ranked(1_000);
const out = join(scratch, "out");
const megabytes = readdirSync(out).reduce((sum, file) => sum + statSync(join(out, file)).size, 0) / 1e6;
const widest = Math.max(...JSON.parse(small.stdout).standings.map(({ score }) => (100 * (score.high - score.low)) / 2));
judge(`1,000 archetypes are ranked to within ${widest.toFixed(2)} points`, widest <= 1, "1 or less");
judge(`that takes ${small.seconds.toFixed(1)} s`, small.seconds < 20, "under 20");
judge(`and ${small.megabytes.toFixed(0)} MB of memory`, small.megabytes < 500, "under 500");
judge(`and writes ${megabytes.toFixed(1)} MB of reports`, megabytes < 20, "under 20");
const slower = (await ranked(10_000)).seconds / small.seconds;
judge(`10,000 take ${slower.toFixed(1)} times as long`, slower <= 12, "12 or less");
