import type { Field } from "../../read/fields.js";
import { MAP_TRIGGERS } from "../../read/grammar.js";
import type { Context } from "./frame.js";
import { stepsOf } from "./triggers.js";

/** The mistakes that lie in no one expression or step. */
export function checkWholeFile(context: Context): void {
  const { declared, used } = context.checker;
  const { root, has, turns, basicMoves, everyField } = declared;
  if (has.apiVersion === undefined) root.reject('has no apiVersion; start it with "apiVersion: 1"');
  else if (has.apiVersion.text !== "1") has.apiVersion.reject("this version of fairfight takes apiVersion: 1");
  if (!has.action && !has.turn && (has.moves || has.creation || basicMoves.some((move) => !move.has.do)))
    root.reject("has no action, which lists what a move does, such as: action: [damage: d6]");

  for (const key of turns.clock
    ? []
    : turns.gauge
      ? (["before", "initiative", "tieBreak", "eachRound", "chooseFirst"] as const)
      : (["full", "ticks"] as const))
    turns[key]?.reject(turns.gauge ? "turns go by a gauge or by rounds, and this is for rounds" : "this needs a gauge");
  if (!turns.initiative && !turns.gauge && !turns.clock)
    for (const part of [turns.before, turns.tieBreak]) part?.reject("this needs an initiative");
  for (const { type, part, default: given } of everyField)
    if ((type === "entry" || type === "archetype") && given === "none") part.reject("leave the default out for none");

  // What a step with a mistake would have used is not known.
  if (root.mistakes.length > 0) return;
  for (const { name, part } of declared.reactions)
    if (!used.has(part) && name !== "none") part.reject("no step offers this reaction; add a react step to the action");
  for (const { part } of declared.formulas) if (!used.has(part)) part.attempt(() => part.expression());
  warnOfUnused(context);
}

/** A rule that can never come into play is mostly one that the designer forgot to connect. */
function warnOfUnused(context: Context): void {
  const { checker } = context;
  const { declared, used, verbs } = checker;
  const { formulas, procedures, statuses, has } = declared;
  const ours = ["aim", "cooldown", "uses"].map((name) => declared.moveField(name));
  const given = (fields: readonly Field[]): Field[] =>
    fields.filter((field) => !field.isHanded && !ours.includes(field));
  const unused = [
    [formulas, "this formula is never used, so it changes nothing and its names are not checked"],
    [procedures, "this procedure is never used, so it changes nothing and is not checked; run it with do:"],
    [statuses, "no step gives this status, so it changes nothing"],
    [
      // A scenario's defense lists can read them too.
      declared.reactions.length > 0 && !has.variables ? [] : given(declared.moveFields),
      "no rule reads this field, so it changes nothing; fairfight itself knows only aim, cooldown and uses",
    ],
    [given(declared.settings), "no rule reads this setting, so it changes nothing"],
  ] as const;
  for (const [all, message] of unused) for (const { part } of all) if (!used.has(part)) checker.warn(part, message);
  for (const part of has.events?.items() ?? [])
    if (context.events.get(part.word())?.hasAmount === undefined) checker.warn(part, "no step counts this event");
  if (has.piles && verbs.has("act") && !context.phases.some(({ from }) => from))
    checker.warn(
      has.piles,
      "no act has a from, so no card is ever played; write it like { act: true, from: hand, into: discards }",
    );
  if (!has.bench) stepsOf(context, "onEntering")?.reject("only a game with a bench has this trigger");
  for (const trigger of has.map ? [] : MAP_TRIGGERS)
    stepsOf(context, trigger)?.reject("only a game with a map has this trigger");
  if (has.map && !["walk", "push", "teleport"].some((verb) => verbs.has(verb)))
    checker.warn(has.map, "no step is a walk, so everyone stays where it starts; write a turn like [walk: speed, act]");
  if (has.turn && has.action && !verbs.has("act") && !verbs.has("use"))
    checker.warn(has.turn, "no step is an act, so no move is ever made and the action is never used");
  const needs = [
    ["miss", ["onMiss", "onBeingMissed"]],
    ["hit", ["beforeHit", "beforeBeingHit", "onHit", "onBeingHit", "onKill"]],
  ] as const;
  for (const [verb, triggers] of needs) {
    for (const steps of verbs.has(verb) ? [] : triggers.flatMap((trigger) => stepsOf(context, trigger) ?? []))
      checker.warn(steps, `no move has a ${verb === "hit" ? "damage" : verb} step, so this trigger is never used`);
  }
}
