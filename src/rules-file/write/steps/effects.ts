import type { Fighter } from "../../../engine/api/game.js";
import { refuseTestOfDice } from "../../../engine/expression/slips.js";
import { DESCRIBED, eachOf, misplaced, wordIn } from "../../../engine/expression/values.js";
import { hint, ParseError, quoted } from "../../../text/wording.js";
import type { Status } from "../../read/declarations.js";
import type { VerbName } from "../../read/grammar.js";
import type { Part } from "../../read/part.js";
import { type Context, deeper, type Frame, scopeOf } from "../frame.js";
import { absorb, forgetLastHit, hitRoutine, missRoutine } from "../hits.js";
import { actRoutine, announce, performRoutine } from "../moves.js";
import { writeEndings, writeRemoval } from "../statuses/endings.js";
import { giveRoutine, NOT_GIVEN } from "../statuses/giving.js";
import type { Step } from "./steps.js";

/** `ahead` is the step's amount, if that has been worked out already. */
type Write = (context: Context, step: Step, frame: Frame, to: string, ahead?: string) => void;

export const WITH_AMOUNTS: readonly VerbName[] = ["damage", "harm", "heal", "revive"];

/** A whole number, with less than 0 as 0. A replay says whom it is for, if that is given. */
export function amountOf(context: Context, { verb, part }: Step, frame: Frame, forWhom?: string): string {
  const { writer } = context;
  writer.at(part, () => refuseTestOfDice(part.expression()));
  const amount = writer.program.hold(`Math.max(0, ${writer.whole(part, scopeOf(context, frame))})`);
  if (forWhom === undefined) writer.tellRolled(verb, amount);
  else writer.tellIfRolled(({ name }: Fighter, value: number) => `  ${verb} for ${name}: ${value}`, forWhom, amount);
  return amount;
}

function fighterIn(context: Context, part: Part, frame: Frame): string {
  return context.writer.at(part, () => {
    const value = context.writer.value(part, scopeOf(context, frame));
    if (value.type !== "fighter") throw misplaced(part.text ?? "", value, DESCRIBED.fighter);
    return value.code;
  });
}

/** What a status does is its givers' doing. */
function doer({ held, self }: Frame): string {
  return held?.doer() ?? self;
}

function writeHarm(context: Context, step: Step, frame: Frame, to: string, ahead?: string): void {
  const { program } = context.writer;
  const { as, by } = step.has;
  program.block(`if (!${to}.isOut)`, () => {
    const amount = ahead ?? amountOf(context, step, frame);
    const name = as?.word() ?? frame.source;
    const source = name === undefined && frame.ownsMove ? `${frame.move}.name` : program.constant(name ?? "harm");
    const isShared = (frame.held?.status.mostStacks ?? 1) > 1 && by?.text?.toLowerCase() === "source";
    const credited = program.hold(by && !isShared ? fighterIn(context, by, frame) : doer(frame));
    // A status may have the name of the move that gives it, and its harm is none of that move's attacks.
    const apart = frame.held && !as ? program.constant(`${name} (status)`) : "undefined";
    deeper(context, frame.isTriggered, () => {
      if (step.verb === "damage") absorb(context, to, amount);
      program.block(`if (${amount} > 0 && !${to}.isOut)`, () => {
        forgetLastHit(context, to);
        program.add(`fight.harm(${source}, ${to}, ${amount}, ${credited}, ${apart});`);
      });
    });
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
  damage(context, step, frame, to, ahead) {
    const { program } = context.writer;
    if (!frame.isAction) return writeHarm(context, step, frame, to, ahead);
    context.writer.verbs.add("hit");
    const { self, move } = frame;
    const { as, by } = step.has;
    program.block(`if (!${to}.isOut)`, () => {
      const amount = ahead ?? amountOf(context, step, frame);
      const source = as ? program.constant(as.word()) : by ? `${move}.name` : "undefined";
      const credited = by ? fighterIn(context, by, frame) : self;
      program.add(`${hitRoutine(context)}(${self}, ${to}, ${move}, fight, ${amount}, ${source}, ${credited});`);
    });
  },

  harm: writeHarm,

  miss(context, step, frame, to) {
    requireAction(step, frame);
    context.writer.program.add(
      `if (!${to}.isOut) ${missRoutine(context)}(${frame.self}, ${to}, ${frame.move}, fight);`,
    );
  },

  heal(context, step, frame, to, ahead) {
    const { program } = context.writer;
    program.block(`if (!${to}.isOut)`, () => {
      const amount = ahead ?? amountOf(context, step, frame);
      program.add(`if (${amount} > 0) fight.heal(${to}, ${amount}, ${doer(frame)});`);
    });
  },

  revive(context, step, frame, to, ahead) {
    const { program } = context.writer;
    program.block(`if (${to}.isOut && !${to}.isGone)`, () =>
      program.add(`fight.revive(${to}, Math.max(1, ${ahead ?? amountOf(context, step, frame)}), ${doer(frame)});`),
    );
  },

  give(context, { part, has }, frame, to) {
    const { writer } = context;
    const { program } = writer;
    program.block(`if (!${to}.isOut)`, () => {
      const given = [has.turns, has.stacks, has.amount].map((each) =>
        each ? program.hold(`Math.max(0, ${writer.whole(each, scopeOf(context, frame))})`) : NOT_GIVEN,
      );
      const credit = program.hold(doer(frame));
      const statuses: Status[] = [];
      deeper(context, frame.isTriggered, () =>
        eachStatus(context, part, frame, (status) => {
          statuses.push(status);
          writer.used.add(status.part);
          const routine = giveRoutine(context, status);
          program.add(`if (!${to}.isOut) ${routine}(${frame.self}, ${credit}, ${to}, fight, ${given.join(", ")});`);
        }),
      );
      if (has.stacks && statuses.length === 1 && !statuses[0].has.stacks)
        writer.warn(
          has.stacks,
          `${statuses[0].name} does not stack; give it the most that it can have, as in stacks: 10`,
        );
    });
  },

  remove(context, { part, has }, frame, to) {
    const { writer } = context;
    const { program, declared } = writer;
    const stacks = has.stacks && program.hold(`Math.max(0, ${writer.whole(has.stacks, scopeOf(context, frame))})`);
    const removeAll = (): string =>
      writer.routine(`remove all ${stacks !== undefined}`, "self, fight, stacks", () => {
        for (const status of declared.statuses) writeRemoval(context, status, "self", stacks && "stacks");
      });
    deeper(context, frame.isTriggered, () => {
      if (part.text?.toLowerCase() === "all") program.add(`${removeAll()}(${to}, fight, ${stacks});`);
      else eachStatus(context, part, frame, (status) => writeRemoval(context, status, to, stacks));
      writeEndings(context, to);
    });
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

  win(context, _step, { self, isTriggered }) {
    const { program } = context.writer;
    const i = program.name();
    deeper(context, isTriggered, () => {
      program.add("fight.moment.holdWinner();");
      program.add(`for (let ${i} = 0; ${i} < ${self}.enemies.length; ${i}++) fight.remove(${self}.enemies[${i}]);`);
      program.add("fight.moment.releaseWinner();");
    });
  },

  act(context, { part }, frame) {
    const { program } = context.writer;
    const phase = part.isBlank ? 0 : context.phases.push(part);
    const acted = program.hold("false");
    deeper(context, frame.isTriggered || frame.move !== undefined, () =>
      program.add(`${acted} = ${actRoutine(context)}(${frame.self}, fight, ${phase});`),
    );
    if (frame.loop) program.add(`if (!${acted}) { ${frame.loop} }`);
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
