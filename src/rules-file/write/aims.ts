import type { Aim } from "../../engine/api/definition.js";
import { GROUPS, type List, ranking } from "../../engine/expression/values.js";
import { onceEach } from "../../engine/once-each.js";
import type { AimRule } from "../read/declarations.js";
import { isSet, type Part } from "../read/part.js";
import { type Context, scopeOf } from "./frame.js";
import type { Reach } from "./reach.js";

const AMONG = {
  enemies: "enemies",
  allies: "allies",
  team: "allies",
  fallen: "fallen",
  everyone: "all",
  self: "self",
} as const satisfies Record<string, Aim["among"]>;

export interface WrittenAim {
  readonly readsMove: boolean;
  /** The code for the engine's `Aim`, given that for a move's sheet. */
  code(sheet: string): string;
  /** For an area: whom it reaches when that fighter aims that move. */
  readonly area?: (self: string, move: string) => Reach;
}

/** An aim that reads the move is made once for each move's sheet. */
function forEachMove(make: (move: { sheet: object }) => Aim): (sheet: object) => Aim {
  return onceEach((sheet) => make({ sheet }));
}

export function writtenAim(context: Context, rule: AimRule): WrittenAim {
  const { aims } = context;
  return aims.get(rule) ?? (aims.set(rule, writeAim(context, rule)).get(rule) as WrittenAim);
}

function writeAim(context: Context, { key, part, has }: AimRule): WrittenAim {
  const { writer, names } = context;
  const { program } = writer;
  if (!has.among) part.reject(`needs among, which is one of ${Object.keys(AMONG).join(", ")}`);
  const among = has.among?.attempt(() => has.among?.oneOf([...GROUPS, "self"] as const)) ?? "enemies";
  const each = isSet(has.each);
  if (has.lowest && has.highest) has.highest.reject("give lowest or highest, not both");
  for (const pick of each ? [has.priority, has.lowest, has.highest] : [])
    pick?.reject("an aim that reaches each one has no one to pick; narrow it with where");

  const read = new Set<string>();
  const scope = () => scopeOf(context, { self: "self", it: "it", target: "it", move: "move" }, false, read);
  const routine = (write: () => string | undefined): string =>
    program.define("it, self, fight, move", () => program.add(`return ${write()};`));
  const rank = (by: Part | undefined, sign: string): string | undefined =>
    by && routine(() => by.attempt(() => `0 ${sign} ${ranking(writer.number(by, scope()))}`));
  const { where, priority, lowest, highest = lowest } = has;
  const test = (): string =>
    `${among === "allies" ? "it !== self" : "true"} && ${where?.attempt(() => writer.flag(where, scope())) ?? "true"}`;
  const allows = where || among === "allies" ? routine(test) : undefined;
  const functions = { allows, priority: rank(priority, "+"), preference: rank(highest, lowest ? "-" : "+") };

  const readsMove = read.has("move");
  const members = Object.entries(functions).map(
    ([member, name]) =>
      `${member}: ${name && readsMove ? `(it, self, fight) => ${name}(it, self, fight, move)` : name}`,
  );
  const object = `{ among: ${program.constant(AMONG[among])}, each: ${each}, ${members.join(", ")} }`;
  const shared = program.shared(
    `aim ${key}`,
    readsMove ? `${program.constant(forEachMove)}((move) => (${object}))` : object,
  );
  const area = (self: string, move: string): Reach => ({
    group: names.group(among, self) as List,
    allows: allows === undefined ? undefined : (it) => `${allows}(${it}, ${self}, fight, ${move})`,
  });
  return {
    readsMove,
    code: (sheet) => (readsMove ? `${shared}(${sheet})` : shared),
    area: each && among !== "self" ? area : undefined,
  };
}
