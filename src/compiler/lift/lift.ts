import type * as Syntax from "@babel/types";
import { variable } from "../build.js";
import type { Routine } from "../form.js";
import type { RecordShape } from "../layout.js";
import { Declarations } from "./declarations.js";
import { Statements } from "./statements.js";
import { roleOf, typeOf } from "./types.js";

/** TypeScript in the subset of `subset.ts`, as the intermediate form. It is plain JSON. */
export interface Lifted {
  readonly records: readonly RecordShape[];
  readonly routines: readonly Routine[];
  /** The methods that it calls, which the rules or the host must give. */
  readonly methods: readonly Omit<Routine, "body">[];
}

/** Throws a `SyntaxError` with the file and the line for what is not in the subset. */
export function lift(files: readonly Syntax.File[]): Lifted {
  const declared = new Declarations(files);
  return {
    records: declared.records,
    routines: [...declared.functions.values()].map((source) => new Statements(declared, source).routine()),
    methods: declared.methods.map(([name, { parameters, result }]) => ({
      name,
      type: typeOf(result),
      parameters: parameters.map((type) => ({
        variable: variable(typeOf(type)),
        ...roleOf(type),
      })),
    })),
  };
}
