import { eachOf, misplaced, wordIn } from "../../../engine/expression/values.js";
import type { Part } from "../../read/part.js";
import { aimObject } from "../aims.js";
import { type Context, type Frame, scopeOf } from "../frame.js";
import type { Step } from "./steps.js";

type Body = (to: string, frame: Frame) => void;

/** Writes `body` for each fighter that the step is done to. One who is picked from several is `it`. */
export function receivers(context: Context, { has }: Step, frame: Frame, byDefault: string, body: Body): void {
  const { writer } = context;
  const { to, where } = has;
  const each = (code: string): void => {
    const inner = { ...frame, it: code };
    writer.program.block(where ? `if (${writer.flag(where, scopeOf(context, inner))})` : "", () => body(code, inner));
  };
  if (to === undefined) body(byDefault, frame);
  else writer.at(to, () => named(context, to, frame, each, where ? each : (code) => body(code, frame)));
}

function named(context: Context, to: Part, frame: Frame, each: (code: string) => void, one: typeof each): void {
  const { writer } = context;
  const { program, declared } = writer;
  const scope = scopeOf(context, frame);
  const aim = wordIn(scope.names(), to.text ?? "") ? undefined : declared.aims.find(({ name }) => name === to.text);
  const { code, area } = aim ? aimObject(context, aim) : { code: undefined, area: undefined };
  if (area) {
    eachOf(area(frame.self), program, (item) => each(item.code));
  } else if (code) {
    const picked = program.hold(`fight.chooseTarget(${frame.self}, ${code})`);
    program.block(`if (${picked} !== undefined)`, () => each(picked));
  } else {
    const value = writer.value(to, scope);
    if (value.type === "fighter") one(program.hold(value.code));
    else if (value.type === "list" && value.filter) eachOf(value, program, (item) => each(item.code));
    else throw misplaced(to.text ?? "", value, "a fighter, a group such as enemies, or an aim");
  }
}
