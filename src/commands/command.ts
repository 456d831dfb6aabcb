import type { ArgumentsCamelCase, Argv } from "yargs";
import { reserveOutput } from "../output/terminal/terminal.js";

export const EXIT = { done: 0, unsatisfied: 1, badInput: 2, failure: 3, interrupted: 130 } as const;

export interface Command {
  /** Such as "run <scenario>". */
  readonly usage: string;
  addTo(parser: Argv): Argv;
}

/** `act` imports what it needs when it is called, so that no command pays for another's packages. */
export function command<Arguments>(
  usage: string,
  describe: string,
  options: (parser: Argv) => Argv<Arguments>,
  act: (args: ArgumentsCamelCase<Arguments>) => Promise<void>,
): Command {
  const handler = (args: ArgumentsCamelCase<Arguments>): Promise<void> => {
    reserveOutput();
    return act(args);
  };
  return { usage, addTo: (parser) => parser.command(usage, describe, options, handler) };
}
