import { ParseError } from "../../../text/wording.js";
import { CLOCK } from "../../read/grammar.js";
import { isSet, type Part } from "../../read/part.js";
import type { Clock } from "../../tree/game.js";
import { constant, SELF, type Term } from "../../tree/terms.js";
import { type Context, OWN_MOVE, scopeOf } from "./frame.js";

const NEEDS_CLOCK = "only a game with a clock has this; give it one, as in turns: { clock: { recovery: 1s } }";

export function requireClock({ checker }: Context): void {
  if (!checker.declared.turns.clock) throw new ParseError(NEEDS_CLOCK);
}

export function checkClock(context: Context): Clock | undefined {
  const { checker } = context;
  const { turns, statuses, resources, triggers, everyField, map } = checker.declared;
  if (turns.clock === undefined) {
    const timed = [
      ...statuses.flatMap(({ has }) => [has.lasts, has.every, has.tick]),
      ...resources.map(({ has }) => has.perSecond),
      ...everyField.flatMap(({ type, part }) => (type === "time" ? part : [])),
    ];
    for (const part of timed) part?.reject(NEEDS_CLOCK);
    return undefined;
  }
  for (const [key, part] of Object.entries(turns))
    if (key !== "clock") part.reject("turns go by a clock or in another way, and this is not for a clock");
  for (const { has } of statuses) {
    if (!has.every) has.tick?.reject("say how often it ticks, as in every: 1s");
    if (!has.tick) has.every?.reject("say what it does each time, as in tick: [harm: 1]");
  }
  for (const part of [triggers.downTurn, ...statuses.map(({ has }) => has.downTurn)])
    part?.reject("on a clock one who is out has no turns; in onGoingOut, write steps to do after a time");
  const has = turns.clock.keys(CLOCK);
  if (!has.recovery)
    turns.clock.reject("say how long a fighter takes to be ready again, as in recovery: 1s / attackSpeed");
  if (!map) has.stride?.reject("only a game with a map has this");
  const cooldown = checker.declared.moveField("cooldown");
  if (!cooldown) has.cooldown?.reject("declare the field under moves first, as in cooldown: 0s");
  const ofMove = scopeOf(context, OWN_MOVE, false);
  const time = (part: Part | undefined, scope = ofMove): Term | undefined =>
    part?.attempt(() => checker.time(part, scope));
  return {
    first: time(has.first, scopeOf(context, { self: SELF })),
    cast: time(has.cast),
    recovery: time(has.recovery) ?? constant(1),
    cooldown: time(has.cooldown ?? (cooldown && turns.clock.piece("move.cooldown"))),
    stride: time(has.stride, scopeOf(context, { self: SELF }, false)),
    retargets: isSet(has.retarget),
    fallsTogether: isSet(has.together),
    line: turns.clock.node.place.line ?? 0,
  };
}
