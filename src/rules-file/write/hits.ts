import type { Fighter } from "../../engine/api/game.js";
import { quantity } from "../../engine/expression/values.js";
import { LIMITS } from "../../limits.js";
import { grouped, ParseError } from "../../text/wording.js";
import type { Trigger } from "../read/grammar.js";
import { type Context, deeper, type Local } from "./frame.js";
import { writeEnd, writeEndings } from "./statuses/endings.js";
import { inOrderGiven } from "./statuses/order-given.js";
import { stepsOf, writeTrigger } from "./triggers.js";

/** Lets the fighter's shields take what they can of the variable `damage`, the oldest first. */
export function absorb(context: Context, fighter: string, damage: string): void {
  const { writer, names } = context;
  const { program, declared } = writer;
  const shields = declared.statuses.filter(({ has }) => has.absorbs);
  if (shields.length === 0) return;
  const routine = writer.routine("absorb", "self, fight, damage", () => {
    inOrderGiven(context, shields, "self", (status) => {
      const left = names.status(status, "self", "amount");
      program.add("if (damage === 0) return 0;");
      const taken = program.hold(`Math.min(damage, ${left})`);
      program.add(`damage -= ${taken}; ${left} -= ${taken};`);
      writer.tell(({ name }: Fighter, amount: number) => `${name}'s ${status.name} takes ${amount}`, "self", taken);
      program.block(`if (${left} === 0)`, () => {
        writeEnd(context, status, "self");
        writeEndings(context, "self");
      });
    });
    program.add("return damage;");
  });
  program.add(`${damage} = ${routine}(${fighter}, fight, ${damage});`);
}

/** In the triggers of a hit, each fighter is `self` to its own, and `target` to the other's. */
function ofHit(context: Context, trigger: Trigger, self: "self" | "target", locals: Local[]): void {
  const target = self === "self" ? "target" : "self";
  const setting = { self, target, move: "move", ownsMove: self === "self", needsTo: true, locals };
  writeTrigger(context, trigger, { ...setting, halt: `${self}.isOut` });
}

/** Writes a trigger that knows the variable `damage`, and gives what it has made of that. */
function withDamage(context: Context, trigger: Trigger, self: "self" | "target"): Local {
  const { writer, names } = context;
  const local: Local = { name: "damage", value: quantity(writer.program.hold("damage"), true) };
  ofHit(context, trigger, self, [local]);
  const steps = stepsOf(context, trigger);
  if (steps && local.isRead && names.readersOf(self).some(([name]) => name.toLowerCase() === "damage"))
    writer.warn(steps, "damage is the hit's here; for the fighter's own write self.damage, or give that another name");
  return local;
}

function beforeTheHit(context: Context, trigger: Trigger, self: "self" | "target"): void {
  const { writer } = context;
  const { program } = writer;
  const part = stepsOf(context, trigger);
  if (part === undefined) return;
  program.block("if (!target.isOut)", () => {
    const { value } = withDamage(context, trigger, self);
    part.attempt(() =>
      writer.at(part, () => {
        if (value?.type !== "number" || !value.isWhole)
          throw new ParseError(
            `${trigger} may leave damage a fraction; put what it is set to in round(), floor() or ceil()`,
          );
        const message = (shown: unknown): string =>
          `damage comes to ${shown}, over the limit of ${grouped(LIMITS.damage)}`;
        program.failIf(`!(${value.code} <= ${LIMITS.damage})`, message, value.code);
        program.add(`damage = Math.max(0, ${value.code}) | 0;`);
      }),
    );
  });
}

function afterTheHit(context: Context, trigger: Trigger, self: "self" | "target"): void {
  withDamage(context, trigger, self).unreadChange?.reject(
    `the hit has been dealt by ${trigger}, so this changes nothing; change damage in beforeHit or beforeBeingHit`,
  );
}

function killRoutine(context: Context): string {
  return context.writer.routine("kill", "self, target, move, fight, damage", () =>
    afterTheHit(context, "onKill", "self"),
  );
}

