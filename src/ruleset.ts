/** `fairfight/ruleset`: all that a ruleset needs, the built-in ones included. See docs/plugins.md. */
export { z } from "zod";
export type { Figures, Rulebook, Ruleset, SheetContext } from "./engine/definition.js";
export { defineRuleset } from "./engine/definition.js";
export type { Dice } from "./engine/dice.js";
export { eachIn, formula, life, nameIn, whole } from "./engine/fields.js";
export type { Formula } from "./engine/formula.js";
export type { Fight, Fighter, Game, Move } from "./engine/game.js";
