import { LIMITS } from "../../limits.js";
import type { Place } from "../../text/mistake.js";
import { isList, type Node, textOf } from "../../text/yaml/node.js";

/** The rows of a map, without the spaces between marks. The first keeps a space before it if it is set in from the second. */
export function rowsIn(node: Node, refuse: (place: Place, message: string) => void): string[] | undefined {
  const typed = ({ text, value }: Node): string => text ?? String(value);
  const items = isList(node.value) ? node.value : [node];
  const stray = items.find((item) => !textOf(item));
  if (stray) {
    refuse(stray.place, 'expected a row of marks; put each row in quotes, as in "#a..b#"');
    return undefined;
  }
  if (!isList(node.value) && /^[^\n]*\S[^\S\n]+\S[^\n]*\n?$/.test(typed(node))) {
    refuse(node.place, "its rows would run together; write | after the map's name, or put each row in a list");
    return undefined;
  }
  // A word processor turns three points into one sign.
  const lines = items.flatMap((item) =>
    typed(item)
      .replaceAll("…", "...")
      .split("\n", 2 * LIMITS.mapSide + 2),
  );
  const rows = lines.filter((line) => line.trim() !== "");
  const indent = (row = ""): number => row.search(/\S/);
  return rows.map(
    (row, i) => (i === 0 && rows.length > 1 && indent(row) > indent(rows[1]) ? " " : "") + row.replace(/\s/g, ""),
  );
}
