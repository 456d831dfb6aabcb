/** A tip stands above its point. It has no arrow, which would point elsewhere once the tip is moved aside. */
export const TIP = { anchor: "bottom", pointerSize: 0, dy: -16 } as const;

/** On a phone, a tip is often wider than the room beside its point. */
export function keepTipsInView(holder: HTMLElement): void {
  // Plot gives a tip its size only once it is in the document.
  holder.addEventListener("input", () => requestAnimationFrame(() => shift(holder)));
}

function shift(holder: HTMLElement): void {
  const room = holder.getBoundingClientRect();
  for (const tip of holder.querySelectorAll<SVGGElement>('[aria-label="tip"] > g')) {
    tip.style.translate = "";
    const { left, right } = tip.getBoundingClientRect();
    const by = Math.max(room.left - left, Math.min(0, room.right - right));
    tip.style.translate = `${by / (tip.getScreenCTM()?.a ?? 1)}px`;
  }
}
