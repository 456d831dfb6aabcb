import type { Declarations, Status } from "../../read/declarations.js";
import { STATUS_TRIGGERS } from "../../read/grammar.js";
import type { Context } from "../frame.js";

/** These come to everyone in one pass, in which one fighter's steps may give another a status. */
export const OF_EVERYONE = ["fightStart", "roundStart"] as const;

const RIVALRIES = ["absorbs", ...Object.keys(STATUS_TRIGGERS).filter((trigger) => trigger !== "onGiven")];

/** Whether anything asks when the status was given. */
export function isOrdered({ statuses }: Declarations, status: Status): boolean {
  const hasRival = (key: string): boolean => statuses.some((other) => other !== status && key in other.has);
  return OF_EVERYONE.some((key) => key in status.has) || RIVALRIES.some((key) => key in status.has && hasRival(key));
}

/** The code for the count from which a fighter's statuses take their `order`. */
export function givings({ writer }: Context, fighter: string): string {
  return `${fighter}.state.${writer.stateKey("givings")}`;
}

/** One of several things that are done in turn. `order` is the code for its place, from 1. */
interface Turn {
  readonly isDue: string;
  order(): string;
  write(): void;
}

/** Does each that is due, by rising order, up to the order `last`. */
export function inOrder({ writer: { program } }: Context, turns: readonly Turn[], last: string): void {
  const [limit, done] = [program.hold(last), program.hold("0")];
  program.block("for (;;)", () => {
    const [next, which] = [program.hold(`${limit} + 1`), program.hold("-1")];
    turns.forEach(({ isDue, order }, i) => {
      program.add(
        `if (${isDue} && ${order()} > ${done} && ${order()} < ${next}) { ${next} = ${order()}; ${which} = ${i}; }`,
      );
    });
    program.add(`if (${which} < 0) break; ${done} = ${next};`);
    turns.forEach(({ write }, i) => {
      program.block(`if (${which} === ${i})`, write);
    });
  });
}

/**
 * Writes `body` for each of these statuses that the fighter has, the oldest first. One that it gets meanwhile, or after
 * the giving `last`, is left out. So the order in which statuses are declared decides nothing.
 */
export function inOrderGiven(
  context: Context,
  statuses: readonly Status[],
  fighter: string,
  body: (status: Status) => void,
  last?: string,
): void {
  const { writer, names } = context;
  const turns = statuses.map((status) => ({
    isDue: `${names.status(status, fighter, "turns")} > 0`,
    order: () => names.status(status, fighter, "order"),
    write: () => body(status),
  }));
  if (turns.length === 1 && last === undefined) writer.program.block(`if (${turns[0].isDue})`, turns[0].write);
  else if (turns.length > 0) inOrder(context, turns, last ?? givings(context, fighter));
}
