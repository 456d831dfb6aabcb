/** Of a chart's text, on average, in pixels. */
export const LETTER_WIDTH = 6.8;

/** On one line, and cut to so many letters. Long names often differ only at the end, so the middle goes. */
export function shortened(label: string, most: number): string {
  const letters = [...label.replace(/\s+/g, " ")];
  if (letters.length <= most) return letters.join("");
  const tail = Math.floor(most / 3);
  return `${letters.slice(0, most - 1 - tail).join("")}\u2026${letters.slice(letters.length - tail).join("")}`;
}

/** Room for the longest of an axis's labels, but no more than half the chart; a longer one is cut short. */
export function labelRoom(labels: readonly string[], width: number): { margin: number; cut(label: string): string } {
  const longest = labels.reduce((most, { length }) => Math.max(most, length), 1);
  const letters = Math.min(longest, Math.floor(width / 2 / LETTER_WIDTH));
  return { margin: 16 + letters * LETTER_WIDTH, cut: (label) => shortened(label, letters) };
}
