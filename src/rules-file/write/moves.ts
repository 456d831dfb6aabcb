import type { Aim } from "../../engine/api/definition.js";
import type { Fighter, Move } from "../../engine/api/game.js";
import { ranking } from "../../engine/expression/values.js";
import type { Field } from "../read/fields.js";
import { isSet, type Part } from "../read/part.js";
import { writtenAim } from "./aims.js";
import { type Context, type Frame, HAS_ENDED, type Local, OWN_MOVE, scopeOf } from "./frame.js";
import { costsOfMove } from "./legality.js";
import { takePlan } from "./plans.js";
import { isOfBothSides, LINEUP, lineUp } from "./reach.js";
import { ifLosesTurn } from "./statuses/giving.js";
import { setResource } from "./steps/bookkeeping.js";
import { writeBlock } from "./triggers.js";
import { perMove, turnState } from "./turn-state.js";

function aimWord({ writer }: Context, sheet: string): string {
  return `${sheet}.${(writer.declared.moveField("aim") as Field).key}`;
}

/** Gives the engine's `Aim` for a move's sheet. */
export function aimRoutine(context: Context): string {
  const { writer } = context;
  const { program, declared } = writer;
  return writer.routine("aim", "sheet", () => {
    for (const aim of declared.aims) {
      const code = writtenAim(context, aim).code("sheet");
      program.add(`if (${aimWord(context, "sheet")} === ${program.word(aim.name)}) return ${code};`);
    }
  });
}

export function announce({ writer }: Context, self: string, aimed: string, move: string): void {
  const line = (user: Fighter, target: Fighter, { name, aim }: Move & { aim: Aim }): string =>
    `${user.name} uses ${name}${aim.each || target === user ? "" : ` on ${target.name}`}`;
  writer.tell(line, self, aimed, move);
}

/** Does a move's steps: those before it, its action to each fighter aimed at, and those after it. */
export function performRoutine(context: Context): string {
  const { writer } = context;
  const { program, declared } = writer;
  const { beforeAction, action, afterAction } = declared.has;
  return writer.routine("perform", "self, aimed, move, fight", () => {
    const aim = program.hold(aimWord(context, "move.sheet"));
    const areas = declared.aims.flatMap((rule) => {
      const reach = writtenAim(context, rule).area?.("self", "move");
      return reach ? [{ reach, isMeant: `${aim} === ${program.word(rule.name)}` }] : [];
    });
    const isAnyOf = (some: typeof areas): string =>
      program.hold(some.map(({ isMeant }) => isMeant).join(" || ") || "false");
    const [isArea, isWide] = [isAnyOf(areas), isAnyOf(areas.filter(({ reach }) => isOfBothSides(reach)))];
    const from = program.hold(`${LINEUP}.size`);
    for (const { reach, isMeant } of areas) program.block(`if (${isMeant})`, () => lineUp(context, reach));
    const end = program.hold(`${LINEUP}.size`);

    // One who is out may still make a move, as it falls or while it is down.
    const halt = `(self.isOut && ${program.hold("!self.isOut")})`;
    const label = program.name();
    const frame: Frame = { ...OWN_MOVE, target: "aimed", isAction: true, halt, locals: [], stop: `break ${label};` };
    const rest = (locals: readonly Local[]): void => {
      const i = program.hold(from);
      program.add(`if (${isWide}) fight.moment.holdWinner();`);
      // The action is written once, in a loop that an area goes round once for each of the fighters.
      program.block(`while (!${halt})`, () => {
        program.add("let target = aimed;");
        program.block(`if (${isArea})`, () => {
          program.add(`if (${i} === ${end}) break; target = ${LINEUP}.fighters[${i}++];`);
          for (const { reach, isMeant } of areas)
            program.add(`if (${isMeant} && !(${reach.group.filter?.("target")})) continue;`);
          writer.tell(({ name }: Fighter) => `  on ${name}`, "target");
        });
        const setting = { ...frame, target: "target", locals };
        declared.basicMoves.forEach(({ has }, index) => {
          if (!has.do) return;
          program.block(`if (move.sheet.basic === ${index})`, () => writeBlock(context, has.do as Part, setting));
          program.add("else");
        });
        program.block("", () => action && writeBlock(context, action, setting));
        program.add(`if (!${isArea}) break;`);
      });
      program.add(`if (${isWide}) fight.moment.releaseWinner();`);
      if (afterAction) writeBlock(context, afterAction, { ...frame, locals }, true);
    };
    program.block(`${label}:`, () =>
      beforeAction ? context.steps(context, beforeAction, frame, false, rest) : rest([]),
    );
    program.add(`${LINEUP}.size = ${from};`);
  });
}

/** Chooses a move, pays for it and makes it. Says whether there was one. */
export function actRoutine(context: Context): string {
  const { writer, names } = context;
  const { program, declared } = writer;
  return writer.routine("act", "self, fight, phase", () => {
    const { phase, isEnded } = turnState(writer, "self");
    ifLosesTurn(context, () => program.add("return false;"));
    program.add(`if (${HAS_ENDED}) return false;`);
    program.add(`${phase} = phase; let move, aimed;`);
    if (isSet(declared.turns.chooseFirst)) takePlan(context);
    program.add("{ move = fight.chooseAction(self); aimed = self.aimedAt; }");
    program.block("if (move === undefined)", () => {
      writer.tell(
        ({ name }: Fighter, phase: number) => (phase === 0 ? `${name} has no move to make` : undefined),
        "self",
        "phase",
      );
      program.add("return false;");
    });
    announce(context, "self", "aimed", "move");
    for (const [resource, cost] of costsOfMove(context))
      setResource(context, resource, "self", `${names.resource(resource, "self")} - ${cost}`);
    perMove(writer).spend("self", "move.sheet");
    program.add(`${performRoutine(context)}(self, aimed, move, fight);`);
    program.add(`if (fight.isSettled === 1) ${isEnded} = 1; return true;`);
  });
}

export function worthRoutine(context: Context, formula: Part): string {
  const { writer } = context;
  return writer.program.define("move, self, target, fight", () => {
    const scope = scopeOf(context, { ...OWN_MOVE, target: "target" }, false);
    writer.program.add(`return ${formula.attempt(() => ranking(writer.number(formula, scope)))};`);
  });
}
