import { ParseError } from "../../../../text/wording.js";
import { type Piece, readLine } from "../../../read/line.js";
import type { Part } from "../../../read/part.js";
import { list, type Step } from "../../../tree/steps.js";
import { apply, choice, constant, fact, type Term, text, variable } from "../../../tree/terms.js";
import { toNumber } from "../../expressions/operands.js";
import { type Context, type Frame, scopeOf } from "../frame.js";
import { IDLE } from "../reads.js";

const told = (value: Term): Step => ({ kind: "tell", type: "text", value });

/** A line of the designer's own words in a replay. It rolls nothing, so it changes no fight. */
export function checkSay(context: Context, part: Part, frame: Frame): Step {
  const { checker } = context;
  const scope = scopeOf(context, frame, false);
  const all = (pieces: readonly Piece[] = []): Step => list(...pieces.map((piece) => checker.part(() => one(piece))));

  function one(piece: Piece): Step {
    if (piece.kind === "text") return told(text(piece.text));
    const written = part.piece(piece.text);
    if (!("branches" in piece)) return toldValue(written);
    const [first, second] = piece.branches.map(all);
    if (piece.kind === "if") return { kind: "if", test: checker.flag(written, scope), step: first, otherwise: second };
    const amount = variable("number");
    const sign = told(choice(apply("<", amount, constant(0)), text(" - "), text(" + ")));
    const label = piece.branches[0].length > 0 ? [first, told(text(" "))] : [];
    const step = list(sign, ...label, { kind: "tell", type: "number", value: apply("abs", amount) });
    return list(
      { kind: "hold", variable: amount, value: checker.number(written, scope).term },
      { kind: "if", test: apply("!=", amount, constant(0)), step },
    );
  }

  function toldValue(written: Part): Step {
    const value = checker.value(written, scope);
    if (value.type === "entry") return told(fact("name", value.term));
    if (value.type !== "list" && value.type !== "chart") return { kind: "tell", type: value.type, value: value.term };
    return { kind: "tell", type: "number", value: toNumber(value, written.expression(), scope).term };
  }

  if (part.text === undefined) throw new ParseError('say takes a line in quotes, as in say: "{self} strikes"');
  const { pieces, endsLine } = readLine(part.node.text ?? String(part.node.value));
  return { kind: "say", step: checker.reads.into(IDLE, () => all(pieces)), endsLine };
}
