import { isDeepStrictEqual } from "node:util";
import { RunError } from "../runner/run-error.js";
import { AsWritten } from "../scenario/as-written.js";
import { parseOverride, pathIn } from "../scenario/compose/overrides.js";
import { tablesOf } from "../scenario/format.js";
import { narrowed, openScenario, type ScenarioOptions } from "../scenario/load.js";
import { StuckError } from "../scenario/plugin/time-limit.js";
import type { ScenarioSource } from "../scenario/read/source.js";
import { resolveScenario, type Scenario } from "../scenario/resolve.js";
import { isSetting } from "../scenario/spreadsheet/settings.js";
import { InputError, inputError, type Mistake, withoutPlace } from "../text/mistake.js";
import type { Path } from "../text/path.js";
import { formatPath, valueAt } from "../text/path.js";
import { parseVary, type Vary } from "./vary.js";

/** A `--vary` whose path exists in the scenario's format. */
export interface Axis extends Vary {
  /** The path as `--set` takes it. */
  readonly label: string;
}

export interface SpaceOptions extends ScenarioOptions {
  /** Each as `PATH=1..6`, `PATH=10..50:5` or `PATH=a,b`. */
  readonly vary?: readonly string[];
}

/** A scenario and the variants of it that `--set` can make. */
export class Space {
  /** The scenario with nothing varied. */
  readonly base: Scenario;
  readonly axes: readonly Axis[];
  private readonly known: ReadonlySet<string>;

  /** Throws an `InputError` if the scenario has a mistake, or if a path is wrong whatever its value. */
  constructor(
    readonly source: ScenarioSource,
    private readonly options: ScenarioOptions,
    varied: readonly Vary[] = [],
  ) {
    this.base = narrowed(resolveScenario(source), options.only);
    this.known = new Set(this.base.warnings.map(withoutPlace));
    this.axes = varied.map((vary) => {
      const path = pathIn(source.root, vary.path);
      return { ...vary, path, label: formatPath(path) };
    });
    const mistakes = this.axes.flatMap((axis, i) => this.mistakesOf(axis, this.axes.slice(0, i)));
    if (mistakes.length > 0) throw new InputError(mistakes);
  }

  /** The scenario that `--set` with each of `set` gives, or why there is none. */
  variant(set: readonly string[]): Scenario | InputError {
    try {
      const overrides = set.map((text) => parseOverride(text, "--vary"));
      return narrowed(resolveScenario(this.source, overrides), this.options.only);
    } catch (error) {
      if (error instanceof StuckError) throw new RunError(`with ${set.join(", ")}: ${reasonOf(error)}`);
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** The teams whose members the variant has changed. */
  teamsChangedBy({ resolved: { teams = {} } }: Scenario): [name: string, members: readonly string[]][] {
    return Object.entries(teams).filter(([name, members]) => !isDeepStrictEqual(members, this.base.sides.get(name)));
  }

  /** The variant's warnings that the scenario did not have already. */
  warningsAddedBy(variant: Scenario): string[] {
    return variant.warnings.map(withoutPlace).filter((warning) => !this.known.has(warning));
  }

  private mistakesOf({ source, path, label, values }: Axis, earlier: readonly Axis[]): Mistake[] {
    const [key] = path;
    if (key === "ruleset") return [{ source, message: "the ruleset cannot be varied; give each one a run of its own" }];
    if (isSetting(path, tablesOf(this.source.loaded.ruleset))) {
      const message = "a spreadsheet is read once; write a $param under defaults, and vary that";
      return [{ source, message }];
    }
    if ((key === "fights" || key === "seed" || key === "precision") && this.options[key] !== undefined) {
      return [{ source, message: `--${key} is given too; leave one out` }];
    }
    if (earlier.some((other) => startsWith(other.path, path))) {
      return [{ source, message: "it would undo an earlier --vary of the same value; leave one out" }];
    }
    // A mistake in a value quotes it, so one that is the same for three unlike values lies in the path.
    const [real, ...others] = [values[0], "one?", "another?"].map((value) => {
      const variant = this.variant([`${label}=${value}`]);
      return variant instanceof InputError ? variant.mistakes : [];
    });
    return real
      .filter((mistake) => others.every((mistakes) => mistakes.map(withoutPlace).includes(withoutPlace(mistake))))
      .filter(({ field = "" }) => field.length <= label.length)
      .map(({ field, message }) => ({ source, field, message }));
  }
}

export async function openSpace(file: string, options: SpaceOptions): Promise<Space> {
  const varied = (options.vary ?? []).map(parseVary);
  return new Space(await openScenario(file, options), options, varied);
}

export function requireAxes({ axes }: Space, command: string): void {
  if (axes.length === 0) throw inputError(command, "needs a --vary, such as --vary archetypes.boxer.body=1..6");
}

/** The value that the scenario has today. It is from the resolved scenario, or for a template, which is not in that, from what was written. */
export function presentValue({ base }: Space, path: Path): string | undefined {
  const written = new AsWritten(base);
  const resolved = valueAt(base.resolved, path);
  if (typeof resolved === "number") return written.numberText(path, resolved);
  if (resolved !== undefined) return typeof resolved === "object" ? JSON.stringify(resolved) : String(resolved);
  const text = written.textAt(path);
  const param = Object.entries(base.resolved.params ?? {}).find(([name]) => text === `$${name}`);
  return param ? written.numberText(path, param[1]) : text;
}

/** How many combinations the axes have. */
export function sizeOf(axes: readonly Vary[]): number {
  return axes.reduce((size, { values }) => size * values.length, 1);
}

/** Every way to pick one item of each list, with the last list turning fastest. */
export function* combinations<Item>(lists: readonly (readonly Item[])[], picked: Item[] = []): Generator<Item[]> {
  if (picked.length === lists.length) yield picked;
  else for (const item of lists[picked.length]) yield* combinations(lists, [...picked, item]);
}

/** A value for each axis, as arguments of `--set`. */
export function settingsOf(axes: readonly Axis[], values: readonly string[]): string[] {
  return axes.map(({ label }, i) => `${label}=${values[i]}`);
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((step, i) => path[i] === step);
}

export function reasonOf({ mistakes }: InputError): string {
  return mistakes.map(withoutPlace).join("; ");
}
