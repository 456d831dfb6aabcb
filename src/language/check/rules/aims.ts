import type { AimRule } from "../../read/declarations.js";
import { isSet, type Part } from "../../read/part.js";
import type { Aim } from "../../tree/game.js";
import { apply, constant, fact, GROUPS, joined, logic, SELF, TARGET, type Term } from "../../tree/terms.js";
import { ranking, withValues } from "../expressions/values.js";
import { type Context, OWN_MOVE, scopeOf } from "./frame.js";

export function checkAim(context: Context, { name, part, has }: AimRule): Aim {
  const { checker, names } = context;
  const { bench, map } = checker.declared.has;
  const groups = [
    ...GROUPS,
    "self",
    ...(bench ? (["bench"] as const) : []),
    ...(map ? (["squares"] as const) : []),
  ] as const;
  if (!has.among) part.reject(`needs among, which is one of ${groups.join(", ")}`);
  const among = has.among?.attempt(() => has.among?.oneOf(groups)) ?? "enemies";
  const each = isSet(has.each);
  if (has.lowest && has.highest) has.highest.reject("give lowest or highest, not both");
  for (const pick of each ? [has.priority, has.lowest, has.highest] : [])
    pick?.reject("an aim that reaches each one has no one to pick; narrow it with where");
  for (const key of map ? [] : [has.within, has.area]) key?.reject("only a game with a map has this");
  if (each) has.area?.reject("an aim has an area or reaches each one, and not both");

  const read = new Set<string>();
  const ofSpot = { ...OWN_MOVE, hasSpot: true };
  const scope =
    among === "squares"
      ? withValues(scopeOf(context, ofSpot, false, read), [["it", names.square(fact("spot", SELF), SELF)]])
      : scopeOf(context, { ...OWN_MOVE, it: TARGET, target: TARGET }, false, read);
  const rank = (by: Part | undefined): Term | undefined => by?.attempt(() => ranking(checker.number(by, scope)));
  const where = has.where?.attempt(() => checker.flag(has.where as Part, scope));
  const [priority, picked] = [rank(has.priority), rank(has.highest ?? has.lowest)];
  const preference = picked && has.lowest ? joined(constant(0), "-", picked) : picked;
  const within =
    map && has.within?.attempt(() => checker.whole(has.within as Part, scopeOf(context, OWN_MOVE, false, read)));
  const area =
    map && has.area?.attempt(() => checker.flag(has.area as Part, scopeOf(context, { ...ofSpot, it: TARGET }, false)));
  const aim = { name, each, area, readsMove: read.has("move") };
  if (among === "squares") {
    if (!has.within) part.reject("an aim at squares needs within, which is how far away they may be");
    for (const key of [has.each, has.priority]) key?.reject("an aim at squares does not have this");
    return { ...aim, among: "self", squares: { within: within ?? constant(0), where, preference } };
  }
  const isNear = within && apply("<=", fact("distance", fact("square", SELF), fact("square", TARGET)), within);
  return {
    ...aim,
    among,
    where: isNear && where ? logic("and", isNear, where) : (isNear ?? where),
    priority,
    preference,
  };
}
