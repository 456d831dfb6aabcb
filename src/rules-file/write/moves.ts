import type { Aim } from "../../engine/api/definition.js";
import type { Fighter, Move } from "../../engine/api/game.js";
import { ranking } from "../../engine/expression/values.js";
import { fieldsOf } from "../../text/yaml/node.js";
import type { Field } from "../read/fields.js";
import { isSet, type Part } from "../read/part.js";
import { writtenAim } from "./aims.js";
import { type Context, type Frame, HAS_ENDED, type Local, OWN_MOVE, scopeOf } from "./frame.js";
import { fallRoutine } from "./hits.js";
import { costsOfMove } from "./legality.js";
import { takePlan } from "./plans.js";
import { isOfBothSides, LINEUP, lineUp, withSettledPlaces } from "./reach.js";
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

/** Where an area's action is one `together`, nobody falls until all are reached. Gives the test for that, and what ends it. */
function strikesAtOnce(context: Context, isArea: string): { holds: string; fall: string } | undefined {
  const { writer } = context;
  const { basicMoves, has } = writer.declared;
  const togetherIn = (steps: Part | undefined): Part | undefined => {
    const items = steps?.items() ?? [];
    const keys = items.map((item) => [...fieldsOf(item.node).keys()].join()).join(" ");
    return /^(?:let )*together$/.test(keys) ? items.at(-1) : undefined;
  };
  // A move of the scenario's has -1 as its number among the basic moves.
  const steps = [has.action, ...basicMoves.map((move) => move.has.do ?? has.action)].map(togetherIn);
  const first = steps.find((step) => step !== undefined);
  if (first === undefined) return undefined;
  const tests = steps.flatMap((step, i) => (step ? `move.sheet.basic === ${i - 1}` : []));
  const fall = first.attempt(() => writer.at(first, () => fallRoutine(context))) ?? "";
  return { holds: `${isArea} && (${tests.join(" || ")})`, fall };
}

/** Does a move's steps: those before it, its action to each fighter aimed at, and those after it. */
export function performRoutine(context: Context): string {
  const { writer, names } = context;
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
    for (const { reach, isMeant } of areas) program.block(`if (${isMeant})`, () => lineUp(context, reach, "self"));
    const end = program.hold(`${LINEUP}.size`);

    // One who is out may still make a move, as it falls or while it is down.
    const halt = `(self.isOut && ${program.hold("!self.isOut")})`;
    const label = program.name();
    const frame: Frame = { ...OWN_MOVE, target: "aimed", isAction: true, halt, locals: [], stop: `break ${label};` };
    const rest = (locals: readonly Local[], placeAt: (i: string) => string): void => {
      const i = program.hold(from);
      const place = (): string => `(${isArea} ? ${placeAt(`${i} - 1`)} : ${names.place("target")})`;
      const atOnce = strikesAtOnce(context, isArea);
      if (atOnce) program.add(`if (${atOnce.holds}) fight.moment.beginTogether();`);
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
        const setting = { ...frame, target: "target", locals, places: { target: place } };
        declared.basicMoves.forEach(({ has }, index) => {
          if (!has.do) return;
          program.block(`if (move.sheet.basic === ${index})`, () => writeBlock(context, has.do as Part, setting));
          program.add("else");
        });
        program.block("", () => action && writeBlock(context, action, setting));
        program.add(`if (!${isArea}) break;`);
      });
      if (atOnce) program.add(`if (${atOnce.holds}) ${atOnce.fall}(fight);`);
      program.add(`if (${isWide}) fight.moment.releaseWinner();`);
      if (afterAction) writeBlock(context, afterAction, { ...frame, locals }, true);
    };
    withSettledPlaces(context, { from, end }, (placeAt) =>
      program.block(`${label}:`, () => {
        if (beforeAction) context.steps(context, beforeAction, frame, false, (locals) => rest(locals, placeAt));
        else rest([], placeAt);
      }),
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
