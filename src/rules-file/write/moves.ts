import type { Aim } from "../../engine/api/definition.js";
import type { Fighter, Move } from "../../engine/api/game.js";
import { ranking, type Scope } from "../../engine/expression/values.js";
import type { Field } from "../read/fields.js";
import type { Part } from "../read/part.js";
import { aimObject } from "./aims.js";
import { type Context, type Frame, type Local, SELF_HALTS, scopeOf } from "./frame.js";
import { setResource } from "./steps/bookkeeping.js";
import { writeBlock } from "./triggers.js";
import { perMove, turnState } from "./turn-state.js";

const OWN_MOVE = { self: "self", move: "move", ownsMove: true } as const;

function aimOfMove({ writer }: Context): string {
  return `move.sheet.${(writer.declared.moveField("aim") as Field).key}`;
}

/** Gives the engine's `Aim` for the number of an aim's word. */
export function aimRoutine(context: Context): string {
  const { writer } = context;
  const { program, declared } = writer;
  return writer.routine("aim", "word", () => {
    for (const aim of declared.aims)
      program.add(`if (word === ${program.word(aim.name)}) return ${aimObject(context, aim).code};`);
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
    const areas = declared.aims.flatMap((rule) => {
      const reached = aimObject(context, rule).area?.("self");
      return reached ? [{ reached, word: program.word(rule.name) }] : [];
    });
    const aim = program.hold(aimOfMove(context));
    const isArea = program.hold(areas.map(({ word }) => `${aim} === ${word}`).join(" || ") || "false");

    const stop = program.name();
    const frame: Frame = { ...OWN_MOVE, target: "aimed", isAction: true, halt: SELF_HALTS, locals: [], stop };
    const rest = (locals: readonly Local[]): void => {
      // The action is written once, in a loop that an area goes round once for each of the fighters.
      const i = program.hold("0");
      program.block("for (;;)", () => {
        program.add("let target = aimed;");
        for (const { word, reached } of areas) {
          program.block(`if (${aim} === ${word})`, () => {
            program.add(`if (${i} === ${reached.code}.length) break; target = ${reached.code}[${i}++];`);
            program.add(`if (!(${reached.filter?.("target")})) continue;`);
          });
        }
        program.add(`if (${SELF_HALTS}) break;`);
        writer.tell(({ name }: Fighter, area: boolean) => (area ? `  on ${name}` : undefined), "target", isArea);
        const setting = { ...frame, target: "target", locals };
        declared.basicMoves.forEach(({ has }, index) => {
          if (!has.do) return;
          program.block(`if (move.sheet.basic === ${index})`, () => writeBlock(context, has.do as Part, setting));
          program.add("else");
        });
        program.block("", () => action && writeBlock(context, action, setting));
        program.add(`if (!${isArea}) break;`);
      });
      if (afterAction) writeBlock(context, afterAction, { ...frame, locals }, true);
    };
    program.block(`${stop}:`, () =>
      beforeAction ? context.steps(context, beforeAction, frame, false, rest) : rest([]),
    );
  });
}

function eachCost(
  context: Context,
  use: (resource: Context["writer"]["declared"]["resources"][number], cost: string) => void,
): void {
  const { writer } = context;
  for (const resource of writer.declared.resources) {
    const { cost } = resource.has;
    cost?.attempt(() => use(resource, writer.whole(cost, scopeOf(context, OWN_MOVE, false))));
  }
}

/** Chooses a move, pays for it and makes it. Says whether there was one. */
export function actRoutine(context: Context): string {
  const { writer, names } = context;
  const { program, declared } = writer;
  return writer.routine("act", "self, fight, phase", () => {
    program.add(`${turnState(writer, "self").phase} = phase;`);
    program.add("let move, aimed;");
    if (declared.turns.chooseFirst) {
      const isDue = `self.state.${writer.stateKey("plan is due")}`;
      program.block(`if (${isDue} === 1)`, () => {
        program.add(`${isDue} = 0; move = ${names.plan("self")}; aimed = self.aimedAt;`);
        program.add(`const aim = ${aimRoutine(context)}(${aimOfMove(context)});`);
        program.add(
          `if (aimed.isOut !== (aim.among === ${program.constant("fallen")})) aimed = fight.chooseTarget(self, aim);`,
        );
        program.add(`if (aimed === undefined || !${readyRoutine(context)}(move, self, fight)) move = undefined;`);
      });
      program.add("else");
    }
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
    eachCost(context, (resource, cost) =>
      setResource(context, resource, "self", `${names.resource(resource, "self")} - ${cost}`),
    );
    perMove(writer).spend("self", "move.sheet");
    program.add(`${performRoutine(context)}(self, aimed, move, fight); return true;`);
  });
}

/** Each condition of a move's legality, with the code for when it applies. */
function conditions({ writer: { declared }, phases }: Context, phase: string): [Part, string][] {
  return [
    ...(declared.has.legal?.items() ?? []).map((part): [Part, string] => [part, "true"]),
    ...declared.basicMoves.flatMap(({ has }, i): [Part, string][] =>
      has.when ? [[has.when, `move.sheet.basic === ${i}`]] : [],
    ),
    ...phases.map((part, i): [Part, string] => [part, `${phase} === ${i + 1}`]),
  ];
}

/** Writes the conditions that read the target, or those that do not. Says whether there are any. */
function refuseIllegal(context: Context, withTarget: boolean): boolean {
  const { writer } = context;
  const { program } = writer;
  let isAny = false;
  for (const [part, applies] of conditions(context, turnState(writer, "self").phase)) {
    const scope: Scope = scopeOf(context, { ...OWN_MOVE, target: "target" }, false);
    const { lines, result } = program.apart(() => part.attempt(() => writer.flag(part, scope)));
    if (/\btarget\b/.test([...lines, result].join()) !== withTarget) continue;
    isAny = true;
    program.block(`if (${applies})`, () => program.addAll([...lines, `if (!${result}) return false;`]));
  }
  return isAny;
}

/** Asked before a target is sought. It is written last, when every `act` step is known. */
export function readyRoutine(context: Context): string {
  const { writer, names } = context;
  const { program } = writer;
  return writer.routine(
    "ready",
    "move, self, fight",
    () => {
      perMove(writer).refuseUnready("self", "move.sheet");
      eachCost(context, (resource, cost) =>
        program.add(
          `if (${names.resource(resource, "self")} - ${cost} < self.sheet.${resource.key}least) return false;`,
        ),
      );
      refuseIllegal(context, false);
      program.add("return true;");
    },
    true,
  );
}

export function legalRoutine(context: Context): string | undefined {
  const { program } = context.writer;
  let isAny = false;
  const name = program.define("move, self, target, fight", () => {
    isAny = refuseIllegal(context, true);
    program.add("return true;");
  });
  return isAny ? name : undefined;
}

export function worthRoutine(context: Context, formula: Part): string {
  const { writer } = context;
  return writer.program.define("move, self, target, fight", () => {
    const scope = scopeOf(context, { ...OWN_MOVE, target: "target" }, false);
    writer.program.add(`return ${formula.attempt(() => ranking(writer.number(formula, scope)))};`);
  });
}
