import { defineRuleset } from "fairfight/ruleset";
import { goesOut } from "./effects.js";
import { figures, moveFigures } from "./figures.js";
import { Forecast } from "./forecast.js";
import { AMOUNTS, canDodge, DEFENSES, EVENTS, freshState, gapBetween } from "./game.js";
import { attackWorth, defenseSituation, defenseWorth } from "./greedy.js";
import { initiativeRoll } from "./rolls.js";
import { fightStart, roundStart } from "./round.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";
import { isLegal, turn } from "./turn.js";

/** Weapons of the Gods. Its damage, turns and movement are our rulings: see docs/reference/rulesets/weapons-of-the-gods.md. */
export default defineRuleset({
  apiVersion: 1,
  archetype,
  rules,
  tables,
  sheet: sheetOf,
  moves: (sheet) => sheet.moves,
  state: freshState,
  prepare: () => new Forecast(),
  figures,
  moveFigures,
  events: EVENTS,
  amounts: AMOUNTS,
  variables: {
    chi: ({ state }) => state.chi + state.jade,
    prone: ({ state }) => state.prone,
    disarmed: ({ state }) => state.disarmed,
    bound: ({ state }) => state.bound > 0,
    grappled: ({ state }) => state.grappler !== undefined,
    maimed: ({ state }) => state.maimed,
    disoriented: ({ state }) => state.disoriented > 0,
    embarrassed: ({ state }) => state.embarrassed || state.embarrassedNext,
    blind: ({ state }) => state.blind > 0,
    burning: ({ state }) => state.burning > 0,
    poisoned: ({ state }) => state.poisoned > 0,
  },
  tactics: { variables: { gap: gapBetween }, legal: isLegal, worth: attackWorth },
  defense: {
    choices: DEFENSES,
    variables: { gap: gapBetween },
    legal: (defense, defender) => defense === "block" || canDodge(defender),
    worth: defenseWorth,
    situation: defenseSituation,
  },
  order: { initiative: initiativeRoll, eachRound: true },
  fightStart,
  roundStart,
  turn,
  goesOut,
});
