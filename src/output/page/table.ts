import { type Content, type Html, html } from "./html.js";
import { faint } from "./parts.js";

export interface Table {
  /** What the table holds, for screen readers. */
  readonly label: string;
  /** Without it, the table is a list of labels and values. */
  readonly head?: readonly Content[];
  /** The first cell of each row is its heading, which stays in sight. Put the answer next, since the last columns may not. */
  readonly rows: readonly (readonly Content[])[];
  /** An "l" or an "r" for each column; the last letter goes for the rest. By default all but the first are numbers. */
  readonly align?: string;
}

/** A table that scrolls sideways, by keyboard too, where the screen is too narrow for it. */
export function table({ label, head, rows, align = "lr" }: Table): Html {
  const kind = (column: number): Content => column > 0 && isNumber(align, column) && html` class="number"`;
  const heading = (cell: Content, column: number): Html =>
    html`<th scope="col"${kind(column)}>${column === 0 ? html`<span>${cell}</span>` : cell}</th>`;
  const datum = (cell: Content, column: number): Html =>
    column === 0 ? html`<th scope="row"><span>${cell}</span></th>` : html`<td${kind(column)}>${cell}</td>`;
  return html`<div class="scroll" role="region" aria-label="${label}" tabindex="0"><table>
${head && html`<thead><tr>${head.map(heading)}</tr></thead>`}
<tbody>${rows.map((row) => html`<tr>${row.map(datum)}</tr>\n`)}</tbody></table></div>`;
}

/** What a figure has in brackets, such as its interval, goes faintly under it, which keeps the column narrow. */
export function withIntervalsBelow(label: string, { head, rows, align = "lr" }: Omit<Table, "label">): Html {
  const stacked = (content: Content, column: number): Content => {
    const isFigure = column > 0 && isNumber(align, column) && typeof content === "string";
    const [, figure, interval] = (isFigure && /^(.*) \((.*)\)$/.exec(content)) || [];
    return figure === undefined ? content : html`${figure}<small>${faint(interval)}</small>`;
  };
  return table({ label, head, rows: rows.map((row) => row.map(stacked)), align });
}

function isNumber(align: string, column: number): boolean {
  return (align[column] ?? align.at(-1)) === "r";
}
