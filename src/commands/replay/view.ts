import { safe } from "../../output/terminal/terminal.js";
import { versus } from "../../results/phrases.js";
import { grouped } from "../../text/wording.js";
import type { Replay } from "./replay.js";

export function replayText(replay: Replay): string {
  const { fight, seed, commentary, ending } = replay;
  const lines = [`${safe(versus(replay))}, fight ${grouped(fight)}, seed ${seed}`];
  for (const line of commentary) lines.push(/^Round \d+$/.test(line) ? `\n${line}` : line.replace(/^/gm, "  "));
  if ("winner" in ending) {
    const { winner, rounds, fighters } = ending;
    const verdict = winner === "draw" ? "A draw" : `${replay[winner]} (side ${winner.toUpperCase()}) wins`;
    const life = fighters.map(({ name, life, maxLife }) => `${name} ${life}/${maxLife}`).join(", ");
    lines.push("", safe(`${verdict} in round ${rounds}. Life left: ${life}.`));
  }
  return lines.join("\n");
}
