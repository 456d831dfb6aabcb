import type { AimRule } from "../../read/declarations.js";
import { isSet, type Part } from "../../read/part.js";
import type { Aim } from "../../tree/game.js";
import { constant, GROUPS, joined, TARGET, type Term } from "../../tree/terms.js";
import { ranking } from "../expressions/values.js";
import { type Context, OWN_MOVE, scopeOf } from "./frame.js";

export function checkAim(context: Context, { name, part, has }: AimRule): Aim {
  const { checker } = context;
  const groups = [...GROUPS, "self", ...(checker.declared.has.bench ? (["bench"] as const) : [])] as const;
  if (!has.among) part.reject(`needs among, which is one of ${groups.join(", ")}`);
  const among = has.among?.attempt(() => has.among?.oneOf(groups)) ?? "enemies";
  const each = isSet(has.each);
  if (has.lowest && has.highest) has.highest.reject("give lowest or highest, not both");
  for (const pick of each ? [has.priority, has.lowest, has.highest] : [])
    pick?.reject("an aim that reaches each one has no one to pick; narrow it with where");

  const read = new Set<string>();
  const scope = scopeOf(context, { ...OWN_MOVE, it: TARGET, target: TARGET }, false, read);
  const rank = (by: Part | undefined): Term | undefined => by?.attempt(() => ranking(checker.number(by, scope)));
  const where = has.where?.attempt(() => checker.flag(has.where as Part, scope));
  const [priority, picked] = [rank(has.priority), rank(has.highest ?? has.lowest)];
  const preference = picked && has.lowest ? joined(constant(0), "-", picked) : picked;
  return { name, among, each, where, priority, preference, readsMove: read.has("move") };
}
