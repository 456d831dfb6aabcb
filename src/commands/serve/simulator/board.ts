import { boardMarkup, centerOf, viewBoxOf } from "../../../output/page/board.js";
import type { Replay } from "../../replay/replay.js";
import { roundOf } from "../../replay/view.js";
import type { BoardAnswer } from "../protocol.js";

/** Each moment comes with the lines that led to it. */
export function boardAnswer({ board, commentary }: Replay): BoardAnswer | undefined {
  if (board === undefined) return undefined;
  const isRound = (line: string): boolean => roundOf(line) !== undefined;
  let round = "";
  const moments = board.moments.map(({ line, pieces }, i) => {
    const lines = commentary.slice(board.moments[i - 1]?.line ?? 0, line);
    round = lines.findLast(isRound) ?? round;
    return {
      round,
      lines: lines.filter((each) => !isRound(each)).join("\n"),
      pieces: pieces.map((piece) => ({ ...piece, ...centerOf(board.map, piece.row, piece.column) })),
    };
  });
  return {
    markup: boardMarkup(board.map, `The map ${board.map.name}`).markup,
    viewBox: viewBoxOf(board.map).join(" "),
    moments,
  };
}
