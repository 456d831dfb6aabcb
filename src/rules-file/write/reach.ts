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

/** Adds them to the lineup. Of `everyone`, the enemies come first and the fighter last, whichever side it is on. */
export function lineUp({ writer: { program }, names }: Context, { group, allows }: Reach): void {
  const add = (fighter: string): void =>
    program.block("", () => program.add(`if (${allows?.(fighter) ?? true}) ${LINEUP}.add(${fighter});`));
  const { seenBy } = group;
  const parts = seenBy === undefined ? [group] : ["enemies", "allies"].map((name) => names.group(name, seenBy) as List);
  for (const part of parts) eachOf(part, program, ({ code }) => add(code));
  if (seenBy !== undefined) program.block(`if (!${seenBy}.isOut)`, () => add(seenBy));
}
