import { defineRuleset } from "fairfight/ruleset";
import { diceCount, EFFECTS, resolve } from "./attack.js";
import { rollCharacter } from "./creation.js";
import { figures, moveFigures } from "./figures.js";
import { EVENTS, isHelpless, SITUATIONAL, type State, stanceOf, THE_ROLL } from "./game.js";
import { expectedDamage } from "./greedy.js";
import { initiative, reward, STEERING, turn } from "./resolver.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";

/** Critical Beatdown, by Invisible Ink Graphics. docs/reference/rulesets/critical-beatdown.md lists our rulings. */
export default defineRuleset({
  apiVersion: 1,
  archetype,
  rules,
  tables,
  sheet: sheetOf,
  moves: (sheet) => sheet.moves,
  state: (): State => ({ held: false, down: false, injuries: 0, penalty: 0, actions: 0, opening: false }),
  prepare: (move, _attacker, target) => target.defenses[move.defendedBy],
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
    situation: stanceOf,
  },
  order: {
    roll: THE_ROLL,
    initiative,
    tieBreak: ({ sheet }) => sheet.initiative,
    eachRound: (settings) => settings.initiative === "each-round",
  },
  tabledAttack: {
    resolve,
    stance: stanceOf,
    effects: EFFECTS,
    sides: 6,
    diceCount,
    situational: SITUATIONAL,
    steering: STEERING,
  },
  turn,
  fightEnd: reward,
});
