import type { Fighter } from "../../../engine/api/game.js";
import { Shares } from "../../../engine/fight/shares.js";
import { counted } from "../../../text/wording.js";
import type { Status } from "../../read/declarations.js";
import { isSet, type Part } from "../../read/part.js";
import { type Context, scopeOf } from "../frame.js";
import { writeStatusTrigger } from "../triggers.js";
import { turnState } from "../turn-state.js";
import { givings, isOrdered } from "./order-given.js";
import { hasSteps, heldStatus, keepsAmount, sharesOf } from "./state.js";

/** Stands for a number that a `give` step leaves to the status. */
export const NOT_GIVEN = "-1";
/** The turns of a status that lasts until it is removed. They are never counted off. */
export const LASTING = 1_000_000_000;

export const COUNTDOWNS = ["turnEnd", "turnStart", "roundStart"] as const;

export function countdownOf({ has: { countdown } }: Status): (typeof COUNTDOWNS)[number] {
  return countdown?.attempt(() => countdown.oneOf(COUNTDOWNS)) ?? "turnEnd";
}

/** `self` gives it, and `doer` is whose doing that is: a fighter, or shares. */
export function giveRoutine(context: Context, status: Status): string {
  const { writer, names } = context;
  const { program } = writer;
  const { has, mostStacks } = status;
  return writer.routine(`give ${status.key}`, "self, doer, target, fight, turns, stacks, amount", () => {
    const of = (what: Parameters<typeof names.status>[2]): string => names.status(status, "target", what);
    const own = (variable: string, part: Part | undefined, otherwise: number): void =>
      program.block(`if (${variable} === ${NOT_GIVEN})`, () => {
        const value = part?.attempt(() => writer.whole(part, scopeOf(context, { self: "self", target: "target" })));
        program.add(`${variable} = Math.max(0, ${value ?? otherwise});`);
      });
    const { immune } = has;
    if (immune) {
      program.block(`if (${immune.attempt(() => writer.flag(immune, scopeOf(context, { self: "target" })))})`, () => {
        writer.tell(({ name }: Fighter) => `${name} is immune to ${status.name}`, "target");
        program.add("return;");
      });
    }
    if (has.amount && has.absorbs) has.amount.reject("absorbs is the status's amount already; leave one out");
    own("turns", has.turns, LASTING);
    program.add("if (turns === 0 || stacks === 0) return;");
    own("amount", has.absorbs ?? has.amount, 0);
    if (isOrdered(writer.declared, status))
      program.add(`if (${of("turns")} === 0) ${of("order")} = ++${givings(context, "target")};`);
    if (hasSteps(status)) share(context, status);
    program.add(`${of("turns")} = turns;`);
    if (countdownOf(status) === "turnEnd") {
      const { done, isActing } = turnState(writer, "target");
      program.add(`${of("spared turn")} = ${isActing} === 1 ? ${done} + 1 : 0;`);
    }
    if (mostStacks > 1)
      program.add(`${of("stacks")} = Math.min(${mostStacks}, ${of("stacks")} + Math.max(1, stacks));`);
    if (keepsAmount(status)) program.add(`${of("amount")} = amount;`);
    noteChange(context, status, "target");
    if (hasSteps(status) || has.change) program.add(`${of("source")} = self;`);

    const line = ({ name }: Fighter, turns: number, stacks: number, amount: number): string => {
      const details = [
        stacks > 1 && `${stacks} stacks`,
        amount > 0 && `of ${amount}`,
        turns < LASTING && `for ${counted(turns, "turn")}`,
      ];
      return [`${name} has ${status.name}`, ...details.filter(Boolean)].join(", ").replace(", of", " of");
    };
    writer.tell(line, "target", "turns", names.stacks(status, "target").code, "amount");
    const held = heldStatus(context, status, "target");
    writeStatusTrigger(context, held, "onGiven", { self: "target", halt: "target.isOut" });
  });
}

/** Notes whose doing the new stacks are. Shares are kept only while several have a part in them. */
function share(context: Context, status: Status): void {
  const { writer, names } = context;
  const { program } = writer;
  const { mostStacks } = status;
  const [credit, isShared] = (["credit", "is shared"] as const).map((what) => names.status(status, "target", what));
  const [held, given] = [names.stacks(status, "target").code, "Math.max(1, stacks)"].map((code) => program.hold(code));
  const isAlone = `${held} === 0 || ${given} >= ${mostStacks} || (${isShared} === 0 && ${credit} === doer)`;
  program.block(`if (!(doer instanceof ${program.constant(Shares)}) && (${isAlone}))`, () =>
    program.add(`${isShared} = 0; ${credit} = doer;`),
  );
  program.block("else", () => {
    const shares = program.hold(sharesOf(context, status, "target"));
    program.add(`${shares}.give(doer, ${given}, ${mostStacks}, ${held}, ${isShared} === 0 ? ${credit} : undefined);`);
    program.add(`${isShared} = 1; ${credit} = ${shares}.latest;`);
  });
}

/** Tells the engine if the fighter's speed may have changed with the status. */
export function noteChange({ writer, pacing }: Context, status: Status, fighter: string): void {
  if (pacing?.has(status)) writer.program.add(`fight.shiftGauge(${fighter}, 0);`);
}

/** Writes `body` for the first status of `self` that costs it its turn, and then an `else`. */
export function ifLosesTurn({ writer, names }: Context, body: (status: Status) => void): void {
  for (const status of writer.declared.statuses.filter(({ has }) => isSet(has.losesTurn))) {
    writer.program.block(`if (${names.status(status, "self", "turns")} > 0)`, () => body(status));
    writer.program.add("else");
  }
}
