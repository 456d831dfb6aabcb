import { grouped } from "../../text/wording.js";
import { SERIES_COLORS } from "./colors.js";
import { type Html, html } from "./html.js";

export interface ChartLine {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

const BOX = { width: 360, height: 200, left: 46, right: 18, top: 8, bottom: 34 };
/** Lines past the colors are dashed. */
export const MOST_LINES = 2 * SERIES_COLORS.length;

/** Round numbers from 0 or below to the greatest value or above. */
function ticksOf(values: readonly number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const power = 10 ** Math.floor(Math.log10((most - least) / 5));
  const step = Math.max(1, power * ([1, 2, 5].find((times) => 5 * times * power >= most - least) ?? 10));
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Scales that take in those values, and a `frame` to draw within. It needs no script. */
export function axes(
  across: readonly number[],
  up: readonly number[],
  title: string,
  xText = grouped,
  yText = grouped,
) {
  const { width, height, left, right, top, bottom } = BOX;
  const [xs, ys] = [ticksOf(across), ticksOf(up)];
  const scale = (ticks: number[], from: number, to: number) => (value: number) =>
    (from + ((to - from) * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0])).toFixed(1);
  const [x, y] = [scale(xs, left, width - right), scale(ys, height - bottom, top)];
  const frame = (
    label: string,
    marks: readonly Html[],
  ): Html => html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${label}">
${ys.map((tick) => html`<path class="rule" d="M${left} ${y(tick)}H${width - right}"/><text x="${left - 5}" y="${y(tick)}" dy="4" text-anchor="end">${yText(tick)}</text>`)}
${xs.map((tick) => html`<text x="${x(tick)}" y="${height - bottom + 14}" text-anchor="middle">${xText(tick)}</text>`)}
<text x="${(left + width - right) / 2}" y="${height - 3}" text-anchor="middle">${title}</text>
${marks}
</svg>`;
  return { x, y, frame };
}

/** A line's color goes by its place among `names`, so that it is the same in several charts. */
export function lineChart(title: string, across: string, lines: readonly ChartLine[], names: readonly string[]): Html {
  const [xs, ys] = [0, 1].map((axis) => lines.flatMap(({ points }) => points.map((point) => point[axis])));
  const { x, y, frame } = axes(xs, ys, across);
  const stroke = (name: string): Html => {
    const place = names.indexOf(name);
    return html`stroke="${SERIES_COLORS[place % SERIES_COLORS.length]}"${place >= SERIES_COLORS.length && html` stroke-dasharray="4 3"`}`;
  };
  return html`<figure class="lines"><figcaption><b>${title}</b></figcaption>
${frame(
  title,
  lines.map(
    ({ name, points }) =>
      html`<polyline ${stroke(name)} points="${points.map(([at, value]) => `${x(at)},${y(value)}`).join(" ")}"><title>${name}</title></polyline>`,
  ),
)}
<ul>${lines.map(({ name }) => html`<li><svg viewBox="0 0 16 4" aria-hidden="true"><polyline ${stroke(name)} points="0,2 16,2"/></svg> ${name}</li>`)}</ul></figure>`;
}
