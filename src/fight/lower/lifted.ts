import { readFileSync } from "node:fs";
import { as, call, load, revived } from "../../compiler/build.js";
import type { Node, Routine } from "../../compiler/form.js";
import type { Lifted } from "../../compiler/lift/lift.js";

/** Always the built file, since the build makes it from the kernel's TypeScript. */
const FILE = new URL("../../../dist/fight/kernel.jsonl", import.meta.url);

type Signature = Omit<Routine, "body">;

interface Kernel extends Pick<Lifted, "records"> {
  readonly routines: ReadonlyMap<string, Routine>;
  /** What the rules, the host and the narrator must give it. */
  readonly methods: ReadonlyMap<string, Signature>;
}

function unread(signature: Signature, text: string): Routine {
  let body: Node | undefined;
  return {
    ...signature,
    get body(): Node {
      body ??= revived(JSON.parse(text));
      return body;
    },
  };
}

let read: Kernel | undefined;

export function kernel(): Kernel {
  if (read) return read;
  // Each routine's body has a line of its own, since a game needs few of them.
  const [head, ...bodies] = readFileSync(FILE, "utf8").split("\n");
  const { records, routines, methods }: Lifted = JSON.parse(head);
  const byName = <Each extends Signature>(all: readonly Each[]) => new Map(all.map((each) => [each.name, each]));
  read = { records, routines: byName(routines.map((each, i) => unread(each, bodies[i]))), methods: byName(methods) };
  return read;
}

/** A call of one of the kernel's routines, or of a method that it knows. */
export function run(name: string, ...given: Node[]): Node {
  const { routines, methods } = kernel();
  const { type, parameters } = (routines.get(name) ?? methods.get(name)) as Signature;
  const parts = parameters.map(({ variable }, i) => as(variable.type, given[i]));
  return call(type, name, parts);
}

/** A field of one of the kernel's records that is no `Real`. */
export function field(key: string, record: Node): Node {
  return load("int", key, record);
}
