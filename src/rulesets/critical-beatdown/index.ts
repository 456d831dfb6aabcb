import { defineRuleset } from "fairfight/ruleset";
import { rollCharacter } from "./creation.js";
import { figures, moveFigures } from "./figures.js";
import { EVENTS, isHelpless, type State } from "./game.js";
import { expectedDamage } from "./greedy.js";
import { pairingOf } from "./pairing.js";
import { initiative, reward, turn } from "./resolver.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";

/** Critical Beatdown, by Invisible Ink Graphics. docs/rulesets/critical-beatdown.md lists our rulings. */
export default defineRuleset({
  apiVersion: 1,
  archetype,
  rules,
  tables,
  sheet: sheetOf,
  moves: (sheet) => sheet.moves,
  state: (): State => ({ down: false, held: false, injuries: 0, penalty: 0, actions: 0, opening: false }),
  prepare: pairingOf,
  figures,
  moveFigures,
  build: rollCharacter,
  events: EVENTS,
  amounts: ["credits"],
  variables: {
    down: ({ state }) => state.down,
    held: ({ state }) => state.held,
    helpless: isHelpless,
    injuries: ({ state }) => state.injuries,
  },
  tactics: {
    variables: { actions: ({ state }) => state.actions, opening: ({ state }) => state.opening },
    worth: expectedDamage,
  },
  order: {
    initiative,
    tieBreak: ({ sheet }) => sheet.initiative,
    eachRound: (settings) => settings.initiative === "each-round",
  },
  turn,
  fightEnd: reward,
});
