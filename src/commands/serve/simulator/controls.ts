import type { Shape } from "../../../engine/api/fields.js";
import { LEVELS } from "../../../engine/fight/prepared-matchup.js";
import { withOverrides } from "../../../scenario/compose/overrides.js";
import { scenarioShape } from "../../../scenario/format.js";
import { USUAL_SKILL } from "../../../scenario/levels.js";
import { skillKeys } from "../../../scenario/options.js";
import type { ScenarioSource } from "../../../scenario/read/source.js";
import type { Scenario } from "../../../scenario/resolve.js";
import { branchOf, keywordsOf, PARAM } from "../../../scenario/validate/scalars.js";
import { formatPath, type Path, valueAt } from "../../../text/path.js";
import { timeText } from "../../../text/times.js";
import { exactPercent } from "../../../text/wording.js";
import { type Node, nodeAt, textOf } from "../../../text/yaml/node.js";
import type { Control, ControlTable, Editable, Edits } from "../protocol.js";
import { plainData } from "./patch.js";

/** Of the scenario's own keys, those that are shown beside the rules. */
const SETTINGS = ["maxRounds", "fights", "seed"];
const NOT_VALUES = ["abstract", "options"];

interface Leaf {
  readonly path: Path;
  readonly data: unknown;
  readonly shape: Shape;
}

/** The numbers, formulas and keywords of a scenario. Names, files and other free text are none of these. */
export class Controls {
  readonly editable: Editable;
  private readonly root: Node;
  private readonly all: { control: Control; path: Path }[] = [];

  constructor(source: ScenarioSource, { resolved, options, templates, loaded: { ruleset } }: Scenario) {
    this.root = withOverrides(source.root, source.overrides);
    const shapes = scenarioShape(ruleset).properties ?? {};
    const written = [...templates].map(
      (name) => [name, plainData(nodeAt(this.root, ["archetypes", name]) as Node)] as const,
    );
    const ofEntries = (name: string, more: readonly (readonly [string, unknown])[] = []): ControlTable => {
      const entries = [...entriesOf(resolved[name]), ...more];
      const shape = shapes[name].additionalProperties as Shape;
      return this.table(
        name,
        2,
        entries.map(([entry, data]) => [entry, [...leavesOf(data, shape, [name, entry])]]),
      );
    };
    const under = (key: string): Leaf[] => [...leavesOf(resolved[key], shapes[key], [key])];
    const skills = skillKeys(ruleset);
    const maps = shapes.map && ruleset.compiled?.map ? Object.keys(resolved.maps as object) : [];
    const ofMap: Leaf[] =
      maps.length > 1 && typeof resolved.map === "string"
        ? [{ path: ["map"], data: resolved.map, shape: { enum: maps } }]
        : [];
    const tables = [
      ofEntries("archetypes", written),
      ...Object.keys(ruleset.tables ?? {}).map((name) => ofEntries(name)),
      this.table("params", 1, [["", under("params")]]),
      this.table("rules", 1, [["", under("rules")]]),
      this.table("settings", 0, [
        ["", [...ofMap, ...[...SETTINGS, ...skills.filter((key) => key !== "ai")].flatMap(under)]],
      ]),
    ];
    this.editable = {
      tables: tables.filter(({ fields }) => fields.length > 0),
      ai: {
        path: formatPath(options.levelPath),
        value: options.skill.ai ?? USUAL_SKILL.ai,
        kind: "choice",
        choices: LEVELS,
      },
    };
  }

  at(path: string | undefined): Control | undefined {
    return this.all.find(({ control }) => control.path === path)?.control;
  }

  /** The controls that have another value in an edited scenario. */
  changedIn({ resolved }: Scenario): Edits {
    return this.all.flatMap(({ control, path }) => {
      const data = valueAt(resolved, path);
      const value = shown(data, control.kind);
      return data === undefined || value === control.value ? [] : [[control.path, value] as const];
    });
  }

