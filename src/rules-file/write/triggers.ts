import type { Trigger } from "../read/grammar.js";
import type { Part } from "../read/part.js";
import type { Context, Frame } from "./frame.js";
import { inOrderGiven } from "./statuses/order-given.js";
import { type HeldStatus, heldStatus } from "./statuses/state.js";

type Setting = Omit<Frame, "locals"> & Partial<Pick<Frame, "locals">>;

/** These belong to a fighter's time in the fight, so that none begins once it is out. */
const WHILE_IN: readonly Trigger[] = ["fightStart", "roundStart", "turnStart", "turnEnd"];

/** Writes steps that `stop` leaves. */
export function writeBlock(context: Context, steps: Part, setting: Setting, mayBeHalted = false): boolean {
  const { program } = context.writer;
  const label = program.name();
  let mayHalt = false;
  program.block(`${label}:`, () => {
    const frame = { locals: [], ...setting, stop: `break ${label};`, loop: undefined };
    mayHalt = context.steps(context, steps, frame, mayBeHalted);
  });
  return mayHalt;
}

/** The first list of steps that is written for a trigger, if any is. */
export function stepsOf({ writer: { declared } }: Context, trigger: Trigger): Part | undefined {
  const ofEveryone = (declared.triggers as Partial<Record<Trigger, Part>>)[trigger];
  return declared.statuses.find(({ has }) => has[trigger])?.has[trigger] ?? ofEveryone;
}

export function writeStatusTrigger(context: Context, held: HeldStatus, trigger: Trigger, setting: Setting): void {
  const steps = held.status.has[trigger];
  if (steps) writeBlock(context, steps, { ...setting, held, source: held.status.name, isTriggered: true }, true);
}

/** The steps of the fighter's statuses, and then those of every fighter. See `inOrderGiven` for `lastGiving`. */
export function writeTrigger(context: Context, trigger: Trigger, setting: Setting, lastGiving?: string): void {
  const { program, declared } = context.writer;
  const { self } = setting;
  const begin = (write: () => void): void =>
    program.block(WHILE_IN.includes(trigger) ? `if (!${self}.isOut)` : "", write);
  inOrderGiven(
    context,
    declared.statuses.filter(({ has }) => has[trigger]),
    self,
    (status) => begin(() => writeStatusTrigger(context, heldStatus(context, status, self), trigger, setting)),
    lastGiving,
  );
  const steps = (declared.triggers as Partial<Record<Trigger, Part>>)[trigger];
  if (steps) begin(() => writeBlock(context, steps, { ...setting, source: trigger, isTriggered: true }, true));
}
