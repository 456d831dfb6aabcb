/** Plot keeps a tip within its chart only if it fits beside the point, which on a phone it often does not. */
export function keepTipsInView(holder: HTMLElement): void {
  // Plot gives a tip its size and its side only once it is in the document.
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
