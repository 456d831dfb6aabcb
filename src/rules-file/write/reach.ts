import { eachOf, type List } from "../../engine/expression/values.js";
import type { Context } from "./frame.js";

export const LINEUP = "fight.moment.lineup";

/** Some of a group of fighters. `allows` may write lines, and gives the code of a test. */
export interface Reach {
  readonly group: List;
  allows?(fighter: string): string;
}

/** Whether it holds both sides. Who wins must then wait until all have been reached. */
export function isOfBothSides({ group }: Reach): boolean {
  return group.seenBy !== undefined;
}

/** A stretch of the lineup, as code. */
export interface Stretch {
  readonly from: string;
  readonly end: string;
}

/**
 * Adds them to the lineup. Of `everyone` the enemies come first, whichever side that is. The `actor` comes last, so that
 * what it does to itself changes nothing for the others.
 */
export function lineUp({ writer: { program }, names }: Context, { group, allows }: Reach, actor: string): void {
  const { seenBy } = group;
  const parts = seenBy === undefined ? [group] : ["enemies", "team"].map((name) => names.group(name, seenBy) as List);
  const hasActor = program.hold("false");
  for (const part of parts) {
    eachOf(part, program, ({ code }) =>
      program.block(`if (${allows?.(code) ?? true})`, () =>
        program.add(`if (${code} === ${actor}) ${hasActor} = true; else ${LINEUP}.add(${code});`),
      ),
    );
  }
  program.add(`if (${hasActor}) ${LINEUP}.add(${actor});`);
}

export function eachInLineup(
  { writer: { program } }: Context,
  { from, end }: Stretch,
  body: (it: string, i: string) => void,
): void {
  const i = program.name();
  program.block(`for (let ${i} = ${from}; ${i} < ${end}; ${i}++)`, () =>
    body(program.hold(`${LINEUP}.fighters[${i}]`), i),
  );
}

/** Writes `body`, which may ask what `place` a fighter of the lineup had before any of them was touched. */
export function withSettledPlaces(
  context: Context,
  stretch: Stretch,
  body: (placeAt: (i: string) => string) => void,
): void {
  const { program } = context.writer;
  let isAsked = false;
  const { lines } = program.apart(() =>
    body((i) => {
      isAsked = true;
      return `${LINEUP}.places[${i}]`;
    }),
  );
  if (isAsked)
    eachInLineup(context, stretch, (it, i) => program.add(`${LINEUP}.places[${i}] = ${context.names.place(it)};`));
  program.addAll(lines);
}
