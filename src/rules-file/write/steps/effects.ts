import { DESCRIBED, eachOf, misplaced, wordIn } from "../../../engine/expression/values.js";
import { RULES_LIMITS } from "../../../limits.js";
import { hint, ParseError, quoted } from "../../../text/wording.js";
import type { Status } from "../../read/declarations.js";
import type { VerbName } from "../../read/grammar.js";
import type { Part } from "../../read/part.js";
import { type Context, type Frame, scopeOf } from "../frame.js";
import { absorb, hitRoutine, missRoutine } from "../hits.js";
import { actRoutine, announce, performRoutine } from "../moves.js";
import { endRoutine, giveRoutine, NOT_GIVEN, noteChange } from "../statuses.js";
import type { Step } from "./steps.js";

type Write = (context: Context, step: Step, frame: Frame, to: string) => void;

/** Runs a line that may lead back to itself, unless it has done so too often. */
export function deeper({ writer: { program } }: Context, mayRecur: boolean | undefined, write: () => void): void {
  const most = RULES_LIMITS.triggers;
  const message = (): string => `triggers set each other off without end: more than ${most} deep`;
  if (mayRecur) program.failIf(`++depth > ${most}`, message);
  write();
  if (mayRecur) program.add("depth--;");
}

/** A whole number, with less than 0 as 0. */
function amountOf(context: Context, { verb, part }: Step, frame: Frame): string {
  const { writer } = context;
  const amount = writer.program.hold(`Math.max(0, ${writer.whole(part, scopeOf(context, frame))})`);
  writer.tellRolled(verb, amount);
  return amount;
}

function fighterIn(context: Context, part: Part, frame: Frame): string {
  return context.writer.at(part, () => {
    const value = context.writer.value(part, scopeOf(context, frame));
    if (value.type !== "fighter") throw misplaced(part.text ?? "", value, DESCRIBED.fighter);
    return value.code;
  });
}

/** What a status does is its giver's doing. */
function doer({ names }: Context, { status, self }: Frame): string {
  return status ? names.status(status, self, "source") : self;
}

function writeHarm(context: Context, step: Step, frame: Frame, to: string): void {
  const { program } = context.writer;
  const { as, by } = step.has;
  program.block(`if (!${to}.isOut)`, () => {
    const amount = amountOf(context, step, frame);
    const name = as?.word() ?? frame.source;
    const source = name === undefined && frame.ownsMove ? `${frame.move}.name` : program.constant(name ?? "harm");
    const credited = by ? fighterIn(context, by, frame) : doer(context, frame);
    program.block(step.verb === "damage" ? "" : `if (${amount} > 0)`, () =>
      deeper(context, frame.isTriggered, () => {
        if (step.verb === "damage") absorb(context, to, amount);
        program.add(`if (${amount} > 0) fight.harm(${source}, ${to}, ${amount}, ${credited});`);
      }),
    );
  });
}

function requireAction({ verb }: Step, { isAction }: Frame): void {
  if (!isAction) throw new ParseError(`only the steps of a move can ${verb}`);
}

/** Writes `body` for the status, or each of the statuses, that the part comes to. */
function eachStatus(context: Context, part: Part, frame: Frame, body: (status: Status) => void): void {
  const { writer } = context;
  const { program, declared } = writer;
  const known = declared.statuses.map(({ name }) => name);
  for (const item of part.items()) {
    writer.at(item, () => {
      const value = writer.value(item, scopeOf(context, frame), known);
      const one = (each: typeof value): void => {
        if (each.type !== "word") throw misplaced(item.text ?? "", each, "a status");
        const stray = each.words.find((word) => word !== "none" && wordIn(known, word) === undefined);
        if (stray !== undefined) throw new ParseError(`there is no status ${quoted(stray)}; ${hint(stray, known)}`);
        program.block(`switch (${each.code})`, () => {
          for (const status of declared.statuses.filter(({ name }) => wordIn(each.words, name))) {
            program.block(`case ${program.word(status.name)}:`, () => body(status));
            program.add("break;");
          }
        });
      };
      if (value.type === "list") eachOf(value, program, one);
      else one(value);
    });
  }
}

