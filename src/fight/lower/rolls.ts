import {
  block,
  count,
  declare,
  ending,
  holding,
  int,
  NOTHING,
  operation,
  set,
  variable,
} from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import { suffixOf } from "../../language/read/syntax.js";
import type { Term, TermOf } from "../../language/tree/terms.js";
import { LIMITS } from "../../limits.js";
import { MEASURE } from "../codes.js";
import { NOBODY } from "./facts.js";
import { run } from "./lifted.js";
import type { Lowering } from "./lowering.js";
import { asInt, type Sized, sized } from "./numbers.js";

type Lower = (term: Term) => Sized;
type Rolled = TermOf<"roll" | "pool" | "successes" | "chance" | "formula">;

export const MOST_FACE = LIMITS.formulaValue * (LIMITS.explosions + 1);
export const MOST_IN_POOL = LIMITS.formulaDice * (LIMITS.explosions + 1);

/** Works each out once, in order, for `body` to use as often as it likes. */
export function holdingAll(values: readonly Node[], body: (held: Node[]) => Node): Node {
  const held = values.map(({ type }) => variable(type));
  return ending(...held.map((each, i) => declare(each, values[i])), body(held));
}

export function lowerRoll(lowering: Lowering, term: Rolled, lower: Lower): Sized {
  const told = (value: Node, method: string, given: (result: Node) => Node[]): Node =>
    holding(value, (result) =>
      ending(
        lowering.tell(method, () => given(result)),
        result,
      ),
    );
  if (term.kind === "successes") return successes(lowering, term, lower);
  const parts = term.parts.map(lower);
  const nodes = parts.map(({ node }) => node);
  switch (term.kind) {
    case "roll": {
      const dice = Math.min(parts[0].size, LIMITS.formulaDice);
      lowering.steps += dice;
      const roll = (sizes: Node[]): Node =>
        told(run("sumOfDice", ...sizes), "rolledDice", (total) => [...sizes, total]);
      return sized(holdingAll(nodes.map(asInt), roll), dice * Math.min(parts[1].size, LIMITS.formulaValue));
    }
    case "chance":
      return sized(
        holding(nodes[0], (rate) => told(run("chance", rate), "rolledChance", (holds) => [rate, holds])),
        1,
      );
    case "pool":
      lowering.pools++;
      lowering.steps += 64;
      return sized(holdingAll(nodes, (held) => pool(lowering, term, held)));
    case "formula": {
      const { use } = term;
      const given = nodes.length > 3 ? nodes : [...nodes, NOBODY];
      if (use === "roll") return sized(run("rollFormula", ...given));
      if (use === "dice") return sized(run("rollDiceAlone", ...given));
      const measure = run("measureFormula", int(MEASURE[use]), int(term.line ?? 0), ...given);
      return use === "isZero" ? sized(operation("!=", measure, int(0)), 1) : sized(measure);
    }
  }
}

function pool(lowering: Lowering, term: TermOf<"pool">, [dice, faces, kept = int(0)]: readonly Node[]): Node {
  const sizes = [asInt(dice), asInt(faces)];
  const { explode, keep, die: { explodesFrom, reroll, faces: labels } = {}, line } = term;
  const how = [
    int(explode.length),
    explodesFrom ? int(explodesFrom) : sizes[1],
    int(reroll?.upTo ?? 0),
    int(reroll?.isOnce ?? false),
  ];
  return holding(run("rollPool", ...sizes, ...how, int(line ?? 0)), (rolled) => {
    const size = keep[0] === "k" ? kept : operation("-", run("sizeOfPool", rolled), kept);
    return ending(
      labels ? run("relabel", rolled, lowering.constants.table({ values: labels, type: "int" })) : NOTHING,
      lowering.tell("rolledPool", () => [...sizes, lowering.text(suffixOf(term)), kept, run("inOrder", rolled)]),
      keep ? run(keep === "kh" || keep === "dl" ? "keepHighest" : "keepLowest", rolled, size) : NOTHING,
      rolled,
    );
  });
}

function successes(
  lowering: Lowering,
  { face, bound, isPaired, line, parts }: TermOf<"successes">,
  lower: Lower,
): Sized {
  const [rolled, against] = [lower(parts[0]), lower(parts[1])];
  const [place, size, total] = [variable("int"), variable("int"), variable("int", false)];
  const tally = ([own, other]: Node[]): Node => {
    const faceOf = (of: Node): Sized => sized(run("faceAt", of, place), MOST_FACE);
    const [counting, body] = lowering.repeated(size, undefined, () =>
      block([
        lowering.declare(face, faceOf(own)),
        lowering.declare(bound, isPaired ? faceOf(other) : sized(other, against.size)),
        set(total, operation("+", total, lower(parts[2]).node)),
      ]),
    );
    const fewest = operation("min", run("sizeOfPool", own), run("sizeOfPool", isPaired ? other : own));
    return ending(declare(total, int(0)), declare(size, fewest), counting, count(place, size, body), total);
  };
  const sorted = (node: Node, { kind }: Term): Node => {
    if (kind === "pool") return run("inOrder", node);
    lowering.pools++;
    return run("fromHighest", node, int(line ?? 0));
  };
  const both = [rolled.node, against.node].map((node, i) => (isPaired ? sorted(node, parts[i]) : node));
  return sized(holdingAll(both, tally), MOST_IN_POOL);
}
