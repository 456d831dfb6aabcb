import type { Fighter } from "../../../engine/api/game.js";
import { compile, toNumber } from "../../../engine/expression/operands.js";
import { DESCRIBED, misplaced, quantity, type Value, wordIn } from "../../../engine/expression/values.js";
import { hint, ParseError, quoted } from "../../../text/wording.js";
import { badName, isName, type Resource } from "../../read/declarations.js";
import type { VerbName } from "../../read/grammar.js";
import type { Part } from "../../read/part.js";
import { type Context, type Frame, type Local, scopeOf } from "../frame.js";
import { perMove, turnState } from "../turn-state.js";
import type { Doing } from "./receivers.js";
import type { Step } from "./steps.js";

type Write = (context: Context, step: Step, frame: Frame, to: string) => void;

function tellValue({ writer }: Context, name: string, { type, code }: Value): void {
  const { words } = writer.program;
  if (type === "word") writer.tell((word: number) => `  ${name}: ${words[word]}`, code);
  else if (type === "fighter") writer.tell((fighter: Fighter) => `  ${name}: ${fighter.name}`, code);
  else if (type !== "entry") writer.tell((value: unknown) => `  ${name}: ${writer.shown(value)}`, code);
}

export function writeLet(context: Context, map: Part, frame: Frame, locals: Local[]): void {
  const { writer, names } = context;
  for (const [name, part] of map.entries()) {
    const scope = scopeOf(context, frame);
    const value = part.attempt((): Value => {
      if (!isName(name)) throw new ParseError(badName(name));
      const isLocal = locals.some((local) => local.name.toLowerCase() === name.toLowerCase());
      if (wordIn(scope.names(), name) !== undefined)
        throw new ParseError(
          `${quoted(name)} is known here already; ${isLocal ? "change it with set" : "give this another name"}`,
        );
      let value = writer.value(part, scope);
      if (value.type === "dice" || value.type === "list" || value.type === "chart" || value.type === "entry")
        value = writer.at(part, () => toNumber(value, part.expression(), scope));
      const code = writer.program.hold(value.code);
      if (value.type === "number") return { ...quantity(code, value.isWhole), isPercent: value.isPercent };
      return value.type === "fighter" ? names.fighter(code) : { ...value, code, members: undefined };
    });
    locals.push({ name, value });
    if (value) tellValue(context, name, value);
  }
}

function setLocal(context: Context, local: Local, part: Part, frame: Frame, operator: string, isSure: boolean): void {
  const { writer } = context;
  const scope = scopeOf(context, frame);
  const before = local.value;
  if (before === undefined) throw part.reported();
  if (before.type === "number") {
    const { code, isWhole } = writer.number(part, scope);
    writer.program.add(`${before.code} ${operator}= ${code};`);
    local.value = quantity(before.code, isWhole && (before.isWhole || (isSure && operator === "")));
  } else if (operator !== "" || before.type === "pool") {
    throw new ParseError(`${local.name} is ${DESCRIBED[before.type]}, which this step cannot change`);
  } else if (before.type === "flag") writer.program.add(`${before.code} = ${writer.flag(part, scope)};`);
  else {
    const value = writer.value(part, scope, before.type === "word" ? before.words : []);
    if (value.type !== before.type) throw misplaced(part.text ?? "", value, DESCRIBED[before.type]);
    writer.program.add(`${before.code} = ${value.code};`);
    if (before.type === "word" && value.type === "word")
      local.value = { ...before, words: [...before.words, ...value.words] };
  }
  local.unreadChange = part;
  tellValue(context, local.name, before);
}

/** Gives a resource the value that `code` comes to, within its bounds. */
export function setResource({ writer, names }: Context, resource: Resource, fighter: string, code: string): void {
  const { program } = writer;
  const [held, bound] = [names.resource(resource, fighter), `${fighter}.sheet.${resource.key}`];
  const value = program.hold(`Math.max(${bound}least, Math.min(${bound}most, ${code})) | 0`);
  const line = ({ name }: Fighter, before: number, after: number): string | undefined =>
    before === after ? undefined : `${name}'s ${resource.name}: ${before} -> ${after}`;
  writer.tell(line, fighter, held, value);
  program.add(`${held} = ${value};`);
}

/** What `gain`, `lose` and `restore` can change besides resources. */
function meters({ writer: { declared } }: Context): string[] {
  const known = [
    declared.turns.gauge && "gauge",
    declared.moveField("cooldown") && "cooldowns",
    declared.moveField("uses") && "uses",
  ];
  return known.filter((name) => name !== undefined);
}

