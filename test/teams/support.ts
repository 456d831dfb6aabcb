import { publish, reportFolder } from "../../src/commands/run/publish.js";
import { setupOf } from "../../src/results/results.js";
import { tallyOf } from "../support/fights.js";
import { folderWith, scenarioFile } from "../support/files.js";

/**
 * A tug of war, settled by one roll, so that every chance can be worked out. A side pulls with its heroes' and their
 * charms' `pull`, plus `bond` for a hero whose `mate` is beside it or whose `prey` is opposite.
 */
const TUG = `
import { defineRuleset, nameIn, z } from "fairfight/ruleset";
function pullOf(team) {
  let pull = 0;
  for (const { sheet, enemies } of team) {
    pull += sheet.pull;
    if (team.some((each) => each.sheet.id === sheet.mate) || enemies.some((each) => each.sheet.id === sheet.prey)) pull += sheet.bond;
  }
  return pull;
}
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({
    id: z.string().default(""),
    pull: z.number().default(0),
    mate: z.string().optional(),
    prey: z.string().optional(),
    bond: z.number().default(0),
    charm: nameIn("charms").optional(),
    moves: z.array(z.string()).default(["heave"]),
  }),
  rules: z.object({ curve: z.enum(["straight", "odds", "bell"]).default("straight") }),
  tables: { charms: z.object({ pull: z.number() }) },
  sheet(hero, { tables, reject }) {
    if (hero.charm === "cursed" && hero.id === "ann") reject(["charm"], "she will not wear it");
    return { ...hero, life: 1, pull: hero.pull + (hero.charm ? tables.charms.get(hero.charm).pull : 0) };
  },
  moves: (sheet) => sheet.moves.map((name) => ({ name })),
  turn(fighter, fight) {
    const lead = pullOf(fighter.team) - pullOf(fighter.enemies);
    const { curve } = fight.rules;
    const chance = curve === "straight" ? 0.5 + lead : 1 / (1 + Math.exp(curve === "odds" ? -4 * lead : -4 * lead - 5 * lead ** 3));
    const move = fighter.moves[fight.dice.die(fighter.moves.length) - 1];
    const wins = fight.dice.die(1000000) <= chance * 1000000;
    for (const loser of wins ? fighter.enemies : fighter.team) wins ? fight.deal(move, loser, 1) : fight.harm("slip", loser, 1);
  },
});`;

/** Side A strikes first. A blow lands `aim` times in 6, and a rest gives back `nap` life. */
const COINS = `
import { defineRuleset, life, whole, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  asymmetric: true,
  archetype: z.object({ life: life(), aim: whole(0, 6).default(3), blow: whole(1).default(1), nap: whole(0).default(0) }),
  state: () => ({ arrows: 100 }),
  events: ["misses"],
  resources: { arrows: ({ state }) => state.arrows },
  rest: (fighter, fight) => void (fighter.isOut || fight.heal(fighter, fighter.sheet.nap)),
  turn(fighter, fight) {
    const lands = fight.dice.die(6) <= fighter.sheet.aim;
    fighter.state.arrows--;
    if (!lands) fighter.events.misses++;
    fight.deal(fighter.moves[0], fight.target(fighter), lands ? fighter.sheet.blow : 0);
  },
});`;

export const GAMES = { "tug.mjs": TUG, "coins.mjs": COINS };
export const NAMES = ["ann", "bob", "cy", "dee", "eli", "fay", "gus", "hal", "ivy", "jo"];

/** Heroes with these pulls, and a draft of `size` that plays itself. `changes` are more fields, by hero. */
export function tug(pulls, size, more = {}, changes = {}) {
  const heroes = pulls.map((_, i) => NAMES[i] ?? `hero ${i}`);
  return {
    ruleset: "./tug.mjs",
    archetypes: Object.fromEntries(heroes.map((id, i) => [id, { id, pull: pulls[i], ...changes[id] }])),
    groups: { heroes },
    drafts: { arena: { from: "heroes", size } },
    ...more,
  };
}

export function fileOf(scenario) {
  return scenarioFile(scenario, GAMES);
}

/** The results of a scenario's matchups, played in this thread. */
export async function resultsOf(scenario, fights) {
  const setup = setupOf(scenario);
  const batches = scenario.matchups.map((matchup) => ({
    matchup,
    tally: tallyOf(scenario, matchup.a, matchup.b, fights),
  }));
  const folder = reportFolder(folderWith(), setup, []);
  return folder.fill(undefined, () => publish(setup, batches, folder, {}));
}

export function teamsOf(heroes, size) {
  if (size === 0) return [[]];
  return heroes.flatMap((hero, i) => teamsOf(heroes.slice(i + 1), size - 1).map((rest) => [hero, ...rest]));
}

/** How many standard errors an estimate lies from the truth. */
export function errorsOff({ value, low, high }, truth) {
  return Math.abs(value - truth) / ((high - low) / 2 / 1.96);
}
