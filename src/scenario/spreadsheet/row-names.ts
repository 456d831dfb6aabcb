import type { Row, SheetTarget } from "./grid.js";
import type { Layout } from "./layout.js";
import { columnsNamed } from "./pick-rows.js";

/** For each id, the names of the rows that have it. */
export type Ids = ReadonlyMap<string, readonly string[]>;

/** Each row's name. Under `numberRepeats`, a second Imp is `Imp 2`, or has the next number that is free. */
export function namesOf(rows: readonly Row[], columns: readonly number[], { settings }: SheetTarget): Map<Row, string> {
  const written = rows.map(({ cells }) => columns.flatMap((column) => cells.get(column)?.text ?? []).join(" "));
  const taken = new Set(written);
  const lastNumbers = new Map<string, number>();
  const numbered = (name: string): string => {
    let number = (lastNumbers.get(name) ?? 0) + 1;
    while (number > 1 && taken.has(`${name} ${number}`)) number++;
    lastNumbers.set(name, number);
    return number === 1 ? name : `${name} ${number}`;
  };
  return new Map(rows.map((row, i) => [row, settings.numberRepeats && written[i] ? numbered(written[i]) : written[i]]));
}

export function idsOf(names: ReadonlyMap<Row, string>, layout: Layout, { settings }: SheetTarget): Ids {
  const [column] = columnsNamed(settings.id, layout);
  const ids = new Map<string, string[]>();
  for (const [{ cells }, name] of names) {
    const id = cells.get(column)?.text;
    if (id !== undefined && !ids.get(id)?.push(name)) ids.set(id, [name]);
  }
  return ids;
}
