import { defineRuleset } from "fairfight/ruleset";
import { figures, moveFigures } from "./figures.js";
import { EVENTS, freshState } from "./game.js";
import { expectedDamage } from "./greedy.js";
import { pairingOf } from "./pairing.js";
import { initiative, turn } from "./resolver.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";

/** The Xerakhan forum game: five damage types and hit locations. docs/reference/rulesets/xerakhan.md lists our rulings. */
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
  amounts: ["guardDamage"],
  variables: {
    guard: ({ state }) => state.guard,
    burning: ({ state }) => state.burnTurns > 0,
    stunned: ({ state }) => state.stunTurns > 0,
    weakened: ({ state }) => state.weakenTurns > 0,
  },
  tactics: { worth: expectedDamage },
  order: { initiative },
  turn,
});