function resourceNamed(context: Context, name: string, others: readonly string[]): Resource {
  const { resources, faulty } = context.writer.declared;
  const resource = resources.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (resource) return resource;
  if (faulty.has(name.toLowerCase())) throw context.writer.declared.root.reported();
  const known = [...resources.map((each) => each.name), ...others];
  if (name === "life") throw new ParseError("life is changed by damage, harm and heal");
  if (wordIn(context.names.stats.names, name))
    throw new ParseError(`${name} is a stat, which only a status changes; a resource can be set`);
  throw new ParseError(`there is no resource or named value ${quoted(name)}; ${hint(name, known)}`);
}

type Operator = "" | "+" | "-";

/** `key` is a resource or a meter, of the fighter `to` or of the one that it names, as in `target.mana`. */
function changeFighter(
  context: Context,
  key: string,
  part: Part,
  frame: Frame,
  to: string,
  operator: Operator,
  ahead?: string,
): void {
  const { writer } = context;
  const scope = scopeOf(context, frame);
  const [, owner, name] = /^(?:(.*)\.)?(.*)$/s.exec(key) as string[];
  const of = owner === undefined ? undefined : compile({ kind: "name", name: owner }, scope);
  if (of && of.type !== "fighter") throw misplaced(owner, of, DESCRIBED.fighter);
  const fighter = of?.code ?? to;
  const others = operator ? meters(context) : [];
  if (others.includes(name)) {
    const amount = `(0 ${operator} ${ahead ?? writer.whole(part, scope)})`;
    writer.tell((who: Fighter, by: number) => `${who.name}'s ${name}: ${by < 0 ? by : `+${by}`}`, fighter, amount);
    if (name === "gauge") writer.program.add(`fight.shiftGauge(${fighter}, ${amount});`);
    else perMove(writer).shift(name, fighter, amount);
    return;
  }
  const resource = resourceNamed(context, name, [...others, ...frame.locals.map((local) => local.name)]);
  const before = operator && context.names.resource(resource, fighter);
  setResource(context, resource, fighter, `${before} ${operator} ${ahead ?? writer.whole(part, scope)}`);
}

const OPERATORS: Partial<Record<VerbName, Operator>> = { set: "", gain: "+", lose: "-" };

/**
 * What the step does, if it only counts or changes values. `own` is how many of the frame's locals were named outside the
 * list that the step is sure to run with.
 */
export function bookkeepingOf(context: Context, step: Step, { locals }: Frame, own: number): Doing[] | undefined {
  const { writer } = context;
  const [operator, other] = [OPERATORS[step.verb], OTHERS[step.verb]];
  if (operator === undefined) return other && [{ write: (to, frame) => other(context, step, frame, to) }];
  const changes = step.part.entries().map(([key, part]) => {
    const place = locals.findLastIndex(({ name }) => name.toLowerCase() === key.toLowerCase());
    const change: Doing["write"] = (to, frame, ahead) =>
      place >= 0
        ? setLocal(context, locals[place], part, frame, operator, place >= own)
        : changeFighter(context, key, part, frame, to, operator, ahead);
    return {
      isOfEach: place < 0 && !key.includes("."),
      write: (...given: Parameters<Doing["write"]>) => part.attempt(() => writer.at(part, () => change(...given))),
      amount: (frame: Frame) => part.attempt(() => writer.whole(part, scopeOf(context, frame))) ?? "0",
    };
  });
  if (changes.every(({ isOfEach }) => isOfEach)) return changes;
  // A total that is gathered from a group must see what the earlier ones added.
  return [{ write: (to, frame) => changes.map(({ write }) => write(to, frame)) }];
}

const OTHERS: Partial<Record<VerbName, Write>> = {
  restore(context, { part }, _frame, to) {
    const others = meters(context).filter((name) => name !== "gauge");
    for (const item of part.items()) {
      item.attempt(() => {
        const name = item.word();
        if (others.includes(name)) return perMove(context.writer).restore(name, to);
        const resource = resourceNamed(context, name, others);
        setResource(context, resource, to, `${to}.sheet.${resource.key}start`);
      });
    }
  },

  endTurn({ writer }, _step, _frame, to) {
    writer.tell(({ name }: Fighter) => `${name}'s turn is over`, to);
    writer.program.add(`${turnState(writer, to).isEnded} = 1;`);
  },

  count(context, { part }, frame) {
    const { writer } = context;
    const { program, events, amounts } = writer;
    const owner = frame.ownsMove ? frame.move : frame.self;
    const counts = part.isMap ? part.entries() : part.items().map((item) => [item.word(), undefined] as const);
    for (const [name, amount] of counts) {
      if ((amount ? events : amounts).has(name))
        throw new ParseError(`${quoted(name)} is counted both with an amount and without; give each its own name`);
      (amount ? amounts : events).add(name);
      const key = program.constant(name);
      if (amount) program.add(`${owner}.amounts[${key}].add(${writer.whole(amount, scopeOf(context, frame))});`);
      else program.add(`${owner}.events[${key}]++;`);
    }
  },
};
