import type { Fighter } from "../../../engine/api/game.js";
import type { Status } from "../../read/declarations.js";
import { isSet } from "../../read/part.js";
import type { Context } from "../frame.js";
import { writeStatusTrigger } from "../triggers.js";
import { turnState } from "../turn-state.js";
import { type COUNTDOWNS, countdownOf, LASTING, noteChange } from "./giving.js";
import { givings, inOrder, isOrdered } from "./order-given.js";
import { hasSteps, heldStatus, keepsAmount, sharesOf } from "./state.js";

// Statuses that end at one moment all end first, and only then run their `onEnd` steps.

/** What those steps can still read of a status. */
const REMAINS = ["stacks", "amount", "source", "credit", "doer"] as const;

/** The code for what is kept of a status between its end and its `onEnd`. Its `order` is 0 at all other times. */
function remains({ writer }: Context, { key }: Status, what: (typeof REMAINS)[number] | "order"): string {
  const start = what === "order" || what === "stacks" || what === "amount" ? undefined : () => undefined;
  return `self.state.${writer.stateKey(`${key} ended ${what}`, start)}`;
}

function clear({ names, writer }: Context, status: Status): void {
  const kept = { turns: true, stacks: status.mostStacks > 1, amount: keepsAmount(status) };
  for (const what of ["turns", "stacks", "amount"] as const)
    if (kept[what]) writer.program.add(`${names.status(status, "self", what)} = 0;`);
}

/** Ends a status that the fighter has. `writeEndings` must follow. */
export function writeEnd(context: Context, status: Status, fighter: string): void {
  const { writer, names } = context;
  const { program, declared } = writer;
  const routine = writer.routine(`end ${status.key}`, "self, fight", () => {
    writer.tell(({ name }: Fighter) => `${name}'s ${status.name} ends`, "self");
    if (status.has.onEnd) {
      const order = remains(context, status, "order");
      program.block(`if (${order} > 0)`, () => writeEndings(context, "self"));
      const held = heldStatus(context, status, "self");
      for (const what of REMAINS) program.add(`${remains(context, status, what)} = ${held[what]()};`);
      program.add(`${order} = ${isOrdered(declared, status) ? names.status(status, "self", "order") : 1};`);
    }
    clear(context, status);
    noteChange(context, status, "self");
  });
  program.add(`${routine}(${fighter}, fight);`);
}

/** Runs the `onEnd` steps of the fighter's statuses that have just ended, in the order in which they were given. */
export function endingsRoutine(context: Context): string | undefined {
  const { writer, names } = context;
  const { program, declared } = writer;
  const statuses = declared.statuses.filter(({ has }) => has.onEnd);
  if (statuses.length === 0) return undefined;
  return writer.routine("endings", "self, fight", () => {
    const turns = statuses.map((status) => {
      const order = program.hold(remains(context, status, "order"));
      program.add(`${remains(context, status, "order")} = 0;`);
      const [stacks, amount, source, credit, doer] = REMAINS.map((what) => {
        const code = program.hold(remains(context, status, what));
        return (): string => code;
      });
      // Giving it again starts its shares anew.
      const isRenewed = `${names.status(status, "self", "turns")} > 0`;
      const shared = (): string => `(${isRenewed} ? ${credit()} : ${doer()})`;
      const held = { status, stacks, amount, source, credit, doer: shared };
      const write = (): void => writeStatusTrigger(context, held, "onEnd", { self: "self", halt: "self.isOut" });
      return { isDue: "true", order: () => order, write };
    });
    inOrder(context, turns, statuses.length > 1 || isOrdered(declared, statuses[0]) ? givings(context, "self") : "1");
  });
}

export function writeEndings(context: Context, fighter: string): void {
  const routine = endingsRoutine(context);
  if (routine) context.writer.program.add(`${routine}(${fighter}, fight);`);
}

/** Ends the status, or takes off some of its stacks. `writeEndings` must follow. */
export function writeRemoval(context: Context, status: Status, fighter: string, stacks: string | undefined): void {
  const { writer, names } = context;
  const { program } = writer;
  const held = names.stacks(status, fighter).code;
  if (stacks !== undefined) {
    program.block(`if (${held} > ${stacks})`, () => {
      if (status.mostStacks > 1) program.add(`${held} -= ${stacks};`);
      if (status.mostStacks > 1 && hasSteps(status)) {
        const isShared = names.status(status, fighter, "is shared");
        program.add(`if (${isShared} === 1) ${sharesOf(context, status, fighter)}.keep(${held});`);
      }
      noteChange(context, status, fighter);
    });
    program.add("else");
  }
  program.block(`if (${held} > 0)`, () => writeEnd(context, status, fighter));
}

/** Counts a turn off each status of `self` that counts down at this moment. Says whether `writeEndings` must follow. */
export function countDown(context: Context, moment: (typeof COUNTDOWNS)[number]): boolean {
  const { writer, names } = context;
  const statuses = writer.declared.statuses.filter((each) => countdownOf(each) === moment);
  for (const status of statuses) {
    const turns = names.status(status, "self", "turns");
    const counts =
      moment === "turnEnd"
        ? `${names.status(status, "self", "spared turn")} !== ${turnState(writer, "self").done}`
        : true;
    writer.program.block(`if (${turns} > 0 && ${turns} < ${LASTING} && ${counts})`, () => {
      writer.program.add(`if (${turns} > 1) ${turns}--; else`);
      writeEnd(context, status, "self");
    });
  }
  return statuses.some(({ has }) => has.onEnd);
}

/** A fighter that goes out loses its statuses, with no steps of theirs. */
export function loseStatuses(context: Context): void {
  for (const status of context.writer.declared.statuses) if (!isSet(status.has.keptWhenOut)) clear(context, status);
}
