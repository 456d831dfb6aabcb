import { safe } from "../../output/terminal/terminal.js";
import { versus } from "../../results/phrases.js";
import { timeText } from "../../text/times.js";
import { grouped } from "../../text/wording.js";
import { boardText } from "./board-text.js";
import type { Replay } from "./replay.js";

/** Of a line that begins a round, or on a clock an instant. */
export function roundOf(line: string): number | undefined {
  const [, round, second] = /^(?:Round (\d+)|At (\d+)(?:\.\d+)?s)$/.exec(line) ?? [];
  return round ? Number(round) : second ? Number(second) + 1 : undefined;
}

export function replayText(replay: Replay): string {
  const { fight, seed, commentary, board, ending } = replay;
  const lines = [
    safe(`${versus(replay)}, fight ${grouped(fight)}, seed ${seed}${board ? `, on ${board.map.name}` : ""}`),
  ];
  let shown: unknown;
  let latest: number | undefined;
  for (const [i, line] of commentary.entries()) {
    const round = roundOf(line);
    const isNew = round !== undefined && (round !== latest || line.startsWith("Round"));
    latest = round ?? latest;
    lines.push(round === undefined ? line.replace(/^/gm, "  ") : `${isNew ? "\n" : ""}${line}`);
    const moment = isNew ? board?.moments.findLast((each) => each.line <= i) : undefined;
    if (board && moment && moment !== shown) lines.push(boardText(board.map, moment.pieces), "");
    shown = moment ?? shown;
  }
  if ("winner" in ending) {
    const { winner, rounds, seconds, fighters } = ending;
    const verdict = winner === "draw" ? "A draw" : `${replay[winner]} (side ${winner.toUpperCase()}) wins`;
    const life = fighters.map(({ name, life, maxLife }) => `${name} ${life}/${maxLife}`).join(", ");
    lines.push(
      "",
      safe(
        `${verdict} ${seconds === undefined ? `in round ${rounds}` : `at ${timeText(seconds)}`}. Life left: ${life}.`,
      ),
    );
  }
  return lines.join("\n");
}
