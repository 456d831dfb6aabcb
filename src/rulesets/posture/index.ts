import { defineRuleset } from "fairfight/ruleset";
import { figures, moveFigures } from "./figures.js";
import { canParry, canReact, DEFENSES, EVENTS, freshState, incoming, isStaggered } from "./game.js";
import { defenseSituation, defenseWorth, expectedDamage } from "./greedy.js";
import { pairingOf } from "./pairing.js";
import { initiative, turn } from "./resolver.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";

/** A parry, block and dodge system built on Posture. docs/reference/rulesets/posture.md lists our rulings. */
export default defineRuleset({
  apiVersion: 1,
  archetype,
  rules,
  tables,
  sheet: sheetOf,
  moves: (sheet) => sheet.moves,
  state: freshState,
  prepare: pairingOf,
  figures,
  moveFigures,
  events: EVENTS,
  amounts: ["postureDamage"],
  variables: {
    posture: ({ state }) => state.posture,
    reactions: ({ state }) => state.reactions,
    staggered: isStaggered,
    bracing: ({ state }) => state.bracing,
    burning: ({ state }) => state.burningTurns > 0,
    chilled: ({ state }) => state.chillTurns > 0,
  },
  tactics: {
    variables: { counter: ({ state }) => state.counter },
    legal: (move, { state }) => !(state.counter && move.sheet.ranged),
    worth: expectedDamage,
  },
  defense: {
    choices: DEFENSES,
    variables: {
      counter: (_defender, { state }) => state.counter,
      attackThrow: (_defender, { state }) => state.attackThrow,
    },
    legal: (defense, defender, attacker) =>
      defense === "parry" ? canParry(defender, incoming(attacker), attacker) : defense === "none" || canReact(defender),
    worth: defenseWorth,
    situation: defenseSituation,
  },
  order: { initiative },
  turn,
});