/** The code for the hit that took a fighter's last life while nobody could fall. */
function lastHit({ writer }: Context, fighter: string): Record<"by" | "move" | "damage", string> {
  const field = (what: string, start: unknown): string =>
    `${fighter}.state.${writer.stateKey(`last hit ${what}`, () => start)}`;
  return { by: field("by", undefined), move: field("move", undefined), damage: field("damage", 0) };
}

/** For damage that is no hit, and so makes no kill. */
export function forgetLastHit(context: Context, fighter: string): void {
  if (stepsOf(context, "onKill"))
    context.writer.program.add(`if (${fighter}.life > 0) ${lastHit(context, fighter).by} = undefined;`);
}

/** Ends a `together`. */
export function fallRoutine(context: Context): string {
  const { program } = context.writer;
  return program.define("fight", () =>
    deeper(context, true, () => program.add(`fight.moment.endTogether(${lateKillRoutine(context)});`)),
  );
}

/** Runs `onKill` for a fighter who has fallen at the end of a `together`. */
function lateKillRoutine(context: Context): string | undefined {
  if (!stepsOf(context, "onKill")) return undefined;
  return context.writer.routine("late kill", "fallen, fight", () => {
    const { program } = context.writer;
    const { by, move, damage } = lastHit(context, "fallen");
    program.add(`const killer = ${by}; ${by} = undefined;`);
    program.add(`if (killer && fallen.isOut) ${killRoutine(context)}(killer, fallen, ${move}, fight, ${damage});`);
  });
}

/** With a `source`, the hit is reported under that name, and credited to `by`. */
export function hitRoutine(context: Context): string {
  const { writer } = context;
  const { program, declared } = writer;
  return writer.routine("hit", "self, target, move, fight, damage, source, by", () => {
    beforeTheHit(context, "beforeHit", "self");
    // A hit lands even if the defender's answer has just put the attacker out, and then both may fall.
    const mayBeAnswered =
      stepsOf(context, "beforeBeingHit") !== undefined || declared.statuses.some(({ has }) => has.absorbs && has.onEnd);
    if (mayBeAnswered) program.add("fight.moment.holdWinner();");
    beforeTheHit(context, "beforeBeingHit", "target");
    program.block("if (!target.isOut)", () => absorb(context, "target", "damage"));
    program.add("const lands = !target.isOut, hadLife = target.life > 0;");
    program.block("if (lands)", () => {
      writer.tell(
        ({ name }: Fighter, amount: number) => (amount > 0 ? undefined : `${name} loses no life`),
        "target",
        "damage",
      );
      program.add(
        "if (source === undefined) fight.deal(move, target, damage); else fight.harm(source, target, damage, by);",
      );
    });
    if (mayBeAnswered) program.add("fight.moment.releaseWinner();");
    program.add("if (!lands) return; const isKill = target.isOut;");
    const hasKill = stepsOf(context, "onKill") !== undefined;
    if (hasKill) {
      const last = lastHit(context, "target");
      program.block("if (hadLife && !isKill && target.life === 0)", () =>
        program.add(`${last.by} = self; ${last.move} = move; ${last.damage} = damage;`),
      );
    }
    afterTheHit(context, "onHit", "self");
    program.block("if (!target.isOut)", () => afterTheHit(context, "onBeingHit", "target"));
    if (hasKill) program.add(`if (isKill) ${killRoutine(context)}(self, target, move, fight, damage);`);
  });
}

export function missRoutine(context: Context): string {
  const { writer } = context;
  return writer.routine("miss", "self, target, move, fight", () => {
    writer.tell((self: Fighter, target: Fighter) => `${self.name} misses ${target.name}`, "self", "target");
    writer.program.add("fight.deal(move, target, 0);");
    ofHit(context, "onMiss", "self", []);
    ofHit(context, "onBeingMissed", "target", []);
  });
}
