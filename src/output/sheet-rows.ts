import { entryLabel } from "../results/phrases.js";
import type { SheetView } from "../results/sheets.js";

type Rows = (string | number)[][];

/** The tables of an archetype's moves and of how it chooses, for the terminal and the page. */
export function sheetRows(view: SheetView): { labels: string[]; moves: Rows; choices: Rows } {
  const labels = [...new Set(view.moves.flatMap((move) => Object.keys(move.figures)))];
  const moves = view.moves.map((move) => {
    const own = new Map(Object.entries(move.figures));
    return [move.name, ...labels.map((label) => own.get(label) ?? "")];
  });
  const entries = (["tactics", "defense"] as const).flatMap((list) =>
    view[list]?.length === 0
      ? [[list, "the ruleset's default"]]
      : (view[list] ?? []).map((words, entry) => [entryLabel({ list, entry }), words]),
  );
  return { labels, moves, choices: [["target", view.target], ...entries] };
}