export const EFFECTS: Partial<Record<VerbName, Write>> = {
  damage(context, step, frame, to) {
    const { program } = context.writer;
    if (!frame.isAction || step.has.as || step.has.by) return writeHarm(context, step, frame, to);
    program.block(`if (!${to}.isOut)`, () => {
      program.add(
        `${hitRoutine(context)}(${frame.self}, ${to}, ${frame.move}, fight, ${amountOf(context, step, frame)});`,
      );
    });
  },

  harm: writeHarm,

  miss(context, step, frame, to) {
    requireAction(step, frame);
    context.writer.program.add(
      `if (!${to}.isOut) ${missRoutine(context)}(${frame.self}, ${to}, ${frame.move}, fight);`,
    );
  },

  heal(context, step, frame, to) {
    const { program } = context.writer;
    program.block(`if (!${to}.isOut)`, () => {
      const amount = amountOf(context, step, frame);
      program.add(`if (${amount} > 0) fight.heal(${to}, ${amount}, ${doer(context, frame)});`);
    });
  },

  revive(context, step, frame, to) {
    const { program } = context.writer;
    program.block(`if (${to}.isOut && !${to}.isGone)`, () =>
      program.add(`fight.revive(${to}, Math.max(1, ${amountOf(context, step, frame)}));`),
    );
  },

  give(context, { part, has }, frame, to) {
    const { writer } = context;
    const { program } = writer;
    program.block(`if (!${to}.isOut)`, () => {
      const given = [has.turns, has.stacks, has.amount].map((each) =>
        each ? program.hold(`Math.max(0, ${writer.whole(each, scopeOf(context, frame))})`) : NOT_GIVEN,
      );
      deeper(context, frame.isTriggered, () =>
        eachStatus(context, part, frame, (status) =>
          program.add(`${giveRoutine(context, status)}(${frame.self}, ${to}, fight, ${given.join(", ")});`),
        ),
      );
    });
  },

  remove(context, { part, has }, frame, to) {
    const { writer, names } = context;
    const { program, declared } = writer;
    const stacks = has.stacks && program.hold(`Math.max(0, ${writer.whole(has.stacks, scopeOf(context, frame))})`);
    const remove = (status: Status): void => {
      const held = names.stacks(status, to).code;
      noteChange(context, status, to);
      if (stacks)
        program.add(`if (${held} > ${stacks}) { ${status.mostStacks > 1 ? `${held} -= ${stacks};` : ""} } else`);
      program.add(`if (${names.status(status, to, "turns")} > 0) ${endRoutine(context, status)}(${to}, fight);`);
    };
    deeper(context, frame.isTriggered, () =>
      part.text === "all" ? declared.statuses.forEach(remove) : eachStatus(context, part, frame, remove),
    );
  },

  summon(context, { part }, frame) {
    const { writer } = context;
    const value = writer.value(part, scopeOf(context, frame));
    const isOwn =
      !/^(?:target|it|source)\./i.test(part.text ?? "") && (frame.ownsMove || !/^move\./i.test(part.text ?? ""));
    if (value.type !== "entry" || value.members || !isOwn)
      throw new ParseError(
        "summon takes a field of the type archetype, of the fighter or its own move, as in summon: move.summons",
      );
    writer.program.add(`if (${value.code}.name !== "") fight.summon(${frame.self}, ${value.code}.name);`);
  },

  leave(context, _step, frame, to) {
    deeper(context, frame.isTriggered, () => context.writer.program.add(`fight.remove(${to});`));
  },

  win({ writer: { program } }, _step, { self }) {
    const i = program.name();
    program.add(`for (let ${i} = 0; ${i} < ${self}.enemies.length; ${i}++) fight.remove(${self}.enemies[${i}]);`);
  },

  act(context, { part }, frame) {
    const { program } = context.writer;
    const phase = part.isBlank ? 0 : context.phases.push(part);
    const acted = program.hold("false");
    deeper(context, frame.isTriggered || frame.move !== undefined, () =>
      program.add(`${acted} = ${actRoutine(context)}(${frame.self}, fight, ${phase});`),
    );
    if (frame.loop) program.add(`if (!${acted}) break ${frame.loop};`);
  },

  use(context, { part }, { self }, to) {
    const { program, declared } = context.writer;
    const known = declared.basicMoves.map(({ name }) => name);
    const fromEnd = known.length - known.indexOf(part.oneOf(known, "basic move"));
    const move = `${self}.moves[${self}.moves.length - ${fromEnd}]`;
    announce(context, self, to, move);
    deeper(context, true, () => program.add(`${performRoutine(context)}(${self}, ${to}, ${move}, fight);`));
  },
};
