import type { Node, NodeOf, Routine, Type } from "../form.js";
import type { Layout } from "../layout.js";
import { Body, type Indexes } from "./body.js";
import { Bytes } from "./bytes.js";
import { EXTERNAL, SECTION, TYPE } from "./opcodes.js";

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const [SIGNATURE, TABLE_OF_ROUTINES, NO_MAXIMUM, NAMES_OF_ROUTINES] = [0x60, 0x70, 0, 1];

/** The first call of each routine that is not among these. */
function callsOut(routines: readonly Routine[]): NodeOf<"call">[] {
  const seen = new Set(routines.map(({ name }) => name));
  const calls: NodeOf<"call">[] = [];
  const visit = (node: Node): void => {
    if (node.kind === "call" && !seen.has(node.routine)) {
      seen.add(node.routine);
      calls.push(node);
    }
    for (const part of node.parts) visit(part);
  };
  for (const { body } of routines) visit(body);
  return calls;
}

/**
 * A WebAssembly module of the routines. It imports `machine.memory` and `machine.table`, so that several modules can work
 * on one fight, and each routine that it lacks, whose name has two such parts.
 */
export function encodeModule(
  routines: readonly Routine[],
  exported: readonly string[],
  layout: Layout,
): Uint8Array<ArrayBuffer> {
  const imported = callsOut(routines);
  const names = [...imported.map(({ routine }) => routine), ...routines.map(({ name }) => name)];
  const places = new Map(names.map((name, place) => [name, place]));
  const signatures = new Map<string, number>();
  const indexes: Indexes = {
    routine: (name) => places.get(name) as number,
    signature(parameters, result) {
      const key = [result, ...parameters.map(({ type }) => type)].join();
      return signatures.get(key) ?? signatures.set(key, signatures.size).size - 1;
    },
  };

  const imports = new Bytes().unsigned(imported.length + 2);
  imports.name("machine").name("memory").all([EXTERNAL.memory, NO_MAXIMUM, 0]);
  imports.name("machine").name("table").all([EXTERNAL.table, TABLE_OF_ROUTINES, NO_MAXIMUM, 0]);
  for (const { routine, parts, type } of imported) {
    const [owner, name] = routine.split(".");
    imports.name(owner).name(name).byte(EXTERNAL.routine).unsigned(indexes.signature(parts, type));
  }
  const [declared, exports, code, types, named] = Array.from({ length: 5 }, () => new Bytes());
  declared.each(routines, ({ parameters, type }) => {
    const variables = parameters.map(({ variable }) => variable);
    declared.unsigned(indexes.signature(variables, type));
  });
  exports.each(exported, (name) => exports.name(name).byte(EXTERNAL.routine).unsigned(indexes.routine(name)));
  code.each(routines, (routine) => code.sized(new Body(layout, indexes).encode(routine)));
  types.each([...signatures.keys()], (key) => {
    const [result, ...parameters] = (key.split(",") as Type[]).map((type) => TYPE[type]);
    types.byte(SIGNATURE).sized(parameters);
    types.sized(result === TYPE.void ? [] : [result]);
  });
  // For a profiler. These are the kernel's names, and never a user's.
  named.each(names, (name, place) => named.unsigned(place).name(name));

  const module = new Bytes().all(HEADER);
  const sections = { types, imports, routines: declared, exports, code };
  for (const [section, bytes] of Object.entries(sections))
    module.byte(SECTION[section as keyof typeof sections]).sized(bytes.written);
  const profile = new Bytes().name("name").byte(NAMES_OF_ROUTINES).sized(named.written);
  return module.byte(SECTION.names).sized(profile.written).written;
}
