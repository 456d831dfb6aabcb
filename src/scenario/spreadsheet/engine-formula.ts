import { wordIn } from "../../language/tree/words.js";

const FIGHTER = /(?<![\p{L}\p{N}_.])([ab])\.([\p{L}_][\p{L}\p{N}_]*)/gu;
const MATH = /\bMath\.(?=(?:floor|ceil|round|min|max|abs|sqrt)\()/g;
const LIFE = new Map([
  ["hp", "life"],
  ["mhp", "maxLife"],
]);

/** An RPG Maker formula, in which `a` strikes `b`, as a scenario would write it. Any other is left as it is. */
export function fromEngineFormula(text: string, names: readonly string[]): string {
  const plain = text
    .replace(FIGHTER, (all, fighter: string, stat: string) => {
      if (wordIn(names, all)) return all;
      return (fighter === "b" ? "target." : "") + (wordIn(names, stat) ?? LIFE.get(stat) ?? stat);
    })
    .replace(MATH, "")
    .replace(/\bMath\.randomInt\((\d+)\)/g, "(d$1 - 1)");
  if (plain === text) return text;
  const formula = plain.replace(/;$/, "");
  // The engine rounds once, at the end.
  return /\/|\.\d|sqrt/.test(formula) ? `round(${formula})` : formula;
}
