import { int } from "./build.js";
import { type Program, type Routine, sizeOf } from "./form.js";
import { settle } from "./infer/settle.js";
import { chooseBranches } from "./passes/choose-branches.js";
import { dropUnused } from "./passes/drop-unused.js";
import { fillIn } from "./passes/fill-in.js";
import { fold } from "./passes/fold.js";
import { inline, inlineMore } from "./passes/inline.js";
import { joinRoutines, MOST_JOINED, reachedFrom } from "./passes/join-routines.js";
import { narrow } from "./passes/narrow.js";
import { propagate } from "./passes/propagate.js";
import { remember } from "./passes/remember.js";
import { select } from "./passes/select.js";
import { specialize } from "./passes/specialize.js";
import { splitRoutine } from "./passes/split-routines.js";
import { unroll } from "./passes/unroll.js";
import { type Pass, Rules, type Version, type Versions, Walk } from "./walk.js";

const PASSES = [
  fillIn,
  propagate,
  fold,
  chooseBranches,
  unroll,
  specialize,
  inline,
  remember,
  narrow,
  dropUnused,
  select,
];

/** A callee is worked out before its caller, unless so many nodes are waiting that our own stack could run out. */
const DEEPEST = 300;
/** In nodes that are rewritten. */
const MOST_WORK = 400_000;

class Optimizer implements Versions {
  readonly rules: Rules;
  private readonly versions = new Map<string, Version>();
  private readonly postponed: (() => void)[] = [];
  depth = 0;
  private work = 0;

  constructor(
    readonly program: Program,
    passes: readonly Pass[],
    /** Keeps the names of its versions apart from those that its program's routines have from an earlier one. */
    private readonly mark = "",
  ) {
    this.rules = new Rules(passes);
  }

  get hasRoom(): boolean {
    return this.work < MOST_WORK;
  }

  named(name: string): Version | undefined {
    return this.versions.get(name);
  }

  versionOf(routine: Routine, keys: readonly (number | undefined)[]): Version {
    const name = keys.some((key) => key !== undefined) ? `${routine.name}${this.mark}(${keys})` : routine.name;
    const known = this.versions.get(name);
    if (known) {
      if (known.routine === undefined) known.mayRecur = true;
      return known;
    }
    const version = { name, size: Number.POSITIVE_INFINITY };
    this.versions.set(name, version);
    if (this.depth < DEEPEST) this.workOut(version, routine, keys);
    else this.postponed.push(() => this.workOut(version, routine, keys));
    return version;
  }

  /** The routine of that name, with all that it calls worked out too. */
  finished(name: string): Routine | undefined {
    const source = this.versions.has(name) ? undefined : this.program.routine(name);
    if (source) this.versionOf(source, []);
    for (let work = this.postponed.pop(); work; work = this.postponed.pop()) work();
    return this.versions.get(name)?.routine;
  }

  private workOut(version: Version, routine: Routine, keys: readonly (number | undefined)[]): void {
    const walk = new Walk(this);
    const parameters = routine.parameters.flatMap(({ variable }, i) => {
      if (keys[i] === undefined) return { variable: walk.renew(variable, variable.range) };
      walk.bind(variable, int(keys[i]));
      return [];
    });
    const body = walk.rewrite(routine.body);
    this.work += walk.work;
    version.routine = { name: version.name, parameters, type: routine.type, body, isApart: routine.isApart };
    version.size = sizeOf(body);
    version.writes = walk.writes;
  }
}

/** Once the values of all that the passes have left are inferred, they go over it again. A very large program is left as it is. */
function afterInference(first: Optimizer, name: string, passes: readonly Pass[]): Optimizer {
  const [routines] = reachedFrom([name], (each) => first.finished(each));
  if (!first.hasRoom) return first;
  const settled = settle(routines, first.program);
  // What was found of a routine holds only for the calls that the inference followed, so none may be added.
  return new Optimizer(
    { ...first.program, routine: (each) => settled.get(each), routineAt: undefined },
    passes.map((pass) => (pass === inline ? inlineMore : pass)),
    "'",
  );
}

/** The routines that are named, and all that they still call. */
export function optimize(program: Program, names: readonly string[], passes: readonly Pass[] = PASSES): Routine[] {
  const first = new Optimizer(program, passes);
  const optimizer = program.outset && names.length === 1 ? afterInference(first, names[0], passes) : first;
  const joined = joinRoutines(
    names,
    (name) => optimizer.finished(name),
    optimizer === first ? MOST_JOINED.usually : MOST_JOINED.inLongRun,
  );
  return joined.flatMap((routine) => splitRoutine(routine, program.known("handOver")));
}
