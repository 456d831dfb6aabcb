import type { Fighter } from "../../../engine/api/game.js";
import { counted } from "../../../text/wording.js";
import type { Status } from "../../read/declarations.js";
import { isSet, type Part } from "../../read/part.js";
import { type Context, scopeOf } from "../frame.js";
import { writeStatusTrigger } from "../triggers.js";
import { turnState } from "../turn-state.js";
import { givings, isOrdered } from "./order-given.js";
import { hasSteps, heldStatus, isSharable, keepsAmount, sharesOf } from "./state.js";

/** Stands for a number that a `give` step leaves to the status. */
export const NOT_GIVEN = "-1";
/** The turns of a status that lasts until it is removed. They are never counted off. */
export const LASTING = 1_000_000_000;

export const COUNTDOWNS = ["turnEnd", "turnStart", "roundStart"] as const;

export function countdownOf({ has: { countdown } }: Status): (typeof COUNTDOWNS)[number] {
  return countdown?.attempt(() => countdown.oneOf(COUNTDOWNS)) ?? "turnEnd";
}

/** `self` gives it, and `credit` is whose doing that is. */
export function giveRoutine(context: Context, status: Status): string {
  const { writer, names } = context;
  const { program } = writer;
  const { has, mostStacks } = status;
  return writer.routine(`give ${status.key}`, "self, credit, target, fight, turns, stacks, amount", () => {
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
    program.add(`${of("turns")} = turns;`);
    if (countdownOf(status) === "turnEnd") {
      const { done, isActing } = turnState(writer, "target");
      program.add(`${of("spared turn")} = ${isActing} === 1 ? ${done} + 1 : 0;`);
    }
    if (isSharable(status)) share(context, status);
    if (mostStacks > 1)
      program.add(`${of("stacks")} = Math.min(${mostStacks}, ${of("stacks")} + Math.max(1, stacks));`);
    if (keepsAmount(status)) program.add(`${of("amount")} = amount;`);
    noteChange(context, status, "target");
    if (hasSteps(status) || has.change) program.add(`${of("source")} = self;`);
    if (hasSteps(status)) program.add(`${of("credit")} = credit;`);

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

/** Notes the new stacks' giver. Shares are kept only once there is a second one. */
function share(context: Context, status: Status): void {
  const { program } = context.writer;
  const [stacks, credit, isShared] = (["stacks", "credit", "is shared"] as const).map((what) =>
    context.names.status(status, "target", what),
  );
  program.add(`if (${stacks} === 0) ${isShared} = 0;`);
  program.block(`else if (${isShared} === 1 || ${credit} !== credit)`, () => {
    const shares = program.hold(sharesOf(context, status, "target"));
    program.add(`if (${isShared} === 0) ${shares}.begin(${credit}, ${stacks});`);
    program.add(`${isShared} = 1; ${shares}.add(credit, Math.max(1, stacks)); ${shares}.keep(${status.mostStacks});`);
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
