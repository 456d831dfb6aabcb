import type { Ruleset } from "../../engine/api/definition.js";
import type { Shape } from "../../engine/api/fields.js";
import { type Mistake, mistakeAt } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { childOf, fieldsOf, merged, type Node, nodeAt, withField } from "../../text/yaml/node.js";
import { type Override, overridden } from "../compose/overrides.js";
import { scenarioShape, tablesOf } from "../format.js";
import { besides, type Layer } from "../read/includes.js";
import { noteInput } from "../read/inputs.js";
import type { Misfit } from "../validate/conform.js";
import type { SheetTarget } from "./grid.js";
import { withLinkedSheets } from "./linked-sheets.js";
import type { Ids } from "./row-names.js";
import { checkSettings, type Settings, settingsFrom, settingsPaths } from "./settings.js";

export interface ReadSheet {
  readonly table: string;
  readonly entries: Node;
  readonly ids: Ids;
  readonly warnings: readonly Mistake[];
  /** What to say of a field that an entry needs and lacks, where the sheet shows the cause. */
  whyMissing(name: string, field: string): string | undefined;
}

export interface WithSheets {
  readonly root: Node;
  readonly overrides: readonly Override[];
  readonly sheets: readonly ReadSheet[];
  readonly warnings: readonly Mistake[];
}

/** Merges the layers, with the entries of a spreadsheet wherever a table is the path of one, in them or in an override. */
export async function withSheets(
  scenario: string,
  layers: readonly Layer[],
  given: readonly Override[],
  ruleset: Ruleset,
  mistakes: Mistake[],
): Promise<WithSheets> {
  const tables = tablesOf(ruleset);
  const roots = layers.map(({ root }) => root);
  const isWhole = ({ path }: Override, table: unknown): boolean => path.length === 1 && path[0] === table;
  // A table that is set replaces the files' own, and all that was set in it before.
  const overrides = given.filter(
    ({ path: [key] }, i) => !tables.includes(String(key)) || !given.slice(i + 1).some((later) => isWhole(later, key)),
  );
  const names = new Map<string, Set<string>>();
  const namesIn = (table: string): Set<string> => {
    const set = overrides.find((each) => isWhole(each, table));
    const nodes = set ? [set.node] : roots.map((root) => childOf(root, table));
    return names.get(table) ?? new Set(nodes.flatMap((node) => [...fieldsOf(node).keys()]));
  };
  const sheets: ReadSheet[] = [];
  const warnings: Mistake[] = [];
  const namesWithId = (table: string, id: string): string[] =>
    sheets.flatMap((sheet) => (sheet.table === table && sheet.ids.get(id)) || []);

  for (const name of tables) {
    const links = layers.filter(({ root }) => typeof childOf(root, name)?.value === "string");
    const read = async (file: string, link: Node, own: Layer | undefined): Promise<Node> => {
      const { readTable } = await import("./read-table.js");
      // The settings in a file that names a spreadsheet for the table are for that spreadsheet alone.
      const scope = layers.filter((layer) => layer === own || !links.includes(layer));
      const { properties = {} } = scenarioShape(ruleset);
      const tableOf = (table: string): Omit<SheetTarget, "others"> => ({
        name: table,
        entry: properties[table].additionalProperties as Shape,
        settings: settingsOf(table, scope, overrides, tables),
        namesIn,
        namesWithId,
      });
      const others = tables.filter((other) => other !== name).map((other) => ({ ...tableOf(other), others: [] }));
      const sheet = await readTable(file, link, { ...tableOf(name), others }, mistakes);
      sheets.push(sheet);
      warnings.push(...sheet.warnings);
      return sheet.entries;
    };

    const at = overrides.findIndex((set) => isWhole(set, name));
    for (const layer of links) {
      const [i, link] = [layers.indexOf(layer), childOf(layer.root, name) as Node];
      if (at < 0) roots[i] = withField(roots[i], name, await read(layer.file, link, layer));
      // One that is replaced is not read, but is still the user's roster, which nothing may write over.
      else noteInput(besides(layer.file, String(link.value)));
    }
    if (typeof overrides[at]?.node.value === "string") {
      overrides[at] = { path: [name], node: await read(scenario, overrides[at].node, links.at(-1)) };
    }
    names.set(name, namesIn(name));
  }

  for (const [i, { file }] of layers.entries()) roots[i] = await withLinkedSheets(roots[i], [], file, ruleset);
  for (const [i, { path, node }] of overrides.entries())
    overrides[i] = { path, node: await withLinkedSheets(node, path, scenario, ruleset) };

  const root = roots.reduce(merged);
  for (const name of tables.filter((table) => !sheets.some((sheet) => sheet.table === table))) {
    const { node, path } = writtenFor(name, root, overrides, tables);
    if (node) warnings.push(mistakeAt(node.place, path, `has no effect, since ${name} names no spreadsheet`));
  }
  return { root, overrides, sheets, warnings };
}

function settingsOf(
  table: string,
  layers: readonly Layer[],
  overrides: readonly Override[],
  tables: string[],
): Settings {
  const root = layers.map((layer) => layer.root).reduce(merged);
  const { node, path } = writtenFor(table, root, overrides, tables);
  return settingsFrom(node, path);
}

function writtenFor(
  table: string,
  root: Node,
  overrides: readonly Override[],
  tables: string[],
): { node?: Node; path: Path } {
  const paths = settingsPaths(tables);
  const set = overrides
    .filter(({ path }) => paths.some(([key]) => path[0] === key))
    .reduce((node, override) => overridden(node, override, [], []), root);
  let found: { node?: Node; path: Path } = { path: [...paths[0], table] };
  for (const path of paths) {
    const all = nodeAt(set, path);
    if (all && all.value !== null) checkSettings(all, path, tables);
    const node = fieldsOf(all).get(table);
    if (node) found = { node: merged(found.node, node), path: [...path, table] };
  }
  return found;
}

/** A cause that many rows share is one mistake, at the header. */
export function withMissingColumns(misfits: readonly Misfit[], sheets: readonly ReadSheet[]): Misfit[] {
  return misfits.map((misfit) => {
    const { kind, place, path } = misfit;
    if (kind !== "missing" || path.length !== 3) return misfit;
    const sheet = sheets.find(({ table, entries }) => table === path[0] && entries.place.source === place.source);
    const message = sheet?.whyMissing(String(path[1]), String(path[2]));
    return sheet && message ? { ...misfit, place: sheet.entries.place, message } : misfit;
  });
}
