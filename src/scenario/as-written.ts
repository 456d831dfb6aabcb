import type { Shape } from "../engine/api/fields.js";
import type { Path } from "../text/path.js";
import { timeText } from "../text/times.js";
import { exactPercent } from "../text/wording.js";
import { type Node, nodeAt, textOf } from "../text/yaml/node.js";
import { withOverrides } from "./compose/overrides.js";
import { type ResolvedScenario, scenarioShape } from "./format.js";
import type { Scenario } from "./resolve.js";
import { branchOf } from "./validate/scalars.js";

/** The way back from a resolved scenario, whose values are bare numbers, to what the designer wrote. */
export class AsWritten {
  /** With each `--set` applied. */
  private readonly root: Node;
  private readonly shape: Shape;

  constructor({ source, loaded }: Scenario) {
    this.root = withOverrides(source.root, source.overrides);
    this.shape = scenarioShape(loaded.ruleset);
  }

  /** Where the value stands. For an archetype, that may be in one that it extends. */
  originOf(path: Path): Path {
    const [table, , ...field] = path;
    let at = path;
    while (table === "archetypes" && nodeAt(this.root, at) === undefined) {
      const parent = textOf(nodeAt(this.root, [table, at[1], "extends"]));
      if (parent === undefined) return path;
      at = [table, parent, ...field];
    }
    return at;
  }

  textAt(path: Path): string | undefined {
    return textOf(nodeAt(this.root, this.originOf(path)));
  }

  /** A number for that field: a time with its unit, and a rate as a percentage. */
  numberText(path: Path, value: number): string {
    const kind = path.reduce(shapeWithin, this.shape)["x-kind"];
    if (kind === "time") return timeText(value);
    return kind === "rate" || this.textAt(path)?.endsWith("%") ? exactPercent(value) : String(value);
  }
}

function shapeWithin(shape: Shape, key: Path[number]): Shape {
  if (typeof key === "number") {
    const { prefixItems, items } = branchOf(shape, "array") ?? {};
    return prefixItems?.[key] ?? (items || {});
  }
  const { properties = {}, additionalProperties: others } = branchOf(shape, "object") ?? {};
  return Object.hasOwn(properties, key) ? properties[key] : typeof others === "object" ? others : {};
}

/** The scenario's own settings, by path, as text. */
export function writtenSettings(scenario: Scenario): Record<string, string> {
  const written = new AsWritten(scenario);
  return settingsIn(scenario.resolved, (path, value) => written.numberText(path, value));
}

/** Without `numberText`, numbers are bare. */
export function settingsIn(
  { maxRounds, rules, params = {} }: ResolvedScenario,
  numberText = (_path: Path, value: number): string => String(value),
): Record<string, string> {
  const under = (key: string, values: object): [Path, unknown][] =>
    Object.entries(values).map(([name, value]) => [[key, name], value]);
  const all: [Path, unknown][] = [[["maxRounds"], maxRounds], ...under("rules", rules), ...under("params", params)];
  return Object.fromEntries(
    all.map(([path, value]) => [
      path.join("."),
      typeof value === "number" ? numberText(path, value) : typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
}
