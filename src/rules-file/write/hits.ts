import type { Fighter } from "../../engine/api/game.js";
import { quantity } from "../../engine/expression/values.js";
import { LIMITS } from "../../limits.js";
import { grouped, ParseError } from "../../text/wording.js";
import type { Trigger } from "../read/grammar.js";
import type { Context, Local } from "./frame.js";
import { endRoutine } from "./statuses.js";
import { hasTrigger, writeTrigger } from "./triggers.js";

/** Lets the fighter's shields take what they can of the variable `damage`. */
export function absorb(context: Context, fighter: string, damage: string): void {
  const { writer, names } = context;
  const { program } = writer;
  for (const status of writer.declared.statuses.filter(({ has }) => has.absorbs)) {
    const left = names.status(status, fighter, "amount");
    program.block(`if (${names.status(status, fighter, "turns")} > 0)`, () => {
      const taken = program.hold(`Math.min(${damage}, ${left})`);
      program.add(`${damage} -= ${taken}; ${left} -= ${taken};`);
      writer.tell(({ name }: Fighter, amount: number) => `${name}'s ${status.name} takes ${amount}`, fighter, taken);
      program.add(`if (${left} === 0) ${endRoutine(context, status)}(${fighter}, fight);`);
    });
  }
}

/** In the triggers of a hit, each fighter is `self` to its own, and `target` to the other's. */
function ofHit(context: Context, trigger: Trigger, self: "self" | "target", locals: Local[]): void {
  const target = self === "self" ? "target" : "self";
  const halt = `fight.over || ${self}.isOut`;
  writeTrigger(context, trigger, {
    self,
    target,
    move: "move",
    ownsMove: self === "self",
    needsTo: true,
    halt,
    locals,
  });
}

export function hitRoutine(context: Context): string {
  const { writer } = context;
  const { program, declared } = writer;
  return writer.routine("hit", "self, target, move, fight, damage", () => {
    const damage = (): Local => ({ name: "damage", value: quantity(program.hold("damage"), true) });
    for (const [trigger, self] of [
      ["beforeHit", "self"],
      ["beforeBeingHit", "target"],
    ] as const) {
      if (!hasTrigger(context, trigger)) continue;
      const local = damage();
      ofHit(context, trigger, self, [local]);
      const part = declared.statuses.find(({ has }) => has[trigger])?.has[trigger] ?? declared.triggers[trigger];
      part?.attempt(() =>
        writer.at(part, () => {
          const { value } = local;
          if (value?.type !== "number" || !value.isWhole)
            throw new ParseError(
              `${trigger} may leave damage a fraction; put what it is set to in round(), floor() or ceil()`,
            );
          const message = (shown: unknown): string =>
            `damage comes to ${shown}, over the limit of ${grouped(LIMITS.damage)}`;
          program.failIf(`!(${value.code} <= ${LIMITS.damage})`, message, value.code);
          program.add(`if (target.isOut) return; damage = Math.max(0, ${value.code}) | 0;`);
        }),
      );
    }
    absorb(context, "target", "damage");
    writer.tell(
      ({ name }: Fighter, amount: number) => (amount > 0 ? undefined : `${name} loses no life`),
      "target",
      "damage",
    );
    program.add("fight.deal(move, target, damage);");
    const isKill = program.hold("target.isOut");
    ofHit(context, "onHit", "self", [damage()]);
    program.block("if (!target.isOut)", () => ofHit(context, "onBeingHit", "target", [damage()]));
    program.block(`if (${isKill})`, () => ofHit(context, "onKill", "self", [damage()]));
  });
}

export function missRoutine(context: Context): string {
  const { writer } = context;
  return writer.routine("miss", "self, target, move, fight", () => {
    writer.tell((self: Fighter, target: Fighter) => `${self.name} misses ${target.name}`, "self", "target");
    writer.program.add("fight.deal(move, target, 0);");
    ofHit(context, "onMiss", "self", []);
    ofHit(context, "onBeingMissed", "target", []);
  });
}
