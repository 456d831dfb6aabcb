import { chooserNote } from "../../results/choosers.js";
import { withInterval } from "../../results/phrases.js";
import { fixed, listed, percent } from "../../text/wording.js";
import type { Advice, LearnResults, Paste } from "./results.js";

export const LOWER_BOUND = "An expert is a lower bound on the best play: real players may find more.";

export function points(change: number): string {
  return fixed(100 * change, 1);
}

/** How much of the gain by learning alone a list keeps. */
export function keptShare({ scripted, learnsAlone, score = scripted }: Advice): string {
  const share = (score.value - scripted.value) / (learnsAlone.value - scripted.value);
  return share > 0 && share < 1 ? percent(share, 0) : "all";
}

export function adviceLine(advice: Advice): string {
  const { archetype, sides, scripted, learnsAlone, score } = advice;
  const isAlone = sides[0] === archetype;
  const expert = `${percent(learnsAlone.value)} ${isAlone ? "as an expert" : "with every member an expert"}`;
  const where = isAlone ? archetype : `${archetype}, in ${listed(sides)}`;
  if (score === undefined) return `${where}: no short list beats its script (${percent(scripted.value)}; ${expert})`;
  return `${where}: ${withInterval("score", score)} with this, ${percent(scripted.value)} as scripted, ${expert}`;
}

/** Where each form of a list goes. */
export const PASTE_NOTES: Readonly<Record<Paste["form"], string>> = {
  lines: "Paste it at the start of a line, under the archetype's name.",
  braces: "Paste it just after the archetype's opening brace.",
  flags: "The archetype is in a spreadsheet, so add this to a command.",
};

export function mirrorNote({ standings }: LearnResults): string | false {
  const mirrors = standings.filter(({ isMirror }) => isMirror).map(({ name }) => name);
  return mirrors.length > 0 && `A side that meets only itself is scored as side A: ${listed(mirrors)}.`;
}

export function scriptedNote({ choosers }: Pick<LearnResults, "choosers">): string {
  return chooserNote(choosers).replace(/^Choices/, 'Under "scripted", choices');
}
