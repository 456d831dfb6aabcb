import { safe } from "../../output/terminal/terminal.js";
import { versus } from "../../results/phrases.js";
import { grouped } from "../../text/wording.js";
import { boardText } from "./board-text.js";
import type { Replay } from "./replay.js";

export function replayText(replay: Replay): string {
  const { fight, seed, commentary, board, ending } = replay;
  const lines = [
    safe(`${versus(replay)}, fight ${grouped(fight)}, seed ${seed}${board ? `, on ${board.map.name}` : ""}`),
  ];
  let shown: unknown;
  for (const [i, line] of commentary.entries()) {
    const isRound = /^Round \d+$/.test(line);
    lines.push(isRound ? `\n${line}` : line.replace(/^/gm, "  "));
    const moment = isRound ? board?.moments.findLast((each) => each.line <= i) : undefined;
    if (board && moment && moment !== shown) lines.push(boardText(board.map, moment.pieces), "");
    shown = moment ?? shown;
  }
  if ("winner" in ending) {
    const { winner, rounds, fighters } = ending;
    const verdict = winner === "draw" ? "A draw" : `${replay[winner]} (side ${winner.toUpperCase()}) wins`;
    const life = fighters.map(({ name, life, maxLife }) => `${name} ${life}/${maxLife}`).join(", ");
    lines.push("", safe(`${verdict} in round ${rounds}. Life left: ${life}.`));
  }
  return lines.join("\n");
}
