import { axisX, axisY, gridY, rectY, ruleY } from "@observablehq/plot";
import { chart } from "../../../output/page/browser/chart.js";
import { type Html, html } from "../../../output/page/html.js";
import { grouped, percent } from "../../../text/wording.js";
import type { Histogram } from "../page/data.js";

export interface NamedHistogram {
  readonly name: string;
  readonly color: string;
  readonly histogram: Histogram;
  /** Of all the damage that its side deals. */
  readonly share?: number;
}

export function countOf([, , , , , , bins]: Histogram): number {
  return bins.reduce((sum, count) => sum + count, 0);
}

/** Writes the markup of histograms, and draws them once it is in the document. */
export class HistogramCharts {
  private readonly waiting: ((holder: HTMLElement) => void)[] = [];

  /** One histogram under another, all over the same range, so that they can be compared by eye. It starts at `origin` if that is near. */
  stack(
    subject: string,
    series: readonly NamedHistogram[],
    range: readonly NamedHistogram[] = series,
    origin = 0,
  ): Html {
    const least = Math.min(...range.map(({ histogram: [, min] }) => min));
    const to = Math.max(...range.map(({ histogram: [, min, , , , width, bins] }) => min + width * bins.length - 1));
    const from = least < to / 2 || to <= 100 ? Math.min(least, origin) : least;
    return html`${series.map(({ name, color, histogram, share }) => {
      const [mean, min, median, p95, max, , , countedIn] = histogram;
      this.waiting.push((holder) => draw(holder, `${subject}: ${name}`, histogram, color, [from, to]));
      return html`<figure data-subject="${subject}"><figcaption><b>${name}</b> ${share !== undefined && `${percent(share, 0)} of all damage`} <span class="faint">mean ${mean < 1e4 ? mean.toFixed(2) : grouped(Math.round(mean))}, median ${grouped(median)},
95% up to ${grouped(p95)}, range ${grouped(min)} to ${grouped(max)}${countedIn !== undefined && `; counted in bins of ${grouped(countedIn)}`}</span></figcaption><div class="histogram"></div></figure>`;
    })}`;
  }

  drawIn(parent: HTMLElement): void {
    parent.querySelectorAll<HTMLElement>(".histogram").forEach((holder, i) => {
      this.waiting[i](holder);
    });
  }
}

function draw(
  holder: HTMLElement,
  label: string,
  histogram: Histogram,
  color: string,
  [from, to]: readonly number[],
): void {
  const [, least, , , , step, bins, countedIn = 1] = histogram;
  const min = least - (least % countedIn);
  const total = countOf(histogram);
  const bars = bins
    .map((count, i) => ({ first: min + i * step, last: min + (i + 1) * step - 1, share: count / total }))
    .filter(({ share }) => share > 0);
  // A few values alone would each get a bar as wide as a door.
  const end = Math.max(to, from + 9);
  chart(holder, label, (width) => ({
    height: 104,
    marginTop: 10,
    marginRight: 14,
    marginBottom: 22,
    marginLeft: 46,
    x: { domain: [from - 0.5, end + 0.5] },
    marks: [
      gridY({ ticks: 2 }),
      axisY({ ticks: 2, tickSize: 0, tickFormat: ".0%", label: null }),
      axisX({
        ticks: Math.min(9, width / 70),
        tickSize: 3,
        tickFormat: (tick: number) => (tick >= 1e6 ? `${tick / 1e6}M` : tick >= 1e4 ? `${tick / 1e3}k` : grouped(tick)),
        label: null,
      }),
      rectY(bars, {
        x1: ({ first }) => first - 0.5,
        x2: ({ last }) => last + 0.5,
        y: "share",
        fill: color,
        insetLeft: (step / (end - from)) * width > 4 ? 1 : 0,
        title: ({ first, last, share }) =>
          `${grouped(first)}${last > first ? ` to ${grouped(last)}` : ""}: ${percent(share)}`,
      }),
      ruleY([0], { strokeOpacity: 0.4 }),
    ],
  }));
}
