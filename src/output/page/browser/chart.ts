import { type PlotOptions, plot } from "@observablehq/plot";
import { DARK } from "./balance-colors.js";
import { keepTipsInView } from "./tips.js";

const drawings = new WeakMap<Element, () => void>();

const resizes = new ResizeObserver((entries) => {
  // Drawing changes the holder's height, which may not happen while sizes are being reported.
  for (const { target } of entries) requestAnimationFrame(() => drawings.get(target)?.());
});
const observed = new Set<Element>();

DARK.addEventListener("change", () => {
  for (const holder of observed) drawings.get(holder)?.();
});

/** Fills `holder` with a chart of its width, and draws it again when that or the color scheme changes. `label` is for screen readers. */
export function chart(holder: HTMLElement, label: string, options: (width: number) => PlotOptions): void {
  let drawnFor = "";
  const draw = (): void => {
    const width = holder.clientWidth;
    if (`${width} ${DARK.matches}` === drawnFor || width === 0) return;
    drawnFor = `${width} ${DARK.matches}`;
    holder.replaceChildren(plot({ width, ariaLabel: label, style: { font: "inherit" }, ...options(width) }));
  };
  holder.classList.add("chart");
  if (!drawings.has(holder)) keepTipsInView(holder);
  drawings.set(holder, draw);
  draw();
  for (const gone of observed) if (!gone.isConnected && observed.delete(gone)) resizes.unobserve(gone);
  observed.add(holder);
  resizes.observe(holder);
}
