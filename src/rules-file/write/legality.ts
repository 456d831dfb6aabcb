import type { Resource } from "../read/declarations.js";
import type { Part } from "../read/part.js";
import { type Context, OWN_MOVE, scopeOf } from "./frame.js";
import { perMove, turnState } from "./turn-state.js";

/** A condition of a move's legality, with the code for when it applies. */
type Condition = [test: Part, applies: string];

/** Works out what the move costs of each resource. */
export function costsOfMove(context: Context): [Resource, cost: string][] {
  const { writer } = context;
  return writer.declared.resources.flatMap((resource): [Resource, string][] => {
    const { cost } = resource.has;
    const code = cost?.attempt(() => writer.whole(cost, scopeOf(context, OWN_MOVE, false)));
    return code === undefined ? [] : [[resource, code]];
  });
}

function ofPhases({ writer, phases }: Context): Condition[] {
  return phases.map((part, i) => [part, `${turnState(writer, "self").phase} === ${i + 1}`]);
}

function everyCondition(context: Context): Condition[] {
  const { has, basicMoves } = context.writer.declared;
  return [
    ...(has.legal?.items() ?? []).map((part): Condition => [part, "true"]),
    ...basicMoves.flatMap(({ has: { when } }, i): Condition[] => (when ? [[when, `move.sheet.basic === ${i}`]] : [])),
    ...ofPhases(context),
  ];
}

/** Writes the conditions that read the target, or those that do not, or by default both. Says whether there are any. */
function refuseUnless(context: Context, conditions: readonly Condition[], withTarget?: boolean): boolean {
  const { writer } = context;
  const { program } = writer;
  let isAny = false;
  for (const [part, applies] of conditions) {
    const read = new Set<string>();
    const scope = scopeOf(context, { ...OWN_MOVE, target: "target" }, false, read);
    const { lines, result } = program.apart(() => part.attempt(() => writer.flag(part, scope)));
    if (withTarget !== undefined && read.has("target") !== withTarget) continue;
    isAny = true;
    program.block(`if (${applies})`, () => program.addAll([...lines, `if (!${result}) return false;`]));
  }
  return isAny;
}

/** Asked before a target is sought. It is written last, when every `act` step is known. */
export function readyRoutine(context: Context): string {
  const { writer, names } = context;
  const { program } = writer;
  const write = (): void => {
    perMove(writer).refuseUnready("self", "move.sheet");
    for (const [resource, cost] of costsOfMove(context))
      program.add(`if (${names.resource(resource, "self")} - ${cost} < self.sheet.${resource.key}least) return false;`);
    refuseUnless(context, everyCondition(context), false);
    program.add("return true;");
  };
  return writer.routine("ready", "move, self, fight", write, true);
}

/** Whether the move passes the test of the `act` step that is choosing. */
export function fitsPhaseRoutine(context: Context): string {
  const write = (): void => {
    refuseUnless(context, ofPhases(context));
    context.writer.program.add("return true;");
  };
  return context.writer.routine("fits phase", "move, self, target, fight", write, true);
}

export function legalRoutine(context: Context): string | undefined {
  const { program } = context.writer;
  let isAny = false;
  const name = program.define("move, self, target, fight", () => {
    isAny = refuseUnless(context, everyCondition(context), true);
    program.add("return true;");
  });
  return isAny ? name : undefined;
}
