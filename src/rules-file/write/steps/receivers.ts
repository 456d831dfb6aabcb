import { misplaced, wordIn } from "../../../engine/expression/values.js";
import { ParseError } from "../../../text/wording.js";
import type { Part } from "../../read/part.js";
import { writtenAim } from "../aims.js";
import { type Context, type Frame, leavingWith, scopeOf } from "../frame.js";
import { eachInLineup, LINEUP, lineUp, type Reach, withSettledPlaces } from "../reach.js";
import type { Step } from "./steps.js";

/** What a step does to one fighter, or one of several things that it does. */
export interface Doing {
  write(to: string, frame: Frame, amount?: string): void;
  /** Gives the step's amount. For a group it is worked out for each one before any is touched. */
  amount?(frame: Frame): string;
}

/** Writes the step for each fighter that it is done to. One who is picked from several is `it`. */
export function receivers(
  context: Context,
  { has }: Step,
  frame: Frame,
  byDefault: string,
  doings: readonly Doing[],
): void {
  const { writer } = context;
  const { to, where } = has;
  if (to === undefined) for (const { write } of doings) write(byDefault, frame);
  else writer.at(to, () => named(context, to, where, frame, doings));
}

function named(context: Context, to: Part, where: Part | undefined, frame: Frame, doings: readonly Doing[]): void {
  const { writer } = context;
  const { program, declared } = writer;
  const scope = scopeOf(context, frame);
  const passes = (it: string): string => (where ? writer.flag(where, scopeOf(context, { ...frame, it })) : "true");
  const one = (it: string, inner: Frame): void =>
    program.block(`if (${passes(it)})`, () => {
      for (const { write } of doings) write(it, inner);
    });
  const all = ({ group, allows }: Reach): void => {
    const both = (it: string): string => {
      const holds = program.hold(allows?.(it) ?? "true");
      program.block(`if (${holds})`, () => program.add(`${holds} = ${passes(it)};`));
      return holds;
    };
    eachReached(context, { group, allows: both }, frame, doings);
  };

  const name = to.text ?? "";
  const rule = wordIn(scope.names(), name) ? undefined : declared.aims.find((each) => wordIn([each.name], name));
  if (rule) {
    const { readsMove, code, area } = writtenAim(context, rule);
    const { self, move = "undefined" } = frame;
    if (readsMove && frame.move === undefined)
      throw new ParseError(`the aim ${rule.name} reads move, and no move is being made here`);
    if (area) all(area(self, move));
    else {
      const it = program.hold(`fight.chooseTarget(${self}, ${code(`${move}.sheet`)})`);
      program.block(`if (${it} !== undefined)`, () => one(it, { ...frame, it }));
    }
    return;
  }
  const value = writer.value(to, scope);
  if (value.type === "list" && value.filter) all({ group: value });
  else if (value.type === "fighter") {
    const it = program.hold(value.code);
    one(it, where ? { ...frame, it } : frame);
  } else throw misplaced(name, value, "a fighter, a group such as enemies, or an aim");
}

/** Whom the step reaches is settled as it starts. One who has left the group since is passed over. */
function eachReached(context: Context, reach: Reach, outer: Frame, doings: readonly Doing[]): void {
  const { program } = context.writer;
  const from = program.hold(`${LINEUP}.size`);
  lineUp(context, reach, outer.self);
  const stretch = { from, end: program.hold(`${LINEUP}.size`) };
  // Nobody has won until the last one is reached, whoever falls before that.
  const isHeld = program.hold("true");
  program.add("fight.moment.holdWinner();");
  const drop = `if (${isHeld}) fight.moment.dropHold(); ${isHeld} = false;`;
  const finish = `${LINEUP}.size = ${from}; ${drop} fight.moment.settleWinner();`;
  const frame = leavingWith(outer, finish);
  withSettledPlaces(context, stretch, (placeAt) => {
    const at = (it: string, i: string): Frame => ({
      ...frame,
      it,
      places: { ...frame.places, [it]: () => placeAt(i) },
    });
    for (const { write, amount } of doings) {
      if (amount)
        eachInLineup(context, stretch, (it, i) => program.add(`${LINEUP}.amounts[${i}] = ${amount(at(it, i))};`));
      eachInLineup(context, stretch, (it, i) => {
        program.add(`if (${i} === ${stretch.end} - 1) { ${drop} }`);
        program.block(`if (${reach.group.filter?.(it)})`, () =>
          write(it, at(it, i), amount && program.hold(`${LINEUP}.amounts[${i}]`)),
        );
      });
    }
  });
  program.add(finish);
}