  /** A field is a leaf's path from the step `depth` on. */
  private table(name: string, depth: number, all: readonly (readonly [string, readonly Leaf[]])[]): ControlTable {
    const fieldOf = ({ path }: Leaf): string => formatPath(path.slice(depth)) || "value";
    const leaves = all.flatMap(([, own]) => own);
    // An heir's value is not written under its own name, so one percentage speaks for the whole field.
    const percents = new Set(leaves.filter(({ path }) => textOf(nodeAt(this.root, path))?.endsWith("%")).map(fieldOf));
    const entries = all.flatMap(([entry, own]) => {
      const controls = own.flatMap((leaf) => {
        const control = this.controlOf(leaf, percents.has(fieldOf(leaf)));
        return control ? [[fieldOf(leaf), control] as const] : [];
      });
      return controls.length > 0 ? { entry, controls: new Map(controls) } : [];
    });
    // Fields stay with others of their part, such as `bonus`, and the parts in which most entries have numbers come first.
    const partOf = (field: string): string => field.split(/[.[]/)[0];
    const given = new Map<string, number>();
    for (const { controls } of entries) {
      const numbers = [...controls].filter(([, { value, kind }]) => value !== "" && kind !== "choice");
      for (const part of new Set(numbers.map(([field]) => partOf(field)))) given.set(part, (given.get(part) ?? 0) + 1);
    }
    const found = [...new Set(entries.flatMap(({ controls }) => [...controls.keys()]))];
    const rank = (part: string): number => Math.ceil((2 * (given.get(part) ?? 0)) / entries.length);
    const parts = [...new Set(found.map(partOf))].sort((x, y) => rank(y) - rank(x));
    const fields = parts.flatMap((part) => found.filter((field) => partOf(field) === part));
    const controls = entries.map(({ controls }) => fields.map((field) => controls.get(field) ?? null));
    return { name, entries: entries.map(({ entry }) => entry), fields, controls };
  }

  private controlOf(leaf: Leaf, isPercent: boolean): Control | undefined {
    const { path, data, shape } = leaf;
    const keywords = [shape, ...(shape.anyOf ?? shape.oneOf ?? [])].flatMap((branch) => keywordsOf(branch) ?? []);
    const choices = typeof data === "boolean" ? ["true", "false"] : keywords.map(String);
    const kind = kindOf(leaf, choices, isPercent);
    if (kind === undefined) return undefined;
    const { minimum, maximum } = branchOf(shape, "integer", "number") ?? {};
    const scale = kind === "percent" ? 100 : 1;
    const written = textOf(nodeAt(this.root, path));
    const origins = originsOf(this.root, path);
    const follows = origins.map(formatPath);
    const isDefault = data !== undefined && ![path, ...origins].some((each) => isWritten(this.root, each));
    const control: Control = {
      path: formatPath(path),
      value: shown(data, kind),
      ...(isDefault && { isDefault }),
      kind,
      ...(minimum !== undefined && { least: scale * minimum }),
      ...(maximum !== undefined && { most: scale * maximum }),
      ...(choices.length > 0 && { choices }),
      ...(written?.includes("$") && { written }),
      ...(follows.length > 0 && { follows }),
    };
    this.all.push({ control, path });
    return control;
  }
}

/** The same field of each ancestor, up to the one that writes it, and the params that it is written with. */
function originsOf(root: Node, path: Path): Path[] {
  const [table, name, ...field] = path;
  const node = nodeAt(root, path);
  if (node) return [...(textOf(node) ?? "").matchAll(PARAM)].map(([, braced, bare]) => ["params", braced ?? bare]);
  const parent = table === "archetypes" ? textOf(nodeAt(root, [table, name, "extends"])) : undefined;
  return parent === undefined ? [] : [[table, parent, ...field], ...originsOf(root, [table, parent, ...field])];
}

/** At the path itself, or in a short form further up. */
function isWritten(root: Node, path: Path): boolean {
  return nodeAt(root, path) !== undefined || path.some((_, i) => textOf(nodeAt(root, path.slice(0, i))) !== undefined);
}

function kindOf(
  { path, data, shape }: Leaf,
  choices: readonly string[],
  isPercent: boolean,
): Control["kind"] | undefined {
  const branches = [shape, ...(shape.anyOf ?? shape.oneOf ?? [])];
  const grammars = branches.map((branch) => branch["x-kind"]);
  if (grammars.includes("condition")) return /\d/.test(String(data)) ? "formula" : undefined;
  if (grammars.includes("formula")) return "formula";
  if (grammars.includes("time")) return "time";
  const number = branchOf(shape, "integer", "number");
  if (number?.type === "integer") return "whole";
  if (number || typeof data === "number") return isPercent || grammars.includes("rate") ? "percent" : "number";
  // A list of keywords, such as perks, is a set to pick from and no value to turn.
  return choices.length > 1 && data !== undefined && typeof path.at(-1) === "string" ? "choice" : undefined;
}

function shown(data: unknown, kind: Control["kind"]): string {
  if (kind === "time" && typeof data === "number") return timeText(data);
  return kind === "percent" && typeof data === "number" ? exactPercent(data) : String(data ?? "");
}

function entriesOf(data: unknown): (readonly [string, unknown])[] {
  return data instanceof Map ? [...data] : Object.entries(data ?? {});
}

/** Each scalar, and each place for one that is left empty and could be filled by itself. */
function* leavesOf(data: unknown, shape: Shape, path: Path): Generator<Leaf> {
  if (Array.isArray(data)) {
    const { prefixItems, items } = branchOf(shape, "array") ?? {};
    for (const [i, item] of data.entries()) yield* leavesOf(item, prefixItems?.[i] ?? items ?? {}, [...path, i]);
  } else if (data === undefined ? shape.type === "object" && !shape.required?.length : typeof data === "object") {
    const { properties = {}, additionalProperties: others } = branchOf(shape, "object") ?? {};
    const given = new Map(entriesOf(data));
    for (const key of new Set([...Object.keys(properties), ...given.keys()])) {
      const inner = Object.hasOwn(properties, key) ? properties[key] : typeof others === "object" ? others : {};
      const isOurs = path.length === 2 && path[0] === "archetypes" && NOT_VALUES.includes(key);
      if (!isOurs) yield* leavesOf(given.get(key) ?? undefined, inner, [...path, key]);
    }
  } else yield { path, data, shape };
}
