import { INPUT_LIMITS } from "../../../limits.js";
import { plainText } from "../../../text/typed-text.js";
import { ParseError } from "../../../text/wording.js";
import { type Cell, excessOf, type Row } from "../grid.js";

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  fill(cells: SheetCells): Promise<void>;
}

/** A row from 1 and a column from 0. */
export type Address = readonly [row: number, column: number];

export const DATE: Cell = {
  text: "date",
  fault: "the cell holds a date; format the column as text, and type the value again",
};
export const UNCALCULATED: Cell = {
  text: "#",
  fault: "the cell's formula has no saved result; open the workbook in a spreadsheet and save it",
};

export function textCell(typed: string): Cell | undefined {
  const text = plainText(typed).replace(/\r\n?/g, "\n").trim();
  return text === "" ? undefined : { text };
}

/** `percentScale` is what the number is multiplied by where it is shown with a percent sign. */
export function numberCell(stored: string, percentScale?: number): Cell {
  if (!Number.isFinite(Number(stored))) return { text: stored };
  // A spreadsheet shows 15 digits, and so hides the rounding error of its formulas.
  const [number, percent] = [1, percentScale].map((by) => by && Number((Number(stored) * by).toPrecision(15)));
  return { text: String(number), number, percent };
}

/** Gathers a sheet's cells. Throws a `ParseError` when they reach past a limit. */
export class SheetCells {
  readonly merges: (readonly Address[])[] = [];
  private readonly cells = new Map<number, Map<number, Cell>>();
  private height = 0;
  private width = 0;

  put([row, column]: Address, cell: Cell | undefined): void {
    if (cell === undefined) return;
    const [height, width] = [Math.max(this.height, row), Math.max(this.width, column + 1)];
    const excess = excessOf(height, width);
    if (excess) throw new ParseError(excess);
    [this.height, this.width] = [height, width];
    this.cells.set(row, (this.cells.get(row) ?? new Map()).set(column, cell));
  }

  /** A merge may run to the sheet's edge, and counts only as far as the values do. */
  rows(): Row[] {
    let covered = 0;
    for (const [[top, left], [bottom, right] = [top, left]] of this.merges) {
      const cell = this.cells.get(top)?.get(left);
      for (let row = top; cell && row <= Math.min(bottom, this.height); row++) {
        for (let column = left; column <= Math.min(right, this.width - 1); column++) {
          if (++covered > INPUT_LIMITS.sheetCells) throw new Error("its merged cells overlap");
          this.put([row, column], cell);
        }
      }
    }
    const inOrder = <Item>(map: Map<number, Item>): [number, Item][] => [...map].sort(([x], [y]) => x - y);
    return inOrder(this.cells).map(([number, cells]) => ({ number, cells: new Map(inOrder(cells)) }));
  }
}
