import type { Fighter } from "../../engine/api/game.js";
import { counted } from "../../text/wording.js";
import type { Status } from "../read/declarations.js";
import { isSet, type Part } from "../read/part.js";
import { type Context, SELF_HALTS, scopeOf } from "./frame.js";
import { writeStatusTrigger } from "./triggers.js";
import { turnState } from "./turn-state.js";

/** Stands for a number that a `give` step leaves to the status. */
export const NOT_GIVEN = "-1";
/** The turns of a status that lasts until it is removed. They are never counted off. */
export const LASTING = 1_000_000_000;

const COUNTDOWNS = ["turnEnd", "turnStart", "roundStart"] as const;

function countdownOf({ has: { countdown } }: Status): (typeof COUNTDOWNS)[number] {
  return countdown?.attempt(() => countdown.oneOf(COUNTDOWNS)) ?? "turnEnd";
}

export function giveRoutine(context: Context, status: Status): string {
  const { writer, names } = context;
  const { program } = writer;
  const { has, mostStacks } = status;
  return writer.routine(`give ${status.key}`, "self, target, fight, turns, stacks, amount", () => {
    const of = (what: "turns" | "stacks" | "amount" | "source"): string => names.status(status, "target", what);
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
    // The end of the turn in which it is given does not count against it.
    const spare = countdownOf(status) === "turnEnd" ? turnState(writer, "target").isActing : "0";
    program.add(`${of("turns")} = turns === ${LASTING} ? turns : turns + ${spare};`);
    if (mostStacks > 1)
      program.add(`${of("stacks")} = Math.min(${mostStacks}, ${of("stacks")} + Math.max(1, stacks));`);
    if (has.absorbs || has.amount) program.add(`${of("amount")} = amount;`);
    noteChange(context, status, "target");
    if (needsSource(status)) program.add(`${of("source")} = self;`);

    const line = ({ name }: Fighter, turns: number, stacks: number, amount: number): string => {
      const details = [
        stacks > 1 && `${stacks} stacks`,
        amount > 0 && `of ${amount}`,
        turns < LASTING && `for ${counted(turns, "turn")}`,
      ];
      return [`${name} has ${status.name}`, ...details.filter(Boolean)].join(", ").replace(", of", " of");
    };
    writer.tell(line, "target", "turns", names.stacks(status, "target").code, "amount");
    writeStatusTrigger(context, status, "onGiven", { self: "target", halt: "fight.over || target.isOut" });
  });
}

/** Tells the engine if the fighter's speed may have changed with the status. */
export function noteChange({ writer, pacing }: Context, status: Status, fighter: string): void {
  if (pacing?.has(status)) writer.program.add(`fight.shiftGauge(${fighter}, 0);`);
}

/** Only a status with steps or changes can ask who gave it. */
function needsSource({ has }: Status): boolean {
  return Object.keys(has).some((key) => /Start$|End$|^on|^before|^downTurn|^change/.test(key));
}

function clear({ names, writer }: Context, status: Status, what: readonly ("turns" | "stacks" | "amount")[]): void {
  const isKept = { turns: true, stacks: status.mostStacks > 1, amount: status.has.amount ?? status.has.absorbs };
  for (const each of what) if (isKept[each]) writer.program.add(`${names.status(status, "self", each)} = 0;`);
}

export function endRoutine(context: Context, status: Status): string {
  const { writer, names } = context;
  return writer.routine(`end ${status.key}`, "self, fight", () => {
    writer.tell(({ name }: Fighter) => `${name}'s ${status.name} ends`, "self");
    clear(context, status, ["turns"]);
    noteChange(context, status, "self");
    writeStatusTrigger(context, status, "onEnd", { self: "self", halt: SELF_HALTS });
    // Its last steps could still read its stacks, and may have given it again.
    writer.program.block(`if (${names.status(status, "self", "turns")} === 0)`, () =>
      clear(context, status, ["stacks", "amount"]),
    );
  });
}

/** Counts a turn off each of the statuses of `self` that count down at this moment. */
export function countDown(context: Context, moment: (typeof COUNTDOWNS)[number]): void {
  const { writer, names } = context;
  for (const status of writer.declared.statuses.filter((each) => countdownOf(each) === moment)) {
    const turns = names.status(status, "self", "turns");
    writer.program.add(
      `if (${turns} > 0 && ${turns} < ${LASTING} && --${turns} === 0) ${endRoutine(context, status)}(self, fight);`,
    );
  }
}

/** A fighter that goes out loses its statuses, with no steps of theirs. */
export function loseStatuses(context: Context): void {
  for (const status of context.writer.declared.statuses)
    if (!isSet(status.has.keptWhenOut)) clear(context, status, ["turns", "stacks", "amount"]);
}

/** Writes `body` for the first status of `self` that costs it its turn. */
export function ifLosesTurn({ writer, names }: Context, body: (status: Status) => void): void {
  for (const status of writer.declared.statuses.filter(({ has }) => isSet(has.losesTurn))) {
    writer.program.block(`if (${names.status(status, "self", "turns")} > 0)`, () => body(status));
    writer.program.add("else");
  }
}
