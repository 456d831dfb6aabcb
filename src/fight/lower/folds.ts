import {
  as,
  block,
  count,
  declare,
  either,
  ending,
  holding,
  int,
  operation,
  set,
  variable,
  when,
} from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import { forEach, lengthOf } from "../../compiler/layout.js";
import type { Term, TermOf } from "../../language/tree/terms.js";
import { INPUT_LIMITS } from "../../limits.js";
import { GROUP } from "../codes.js";
import { MOST_FIGHTERS } from "./facts.js";
import { run } from "./lifted.js";
import type { Lowering } from "./lowering.js";
import { ANY_SIZE, asInt, MOST_INT, type Sized, sized } from "./numbers.js";
import { MOST_FACE } from "./rolls.js";

// Terms that go through a list, a pool or a group.

export type Lower = (lowering: Lowering, term: Term) => Sized;

function forEachFace(face: Node & { kind: "variable" }, pool: Node, body: Node): Node {
  const place = variable("int");
  return count(place, run("sizeOfPool", pool), block([declare(face, run("faceAt", pool, place)), body]));
}

export function lowerFold(
  lowering: Lowering,
  { how, group, isPool, item, line, parts }: TermOf<"fold">,
  lower: Lower,
): Sized {
  const [of, list, it] = [variable("int"), variable("int"), variable("int")];
  const given = lower(lowering, parts[0]).node;
  lowering.bind(item, isPool ? sized(it, MOST_FACE) : sized(it));
  let size = 0;
  const [counting, each] = lowering.repeated(isPool ? run("sizeOfPool", list) : lengthOf(list), line, () => {
    const value = lower(lowering, parts[1]);
    size = value.size;
    return value.node;
  });
  const longest = group ? 2 * MOST_FIGHTERS : isPool ? MOST_INT : INPUT_LIMITS.values;
  const total = how === "product" ? ANY_SIZE : how === "min" || how === "max" ? size : size * longest;
  const [result, seen] = [variable(total <= MOST_INT ? each.type : "real", false), variable("int", false)];
  const joined =
    how === "min" || how === "max"
      ? holding(each, (next) => either(seen, operation(how, result, next), next))
      : operation(how === "product" ? "*" : "+", result, each);
  const counts = group ? run("isInGroup", int(GROUP[group]), of, it) : int(1);
  const body = when(counts, block([set(result, joined), set(seen, operation("+", seen, int(1)))]));
  const node = ending(
    declare(of, given),
    declare(list, group ? run("listOfGroup", int(GROUP[group]), of) : isPool ? run("inOrder", of) : of),
    declare(result, int(how === "product" ? 1 : 0)),
    declare(seen, int(0)),
    counting,
    (isPool ? forEachFace : forEach)(it, list, body),
    how === "average" ? operation("/", as("real", result), operation("max", int(1), seen)) : result,
  );
  return sized(node, total);
}

export function eachOfPool(lowering: Lowering, { item, line, parts }: TermOf<"each">, lower: Lower): Sized {
  const [from, to, it] = [variable("int"), variable("int"), variable("int")];
  const given = lower(lowering, parts[0]).node;
  lowering.bind(item, sized(it, MOST_FACE));
  lowering.pools++;
  const [counting, each] = lowering.repeated(run("sizeOfPool", from), line, () =>
    asInt(lower(lowering, parts[1]).node),
  );
  return sized(
    ending(
      declare(from, run("inOrder", given)),
      declare(to, run("openPool", run("sizeOfPool", from), int(1))),
      counting,
      forEachFace(it, from, run("addFace", to, each)),
      to,
    ),
  );
}
