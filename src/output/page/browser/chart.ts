import { type PlotOptions, plot } from "@observablehq/plot";

const drawings = new WeakMap<Element, () => void>();

const resizes = new ResizeObserver((entries) => {
  // Drawing changes the holder's height, which may not happen while sizes are being reported.
  for (const { target } of entries) {
    if (target.isConnected) requestAnimationFrame(() => drawings.get(target)?.());
    else resizes.unobserve(target);
  }
});

/** Fills `holder` with a chart of its width, and draws it again when that changes. `label` is for screen readers. */
export function chart(holder: HTMLElement, label: string, options: (width: number) => PlotOptions): void {
  let drawnWidth = 0;
  const draw = (): void => {
    const width = holder.clientWidth;
    if (width === drawnWidth || width === 0) return;
    drawnWidth = width;
    holder.replaceChildren(plot({ width, ariaLabel: label, style: { font: "inherit" }, ...options(width) }));
  };
  holder.classList.add("chart");
  drawings.set(holder, draw);
  draw();
  resizes.observe(holder);
}
