import { InputError, type Mistake, mistakeAt } from "../../text/mistake.js";
import { parsePercentOrNumber } from "../../text/numbers.js";
import { hint, quoted } from "../../text/wording.js";
import { fieldsOf, isList, isMap, type Node } from "../../text/yaml/node.js";
import { FLAGS } from "../validate/scalars.js";
import { fractionOf, withoutRemark } from "./cells.js";
import { placeIn, type Row, type SheetTarget, wordsOf } from "./grid.js";
import { isField } from "./header.js";
import type { Layout } from "./layout.js";
import { headerKey, wordOf } from "./settings.js";

/** The rows that the scenario's `rows` takes and its `skipRows` leaves. Throws an `InputError`. */
export function pickRows(layout: Layout, all: readonly Row[], table: SheetTarget, warnings: Mistake[]): readonly Row[] {
  const { grid, header } = layout;
  const { path, rows: wanted, skipRows: unwanted } = table.settings;
  const mistakes: Mistake[] = [];

  const matching = (pick: Node, setting: string, rows: readonly Row[], unmatched: Mistake[]): readonly Row[] => {
    const criteria = isMap(pick.value) ? fieldsOf(pick) : new Map([["name", pick]]);
    const tests = [...criteria].map(([key, node]) => {
      const at = [...path, setting, ...(node === pick ? [] : [key])];
      const columns = columnsNamed(key, layout);
      if (columns.length === 0) {
        const texts = [...header.labels.values()].map(({ text }) => text);
        throw new InputError([mistakeAt(node.place, at, `the sheet has no such header; ${hint(key, texts)}`)]);
      }
      const textIn = ({ cells }: Row): string => columns.flatMap((column) => cells.get(column)?.text ?? []).join(" ");
      const texts = new Set(all.map(textIn));
      const taken = new Set<string>();
      for (const item of isList(node.value) ? node.value : [node]) {
        const value = item.text === "" ? "" : wordOf(item);
        const found = [...texts].filter(matcherOf(value));
        for (const text of found) taken.add(text);
        if (found.length > 0) continue;
        const message = `no ${wordsOf(grid).row} has ${quoted(value)}; ${hint(value, texts)}`;
        unmatched.push(mistakeAt(item.place, at, message));
      }
      return (row: Row): Mistake | boolean => {
        const fault = row.cells.get(columns[0])?.fault;
        return taken.has(textIn(row)) || (!!fault && mistakeAt(placeIn(grid, row.number, columns[0]), at, fault));
      };
    });
    return rows.filter((row) => {
      const results = tests.map((test) => test(row));
      if (results.length === 0 || results.includes(false)) return false;
      // A cell with an error leaves it open whether the row was meant.
      mistakes.push(...results.filter((result) => typeof result === "object"));
      return true;
    });
  };

  const skipped = new Set(unwanted ? matching(unwanted, "skipRows", all, warnings) : []);
  const left = all.filter((row) => !skipped.has(row));
  const picked = wanted ? matching(wanted, "rows", left, mistakes) : left;
  if (wanted && picked.length === 0 && mistakes.length === 0) {
    mistakes.push(mistakeAt(wanted.place, [...path, "rows"], `no ${wordsOf(grid).row} has all of these values`));
  }
  if (mistakes.length > 0) throw new InputError(mistakes);
  return picked;
}

/** By its header, or else by the field that it fills. Only a name may take several columns. */
export function columnsNamed(typed: string, { header }: Layout): number[] {
  const key = headerKey(typed);
  const labels = [...header.labels];
  const named = labels.find(([, { readings }]) => readings.some((reading) => headerKey(reading) === key));
  if (typed === "name" || (key === "name" && !named))
    return labels.flatMap(([i, { column }]) => (column === "name" ? i : []));
  const [index] =
    named ?? labels.find(([, { column }]) => isField(column) && headerKey(column.path.join("")) === key) ?? [];
  return index === undefined ? [] : [index];
}

/** A value matches text in any letter case, and a number or a flag however it is written. `1..5` is a range. */
function matcherOf(value: string): (text: string) => boolean {
  const numberOf = (text: string): number => fractionOf(text) ?? parsePercentOrNumber(text) ?? Number.NaN;
  const flagOf = (text: string): boolean | undefined => FLAGS.get(text.toLowerCase());
  const [from, to = from] = value.split("..").map((end) => end.trim());
  const isRange = value.includes("..");
  const low = isRange && from === "" ? Number.NEGATIVE_INFINITY : numberOf(from);
  const high = isRange && to === "" ? Number.POSITIVE_INFINITY : numberOf(to);
  return (text) => {
    if (text.toLowerCase() === value.toLowerCase()) return true;
    const number = numberOf(withoutRemark(text));
    return (number >= low && number <= high) || (/^(?:true|false)$/i.test(value) && flagOf(text) === flagOf(value));
  };
}
