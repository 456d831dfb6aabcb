import { boardMarkup, centerOf, viewBoxOf } from "../../../output/page/board.js";
import type { Replay } from "../../replay/replay.js";
import type { BoardAnswer } from "../protocol.js";

/** Each moment comes with the lines that led to it. */
export function boardAnswer({ board, commentary, headings }: Replay): BoardAnswer | undefined {
  if (board === undefined) return undefined;
  const titles = new Map(headings.map(({ line, title }) => [line, title]));
  let round = "";
  const moments = board.moments.map(({ line, pieces }, i) => {
    const start = board.moments[i - 1]?.line ?? 0;
    const lines = commentary.slice(start, line);
    round = lines.map((_, at) => titles.get(start + at)).findLast(Boolean) ?? round;
    return {
      round,
      lines: lines.filter((each, at) => each !== titles.get(start + at)).join("\n"),
      pieces: pieces.map((piece) => ({ ...piece, ...centerOf(board.map, piece.row, piece.column) })),
    };
  });
  return {
    markup: boardMarkup(board.map, `The map ${board.map.name}`).markup,
    viewBox: viewBoxOf(board.map).join(" "),
    moments,
  };
}
