import type { Fighter } from "../../../engine/api/game.js";
import { flag, quantity, type Scope } from "../../../engine/expression/values.js";
import { hint, ParseError, quoted } from "../../../text/wording.js";
import { type Context, deeper, type Frame, scopeOf } from "../frame.js";
import { writeBlock } from "../triggers.js";
import type { Step } from "./steps.js";

/** The code for the move that a defender is reacting to. */
export function incoming({ writer }: Context, defender: string): string {
  return `${defender}.state.${writer.stateKey("incoming move", () => undefined)}`;
}

/** A bit for each reaction that the step under way offers. */
function offered({ writer }: Context, defender: string): string {
  return `${defender}.state.${writer.stateKey("offered reactions")}`;
}

/** `chosen` is the variable that gets the number of the reaction's word. */
export function writeReact(
  context: Context,
  { part, has }: Step,
  frame: Frame,
  defender: string,
  chosen: string,
): void {
  const { writer, shown } = context;
  const { program } = writer;
  const { reactions } = writer.declared;
  const { move, self, target, locals } = frame;
  if (reactions.length === 0) throw new ParseError("there is nothing to react with; declare some under reactions:");
  if (move === undefined || target === undefined) throw new ParseError("there is no move here to react to");
  const known = reactions.map(({ name }) => name);
  const named = part.isBlank ? known : part.items().map((item) => item.oneOf(known, "reaction"));
  const attacker = program.hold(`${defender} === ${self} ? ${target} : ${self}`);

  program.block(`if (!${defender}.isOut)`, () => {
    const showing = new Map((has.shows?.items() ?? []).map((item) => [item.word(), item]));
    for (const [name, item] of showing) {
      item.attempt(() => {
        if (!locals.some((local) => local.name === name))
          throw new ParseError(
            `no let has named ${quoted(name)}; ${hint(
              name,
              locals.map((local) => local.name),
            )}`,
          );
        const scope = scopeOf(context, frame);
        const isFlag = scope.find(name.toLowerCase())?.type === "flag";
        const key = writer.stateKey(`shown ${name}`);
        program.add(`${defender}.state.${key} = ${writer.whole(item, scope)};`);
        shown.set(name, isFlag ? flag(`(self.state.${key} !== 0)`) : quantity(`self.state.${key}`, true));
      });
    }
    const bits = known.reduce((all, name, i) => all | (named.includes(name) ? 1 << i : 0), 0);
    program.add(`${incoming(context, defender)} = ${move}; ${offered(context, defender)} = ${bits};`);
    const choice = program.hold(`fight.chooseDefense(${defender}, ${attacker})`);
    for (const { name, has: own, part: declaration } of reactions.filter((each) => named.includes(each.name))) {
      writer.used.add(declaration);
      program.block(`if (${choice} === ${program.constant(name)})`, () => {
        program.add(`${chosen} = ${program.word(name)};`);
        writer.tell((fighter: Fighter) => `${fighter.name} reacts with ${name}`, defender);
        const halt = `${defender}.isOut`;
        const setting = {
          self: defender,
          target: attacker,
          move,
          locals,
          halt,
          source: name,
          needsTo: true,
          isTriggered: true,
        };
        const steps = own.do;
        if (steps)
          deeper(context, true, () => writer.unfold(`the reaction ${name}`, () => writeBlock(context, steps, setting)));
      });
    }
  });
}

export function defenderScope(context: Context): Scope {
  const locals = [...context.shown].map(([name, value]) => ({ name, value }));
  return scopeOf(context, { self: "self", target: "target", move: incoming(context, "self"), locals }, false);
}

/** The functions of the engine's `defense`. They are written last, when all that is shown is known. */
export function defenseRoutines(context: Context): { legal: string; worth: string } {
  const { writer } = context;
  const { program, declared } = writer;
  const byChoice = (otherwise: string, write: (index: number) => string): string =>
    program.define("choice, self, target, fight", () => {
      declared.reactions.forEach(({ name }, i) => {
        program.block(`if (choice === ${program.constant(name)})`, () => program.add(`return ${write(i)};`));
      });
      program.add(`return ${otherwise};`);
    });
  const legal = byChoice("true", (i) => {
    const { when } = declared.reactions[i].has;
    program.add(`if ((${offered(context, "self")} & ${1 << i}) === 0) return false;`);
    return when?.attempt(() => writer.flag(when, defenderScope(context))) ?? "true";
  });
  const worth = byChoice("0", (i) => {
    const { worth: formula } = declared.reactions[i].has;
    return `Math.round(1000 * ${formula?.attempt(() => writer.number(formula, defenderScope(context)).code) ?? 0}) + 0`;
  });
  return { legal, worth };
}
