import { parse } from "@babel/parser";
import { encodeModule } from "../../src/compiler/encode/module.js";
import { Layout } from "../../src/compiler/layout.js";
import { lift } from "../../src/compiler/lift/lift.js";
import { printRoutine } from "../../src/compiler/print.js";

/** Source in the kernel's subset, as a program that knows these numbers. */
export function programOf(source, numbers = {}, more = {}) {
  const { records, routines } = lift([
    parse(source, { sourceType: "module", sourceFilename: "kernel.ts", plugins: ["typescript"] }),
  ]);
  const layout = new Layout(records, (name) => numbers[name]);
  return {
    layout,
    routine: (name) => routines.find((routine) => routine.name === name),
    known: (name) => numbers[name] ?? layout.numberOf(name) ?? Number(name),
    ...more,
  };
}

export const printed = (routines) =>
  routines.map((routine) => `${routine.name} ${printRoutine(routine)}`.replace("  ", " "));

/** The first of the routines, as a function that runs in WebAssembly. */
export function compiled(routines, { layout }, host = {}) {
  const [{ name }] = routines;
  const machine = {
    memory: new WebAssembly.Memory({ initial: 1 }),
    table: new WebAssembly.Table({ element: "anyfunc", initial: 0 }),
  };
  const module = new WebAssembly.Module(encodeModule(routines, [name], layout));
  return new WebAssembly.Instance(module, { machine, host }).exports[name];
}
