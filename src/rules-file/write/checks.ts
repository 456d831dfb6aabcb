import { parseFormula } from "../../engine/expression/parse-formula.js";
import type { Sheets } from "../sheets.js";
import type { Context } from "./frame.js";
import { hitRoutine, missRoutine } from "./hits.js";
import { endRoutine, giveRoutine } from "./statuses.js";

/** Writes what no step has called for, so that its mistakes are found too. */
export function checkUnused(context: Context): void {
  const { writer } = context;
  hitRoutine(context);
  missRoutine(context);
  for (const status of writer.declared.statuses) {
    giveRoutine(context, status);
    endRoutine(context, status);
  }
  writer.writePending();
}

/** The mistakes that lie in no one expression or step. */
export function checkRules({ writer }: Context, sheets: Sheets): void {
  const { declared, used } = writer;
  const { root, has, turns, basicMoves, everyField } = declared;
  if (has.apiVersion === undefined) root.reject('has no apiVersion; start it with "apiVersion: 1"');
  else if (has.apiVersion.text !== "1") has.apiVersion.reject("this version of fairfight takes apiVersion: 1");
  if (!has.action && !has.turn && (has.moves || basicMoves.some((move) => !move.has.do)))
    root.reject("has no action, which lists what a move does, such as: action: [damage: d6]");

  for (const key of turns.gauge
    ? (["initiative", "tieBreak", "eachRound", "chooseFirst"] as const)
    : (["full", "ticks"] as const))
    turns[key]?.reject(turns.gauge ? "turns go by a gauge or by rounds, and this is for rounds" : "this needs a gauge");
  if (!turns.initiative && !turns.gauge) turns.tieBreak?.reject("this needs an initiative");

  const diceIn = (data: (name: string) => unknown, fields: typeof everyField): string[] =>
    fields.flatMap((field) =>
      field.type === "dice" && data(field.name) !== undefined ? String(data(field.name)) : [],
    );
  const written = [
    ...everyField.map((field) => ({ part: field.part, texts: diceIn(() => field.default, [field]) })),
    ...basicMoves.map(({ part, data }) => ({ part, texts: diceIn((name) => data[name], [...declared.moveFields]) })),
  ];
  for (const { part, texts } of written)
    part.attempt(() => texts.map((text) => parseFormula(text, [...sheets.diceNames.keys()])));
  for (const { type, part, default: given } of everyField)
    if ((type === "entry" || type === "archetype") && given === "none") part.reject("leave the default out for none");

  // What a step with a mistake would have used is not known.
  if (root.mistakes.length > 0) return;
  for (const { part } of declared.reactions)
    if (!used.has(part)) part.reject("no step offers this reaction; add a react step to the action");
  for (const { part } of declared.formulas) if (!used.has(part)) part.attempt(() => part.expression());
}
