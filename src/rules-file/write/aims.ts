import type { Aim } from "../../engine/api/definition.js";
import { GROUPS, type List, ranking } from "../../engine/expression/values.js";
import type { AimRule } from "../read/declarations.js";
import { isSet, type Part } from "../read/part.js";
import { type Context, scopeOf } from "./frame.js";

const AMONG = {
  enemies: "enemies",
  allies: "allies",
  team: "allies",
  fallen: "fallen",
  everyone: "all",
  self: "self",
} as const satisfies Record<string, Aim["among"]>;

export interface WrittenAim {
  /** The code for the engine's `Aim`. */
  readonly code: string;
  /** For an area: the fighters that it reaches when that one aims it. */
  readonly area?: (self: string) => List;
}

export function aimObject(context: Context, { key, part, has }: AimRule): WrittenAim {
  const { writer, names } = context;
  const { program } = writer;
  if (!has.among) part.reject(`needs among, which is one of ${Object.keys(AMONG).join(", ")}`);
  const among = has.among?.attempt(() => has.among?.oneOf([...GROUPS, "self"] as const)) ?? "enemies";
  const each = isSet(has.each);
  if (has.lowest && has.highest) has.highest.reject("give lowest or highest, not both");
  for (const pick of each ? [has.priority, has.lowest, has.highest] : [])
    pick?.reject("an aim that reaches each one has no one to pick; narrow it with where");

  const routine = (label: string, write: () => string | undefined): string =>
    writer.routine(`${label} ${key}`, "it, self, fight", () => program.add(`return ${write()};`));
  const scope = () => scopeOf(context, { self: "self", it: "it", target: "it" }, false);
  const rank = (by: Part, sign: string): string | undefined =>
    by.attempt(() => `0 ${sign} ${ranking(writer.number(by, scope()))}`);
  const { where, priority, lowest, highest = lowest } = has;
  const allows =
    (where || among === "allies") &&
    routine(
      "allows",
      () =>
        `${among === "allies" ? "it !== self" : "true"} && ${where?.attempt(() => writer.flag(where, scope())) ?? "true"}`,
    );
  const members = [
    `among: ${program.constant(AMONG[among])}`,
    `each: ${each}`,
    `allows: ${allows || "undefined"}`,
    `priority: ${priority && routine("priority", () => rank(priority, "+"))}`,
    `preference: ${highest && routine("preference", () => rank(highest, lowest ? "-" : "+"))}`,
  ];
  const code = program.shared(`aim ${key}`, `{ ${members.join(", ")} }`);
  if (!each || among === "self") return { code };
  const area = (self: string): List => {
    const group = names.group(among, self) as List;
    return allows ? { ...group, filter: (it) => `${group.filter?.(it)} && ${allows}(${it}, ${self}, fight)` } : group;
  };
  return { code, area };
}
