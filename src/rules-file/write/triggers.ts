import type { Status } from "../read/declarations.js";
import type { Trigger } from "../read/grammar.js";
import type { Part } from "../read/part.js";
import type { Context, Frame } from "./frame.js";

type Setting = Omit<Frame, "locals"> & Partial<Pick<Frame, "locals">>;

/** Writes steps that `stop` leaves. */
export function writeBlock(context: Context, steps: Part, setting: Setting, mayBeHalted = false): boolean {
  const { program } = context.writer;
  const stop = program.name();
  let mayHalt = false;
  program.block(`${stop}:`, () => {
    mayHalt = context.steps(context, steps, { locals: [], ...setting, stop, loop: undefined }, mayBeHalted);
  });
  return mayHalt;
}

export function hasTrigger({ writer: { declared } }: Context, trigger: Trigger): boolean {
  return trigger in declared.triggers || declared.statuses.some(({ has }) => has[trigger]);
}

export function writeStatusTrigger(context: Context, status: Status, trigger: Trigger, setting: Setting): void {
  const steps = status.has[trigger];
  if (steps) writeBlock(context, steps, { ...setting, status, source: status.name, isTriggered: true }, true);
}

/** The steps of each status that the fighter has, in the order declared, and then those of every fighter. */
export function writeTrigger(context: Context, trigger: Trigger, setting: Setting): void {
  const { writer, names } = context;
  const { statuses, triggers } = writer.declared;
  for (const status of statuses.filter(({ has }) => has[trigger])) {
    writer.program.block(`if (${names.status(status, setting.self, "turns")} > 0)`, () =>
      writeStatusTrigger(context, status, trigger, setting),
    );
  }
  const steps = (triggers as Partial<Record<Trigger, Part>>)[trigger];
  if (steps) writeBlock(context, steps, { ...setting, source: trigger, isTriggered: true }, true);
}
