import { encodeModule } from "../../compiler/encode/module.js";
import type { Program, Routine } from "../../compiler/form.js";
import { optimize } from "../../compiler/optimize.js";
import type { DrawnMap } from "../../engine/map/board.js";
import type { Term } from "../../language/tree/terms.js";
import { onceEach } from "../../once-each.js";
import type { Host, Narrator } from "../kernel/host.js";
import { type LoweredPhrase, lowerPhrase } from "../lower/phrases.js";
import { GameProgram, type Playable } from "../lower/program.js";
import { Atlas } from "./atlas.js";
import { type Address, Heap } from "./heap.js";
import type { Known } from "./known.js";

/** Methods of the kernel's, as JavaScript has them: with a number for each record and each flag. */
export type InNumbers<Methods> = {
  readonly [Name in keyof Methods]: Methods[Name] extends (...given: infer Given) => infer Result
    ? (...given: { [Place in keyof Given]: number }) => Result extends number | boolean | object ? number : Result
    : never;
};

export type Exported = (...given: number[]) => number;

/** One matchup's part of a machine's memory, and the JavaScript that its fights call on. */
export interface Tenant {
  readonly host: InNumbers<Host>;
  readonly narrator?: InNumbers<Narrator>;
  readonly maps?: readonly DrawnMap[];
  /** That memory, while another tenant has the machine. */
  stored?: Int32Array;
}

/** The first compile, while the compiler is cold, takes as long as one that knows so many fighters. */
const FIGHTERS_OF_FIRST_COMPILE = 7;

/** A game's module and its memory, in this thread. The matchups that are played on it take turns. */
export class Machine {
  readonly program: GameProgram;
  readonly heap: Heap;
  readonly atlas: Atlas;
  /** For each fighter, about how many milliseconds it takes to compile a module that knows a matchup. */
  costOfKnowing = 0;
  /** How many have been set down. */
  matchups = 0;
  private readonly table = new WebAssembly.Table({ element: "anyfunc", initial: 0 });
  private readonly exported = new Map<string, Exported>();
  /** For each shape of phrase, its place in the table, and those that are not there yet. */
  private readonly shapes = new Map<string, number>();
  private readonly unlinked: string[] = [];
  private tenant: Tenant | undefined = undefined;

  readonly phraseOf = onceEach((term: Term): LoweredPhrase & { readonly place: number } => {
    const phrase = lowerPhrase(this.program, term);
    if (!this.shapes.has(phrase.shape)) {
      const name = `phrase${this.shapes.size}`;
      this.program.add({ ...phrase.routine, name });
      this.shapes.set(phrase.shape, this.shapes.size);
      this.unlinked.push(name);
    }
    return { ...phrase, place: this.shapes.get(phrase.shape) as number };
  });

  constructor(game: Playable, isTold: boolean) {
    this.program = new GameProgram(game, isTold);
    this.heap = new Heap(this.program.layout);
    this.atlas = new Atlas(this.heap, this.program);
    this.heap.reserve(this.program.addresses.desk);
    for (const { address, values, type } of this.program.tables.values()) this.heap.writeList(address, values, type);
  }

  /** Gives the tenant its memory: as it left it, or empty if it is new. */
  admit(tenant: Tenant): void {
    if (this.tenant === tenant) return;
    const { heap } = this;
    const start: Address = this.program.addresses.desk;
    if (this.tenant) this.tenant.stored = heap.copy(start, heap.end);
    this.tenant = tenant;
    heap.end = start + (tenant.stored?.byteLength ?? 0);
    if (tenant.stored) heap.paste(start, tenant.stored);
    tenant.stored = undefined;
    if (tenant.maps) this.atlas.load(tenant.maps);
  }

  /** Compiles the phrases of new shapes, all in one small module. */
  link(): void {
    const names = this.unlinked.splice(0);
    if (names.length === 0) return;
    const first = this.table.grow(names.length);
    for (const [i, routine] of this.compile(names).entries()) this.table.set(first + i, routine);
  }

  /** One of the kernel's routines. It is compiled when it is first asked for. */
  routine(name: string): Exported {
    if (!this.exported.has(name)) this.compileTogether([name]);
    return this.exported.get(name) as Exported;
  }

  /** One of the kernel's routines, for all matchups of one kind. */
  ofKind(name: string, known: Known): Exported {
    const key = `${name} ${known.key}`;
    if (!this.exported.has(key)) this.exported.set(key, this.knowing(name, known, FIGHTERS_OF_FIRST_COMPILE));
    return this.exported.get(key) as Exported;
  }

  compileTogether(names: readonly string[]): void {
    for (const [i, routine] of this.compile(names).entries()) this.exported.set(names[i], routine);
  }

  /** As `routine`, for one that is added here. */
  added(name: string, lower: (program: GameProgram) => Omit<Routine, "name">): Exported {
    if (!this.exported.has(name)) this.program.add({ ...lower(this.program), name });
    return this.routine(name);
  }

  /** One of the kernel's routines, for a matchup of which this much is known. */
  knowing(name: string, known: Known, fighters: number): Exported {
    const { program } = this;
    const knowing: Program = {
      valueAt: known.valueAt,
      valueOfAll: known.valueOfAll,
      outset: known.outset,
      routine: (each) => program.routine(each),
      known: (each) => program.known(each),
      writtenBy: (each) => program.writtenBy(each),
      routineAt: (place) => `phrase${place}`,
    };
    const start = performance.now();
    const [routine] = this.compile([name], knowing);
    if (name === "playFights" && !known.outset) this.costOfKnowing = (performance.now() - start) / fighters;
    return routine;
  }

  private compile(names: readonly string[], program: Program = this.program): Exported[] {
    const module = new WebAssembly.Module(encodeModule(optimize(program, names), names, this.program.layout));
    const imports: Record<string, Record<string, Exported | WebAssembly.Memory | WebAssembly.Table>> = {
      machine: { memory: this.heap.memory, table: this.table },
      plugin: { ...this.program.game.standIns?.imports },
      ...{ host: {}, narrator: {}, apart: {} },
    };
    for (const { module: owner, name } of WebAssembly.Module.imports(module)) {
      const methodsOf = () => this.tenant?.[owner as "host" | "narrator"] as unknown as Record<string, Exported>;
      // An average is compiled only if it is ever found, and into a module that knows nothing.
      if (owner === "apart") imports.apart[name] = (...given: number[]) => this.routine(name)(...given);
      imports[owner][name] ??= (a: number, b: number, c: number, d: number, e: number, f: number) =>
        methodsOf()[name](a, b, c, d, e, f);
    }
    const { exports } = new WebAssembly.Instance(module, imports);
    return names.map((name) => exports[name] as Exported);
  }
}

const machines = onceEach((_: Playable): Machine[] => []);

/** Replays have a machine of their own, so that no other has code for telling. */
export function machineOf(game: Playable, isTold: boolean): Machine {
  const both = machines(game);
  both[Number(isTold)] ??= new Machine(game, isTold);
  return both[Number(isTold)];
}
