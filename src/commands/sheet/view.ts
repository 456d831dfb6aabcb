import { sheetRows } from "../../output/sheet-rows.js";
import { grid, table } from "../../output/terminal/table.js";
import { fitsTerminal, safe } from "../../output/terminal/terminal.js";
import type { SheetView } from "../../results/sheets.js";

const FIGURES_IN_A_COLUMN = 6;
const MOST_COLUMNS = 3;

export function sheetText(view: SheetView): string {
  const { name, description, figures } = view;
  const { labels, moves, choices } = sheetRows(view);
  return [
    `${safe(description ? `${name}: ${description}` : name)}\n${figuresText(Object.entries(figures))}`,
    table([["move", ...labels], ...moves]),
    table(choices),
  ].join("\n\n");
}

/** In as many columns as the terminal has room for. */
function figuresText(pairs: readonly (readonly [string, string | number])[]): string {
  for (let most = Math.min(MOST_COLUMNS, Math.ceil(pairs.length / FIGURES_IN_A_COLUMN) || 1); ; most--) {
    const height = Math.ceil(pairs.length / most);
    const columns = Math.ceil(pairs.length / height);
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: columns }, (_, column) => pairs[column * height + row] ?? ["", ""]).flatMap(
        ([label, value]) => [label, `${value}  `],
      ),
    );
    const text = grid(rows);
    if (most === 1 || fitsTerminal(text)) return text;
  }
}
