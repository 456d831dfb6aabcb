import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Provenance } from "../../../results/results.js";
import type { Scenario } from "../../../scenario/resolve.js";
import { formatPath } from "../../../text/path.js";
import { differences, fieldDifferences, type InputChange } from "./differences.js";
import { writtenChanges } from "./written-changes.js";

/** With the `scenario` of either at hand, they are told as it is written. */
export function inputChanges(before: Provenance, after: Provenance, scenario?: Scenario): InputChange[] {
  const edited = [...differences(before.rulesetFiles ?? {}, after.rulesetFiles ?? {})];
  // Versions differ in which files they list. An import that really came or went changes the file that holds it.
  const isRelisted = before.version !== after.version && !edited.some((file) => file.before && file.after);
  const files = isRelisted && before.scenario.ruleset === after.scenario.ruleset ? [] : edited;
  const fields = scenario
    ? writtenChanges(before, after, scenario)
    : fieldDifferences(before, after).map(({ path, ...values }) => ({
        kind: "field" as const,
        path: formatPath(path),
        ...values,
      }));
  const version = { kind: "version", path: "fairfight", before: before.version, after: after.version } as const;
  return [
    ...files.map(({ path, ...values }) => ({ kind: "file" as const, path: String(path[0]), ...values })),
    ...fields,
    ...(before.version === after.version ? [] : [version]),
  ];
}

/** Of a ruleset's files. Any other JSON may be data that a plug-in imports. */
export function isRulesFile(name: string): boolean {
  return /\.(?:ya?ml|rules\.json)$/i.test(name);
}

/** A plug-in is the same one if it has the same path, or if it was moved unchanged. */
export function isSameRuleset(x: Provenance, y: Provenance): boolean {
  const [xHashes, yHashes] = [x, y].map(({ rulesetFiles }) => Object.values(rulesetFiles ?? {}).sort());
  const [xName, yName] = [x, y].map(({ scenario }) => posix.normalize(scenario.ruleset.replaceAll("\\", "/")));
  return xName === yName || (xHashes.length > 0 && isDeepStrictEqual(xHashes, yHashes));
}
