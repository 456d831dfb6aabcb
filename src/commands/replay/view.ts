import { safe, wrapped } from "../../output/terminal/terminal.js";
import { versus } from "../../results/phrases.js";
import { timeText } from "../../text/times.js";
import { grouped } from "../../text/wording.js";
import { boardText } from "./board-text.js";
import { chaptersOf } from "./chapters.js";
import type { Replay } from "./replay.js";

export function titleOf(replay: Replay): string {
  const { fight, seed, board } = replay;
  return safe(`${versus(replay)}, fight ${grouped(fight)}, seed ${seed}${board ? `, on ${board.map.name}` : ""}`);
}

export function endingOf(replay: Replay): string {
  if ("failure" in replay.ending) return replay.ending.failure;
  const { winner, rounds, seconds, fighters } = replay.ending;
  const verdict = winner === "draw" ? "A draw" : `${replay[winner]} (side ${winner.toUpperCase()}) wins`;
  const life = fighters.map(({ name, life, maxLife }) => `${name} ${life}/${maxLife}`).join(", ");
  return safe(
    `${verdict} ${seconds === undefined ? `in round ${rounds}` : `at ${timeText(seconds)}`}. Life left: ${life}.`,
  );
}

/** A line that is too long for the `width` goes on further in, so that each move still stands out. */
function indented(line: string, width: number): string[] {
  const whole = `  ${line}`;
  if (whole.length <= width) return [whole];
  const margin = " ".repeat(whole.search(/\S|$/));
  return wrapped(whole.trimStart(), width - margin.length - 4).map(
    (part, i) => `${margin}${i > 0 ? "    " : ""}${part}`,
  );
}

export function replayText(replay: Replay, width = Number.POSITIVE_INFINITY): string {
  const { board, headings } = replay;
  const parts = [titleOf(replay)];
  const instants = new Set(headings.flatMap(({ kind, title }) => (kind === "instant" ? title : [])));
  let shown: unknown;
  for (const { title, start, lines } of chaptersOf(replay)) {
    if (title !== undefined) parts.push(`\n${title}`);
    const moment = title === undefined ? undefined : board?.moments.findLast(({ line }) => line <= start);
    if (board && moment && moment !== shown) parts.push(boardText(board.map, moment.pieces), "");
    shown = moment ?? shown;
    for (const line of lines)
      parts.push(
        instants.has(line)
          ? line
          : line
              .split("\n")
              .flatMap((each) => indented(each, width))
              .join("\n"),
      );
  }
  // The command gives a failure as its error.
  return [...parts, ...("winner" in replay.ending ? ["", endingOf(replay)] : [])].join("\n");
}
