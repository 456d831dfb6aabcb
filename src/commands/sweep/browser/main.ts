import { chart } from "../../../output/page/browser/chart.js";
import { element, readData } from "../../../output/page/browser/document.js";
import { onView, showMenus } from "../../../output/page/browser/view.js";
import { SERIES_COLORS } from "../../../output/page/colors.js";
import { html } from "../../../output/page/html.js";
import { menu } from "../../../output/page/parts.js";
import { MEASURE_NAMES } from "../../../results/phrases.js";
import type { SweepChart } from "../../../variants/chart-data.js";
import { titleOf } from "./axis.js";
import { heatMap } from "./heat-map.js";
import { lines } from "./lines.js";

const MOST_LINES = 2 * SERIES_COLORS.length;

const data = readData<SweepChart>();
const { axes, series, mostEven } = data;

/** A line chart may show picks, sides or matchups together: all of them, or the picks and sides that move most. */
const together = [...new Set(series.map(({ kind }) => kind))].flatMap((kind) => {
  const all = series.filter((each) => each.kind === kind);
  const [{ measure }] = all;
  if (axes.length > 1 || all.length < 2 || all.some((each) => each.measure !== measure)) return [];
  if (all.length <= MOST_LINES) return [{ title: `every ${kind}: ${MEASURE_NAMES[measure]}`, shown: all }];
  return kind === "matchup"
    ? []
    : [{ title: `the ${kind}s that move most: ${MEASURE_NAMES[measure]}`, shown: all.slice(0, SERIES_COLORS.length) }];
});
const views = [...together, ...series.map((each) => ({ title: titleOf(each), shown: [each] }))];
// The page opens on a view that has the first series.
views.unshift(
  ...views.splice(
    views.findIndex(({ shown }) => shown.includes(series[0])),
    1,
  ),
);
const later = axes.slice(2).map((axis, i) => ({ ...axis, key: `with${i + 1}`, first: mostEven?.[i + 2] }));

element("#controls").innerHTML = html`${menu(
  "show",
  "Show",
  views.map(({ title }) => title),
)}
${later.map(({ key, label, values, first }) => menu(key, `with ${label}`, values, first))}`.markup;
showMenus();

onView(["show", ...later.map(({ key }) => key)], () => {
  const [chosen, ...held] = [...document.querySelectorAll("select")].map(({ selectedIndex }) => selectedIndex);
  const { title, shown } = views[chosen];
  chart(element("#sweep"), title, (width) =>
    axes.length === 1 ? lines(data, shown, width) : heatMap(data, shown[0], held, width),
  );
});
