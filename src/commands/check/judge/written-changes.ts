import { isDeepStrictEqual } from "node:util";
import { type Provenance, provenanceOf } from "../../../results/results.js";
import { AsWritten } from "../../../scenario/as-written.js";
import { parseOverride } from "../../../scenario/compose/overrides.js";
import { resolveScenario, type Scenario } from "../../../scenario/resolve.js";
import { InputError } from "../../../text/mistake.js";
import { formatPath, type Path } from "../../../text/path.js";
import { type Difference, fieldDifferences, type InputChange } from "./differences.js";

/** The fields that differ, as the designer would tell them. `scenario` is either of the two. */
export function writtenChanges(before: Provenance, after: Provenance, scenario: Scenario): InputChange[] {
  const all = fieldDifferences(before, after);
  if (all.length === 0) return [];
  const written = new AsWritten(scenario);
  const other = isDeepStrictEqual(scenario.resolved.params, after.scenario.params) ? before : after;
  const own = withoutEchoesOfParams(all, scenario, other);
  return atTheirOrigins(own, written, [...scenario.archetypes.keys()]).map(({ path, ...values }) => {
    const [was, is] = [values.before, values.after].map((value) =>
      typeof value === "number" ? written.numberText(path, value) : undefined,
    );
    const hasUnit = [was, is].some((text) => text !== undefined && /[s%]$/.test(text));
    return {
      kind: "field",
      path: formatPath(path),
      ...values,
      ...(hasUnit && { written: { before: was, after: is } }),
    };
  });
}

/** A field that follows a param is no edit of its own: with the other's params, the scenario does not differ there. */
function withoutEchoesOfParams(all: readonly Difference[], scenario: Scenario, other: Provenance): Difference[] {
  const isParam = ({ path }: Difference): boolean => path[0] === "params";
  const { params = {} } = other.scenario;
  const turned = all.filter((each) => isParam(each) && each.path.length === 2 && "before" in each && "after" in each);
  if (turned.length === 0) return [...all];
  const overrides = turned.map(({ path }) => parseOverride(`${formatPath(path)}=${params[path[1]]}`));
  try {
    const left = fieldDifferences(other, provenanceOf(resolveScenario(scenario.source, overrides)));
    return all.filter((each) => isParam(each) || left.some(({ path }) => overlap(path, each.path)));
  } catch (error) {
    // The other's params may be illegal here, and then tell nothing.
    if (error instanceof InputError) return [...all];
    throw error;
  }
}

function overlap(x: Path, y: Path): boolean {
  return x.every((key, i) => i >= y.length || key === y[i]);
}

/** Where all the heirs of a field changed alike, the edit was made in the archetype that they extend. */
function atTheirOrigins(all: readonly Difference[], written: AsWritten, archetypes: readonly string[]): Difference[] {
  const groups = new Map<string, Difference[]>();
  for (const each of all) {
    const key = JSON.stringify([written.originOf(each.path), each.before, each.after]);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return [...groups.values()].flatMap((group) => {
    if (group.length === 1) return group;
    const origin = written.originOf(group[0].path);
    const heirs = archetypes.filter((name) => written.originOf(origin.with(1, name))[1] === origin[1]);
    return group.length === heirs.length ? { ...group[0], path: origin } : group;
  });
}
