/** `fairfight/ruleset`: all that a plug-in needs. See docs/reference/plugins.md. */
export { z } from "zod";
export type { Aim, Figures, Rulebook, Ruleset, SheetContext } from "./engine/api/definition.js";
export { defineRuleset } from "./engine/api/definition.js";
export { eachIn, formula, life, nameIn, whole } from "./engine/api/fields.js";
export type { Fight, Fighter, Game, Move } from "./engine/api/game.js";
export type { Dice } from "./engine/dice/dice.js";
export type { Formula } from "./engine/expression/formula.js";
