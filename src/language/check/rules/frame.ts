import { ParseError, quoted } from "../../../text/wording.js";
import type { Status } from "../../read/declarations.js";
import { type Part, Reported } from "../../read/part.js";
import type { Aim } from "../../tree/game.js";
import type { DelayedSteps, Procedure, Step } from "../../tree/steps.js";
import { fact, MOVE, SELF, type Term, type Variable } from "../../tree/terms.js";
import { flag, quantity, type Value } from "../expressions/values.js";
import type { Checker } from "./checker.js";
import type { Names, Reader, Readers, RulesScope } from "./names.js";

/** A value that a `let` named. It has none if its formula has a mistake. */
export interface Local {
  readonly name: string;
  value: (Value & { readonly term: Variable }) | undefined;
  /** An expression has read it. */
  isRead?: boolean;
  /** The latest change to it, until an expression reads it. */
  unreadChange?: Part;
}

/** The named values of one list of steps, and of those around it. */
export class Locals {
  private readonly own = new Map<string, Local>();

  constructor(private readonly outer?: Pick<Locals, "find" | "names">) {}

  add(local: Local): this {
    this.own.set(local.name.toLowerCase(), local);
    return this;
  }

  find(name: string): Local | undefined {
    return this.own.get(name.toLowerCase()) ?? this.outer?.find(name);
  }

  isOwn({ name }: Local): boolean {
    return this.own.has(name.toLowerCase());
  }

  /** The latest first. */
  names(): string[] {
    return [...[...this.own.values()].map(({ name }) => name).reverse(), ...(this.outer?.names() ?? [])];
  }
}

/** The status whose steps these are. */
export interface Held {
  readonly status: Status;
  readonly term: Term;
  /** Whose doing those steps are. */
  readonly doer: Term;
}

/** Where some steps run. */
export interface Frame {
  readonly self: Term;
  readonly target?: Term;
  /** The move, and who makes it. Where that is `self`, events are counted on it. */
  readonly move?: Term;
  readonly mover?: Term;
  readonly it?: Term;
  readonly held?: Held;
  /** In steps that a status has put off, whose doing they are. */
  readonly doer?: Term;
  readonly locals: Locals;
  /** For the fighters whom a move or step is going through, the `place` that each had as it started. */
  readonly places?: ReadonlyMap<Term, Term>;
  /** The move has been aimed, and so has its `spot` on a map. */
  readonly hasSpot?: boolean;
  /** `damage` is a hit of the move. */
  readonly isAction?: boolean;
  /** These steps were set off by others, and might set those off again. */
  readonly isTriggered?: boolean;
  /** Either fighter might be meant, so that a step must say which. */
  readonly needsTo?: boolean;
  /** What damage that is no hit is reported as, unless it is the move's. */
  readonly source?: string;
  /** While this holds, steps only name values, count and change resources. */
  readonly halt?: Term;
  readonly isInLoop?: boolean;
  /** These steps may only name values, count, say and change what fighters keep. */
  readonly onlyKeepsCount?: boolean;
  /** A name that only this trigger knows. The game's own names come first. */
  readonly knows?: "won" | "lifeLost" | "killer";
  /** Within a procedure that calls itself: its name, and which names its callers know. */
  readonly callers?: { readonly procedure: string; know(name: string): boolean };
}

/** Some checked steps, and whether they may have ended the fight or put the fighter out. */
export interface Checked {
  readonly step: Step;
  readonly mayHalt: boolean;
}

/** What the checks of one rules file share. */
export interface Context {
  readonly checker: Checker;
  readonly names: Names;
  /** `checkSteps`, for the parts that it calls in its turn. */
  steps(context: Context, list: Part, frame: Frame, mayBeHalted?: boolean): Checked;
  readonly aims: Aim[];
  /** The `act` steps that have a test or a pile, which are numbered from 1. */
  readonly phases: { readonly test: Part; readonly from?: Part; readonly into?: Part; readonly mayPass?: Part }[];
  readonly delayed: DelayedSteps[];
  /** The line of each `walk` step. */
  readonly walks: number[];
  /** What `react` steps show to a defender, by name. */
  readonly shown: Map<string, { readonly place: number; readonly isFlag: boolean }>;

  /** Whether one has an amount is known once a step counts it. */
  readonly events: Map<string, { readonly place: number; hasAmount?: boolean }>;
  /** Those that call themselves, by their names and the kinds of their calls. */
  readonly procedures: Map<string, Procedure>;
  /** The named values that a step has turned from whole numbers into fractions. */
  readonly fractions: Local[];
}

export const OWN_MOVE = { self: SELF, move: MOVE, mover: SELF } as const;

export function ownsMove({ self, mover }: Frame): boolean {
  return self === mover;
}

/** The line of a step that may lead back to itself. */
export function recursAt({ checker }: Context, mayRecur: boolean | undefined): number | undefined {
  return mayRecur ? (checker.line ?? 0) : undefined;
}

/** Steps that `stop` leaves. */
export function checkBlock(
  context: Context,
  steps: Part,
  setting: Omit<Frame, "locals"> & Partial<Frame>,
  mayBeHalted = false,
): Step {
  const frame = { locals: new Locals(), ...setting, isInLoop: false };
  return { kind: "block", step: context.steps(context, steps, frame, mayBeHalted).step };
}

function readLocal(local: Local): Value {
  if (local.value === undefined) throw new Reported();
  local.isRead = true;
  local.unreadChange = undefined;
  return local.value;
}

/** For a name that is not known here. */
export function refuseNameOfCaller({ callers }: Partial<Frame>, name: string): void {
  if (!callers?.know(name)) return;
  throw new ParseError(
    `the procedure ${callers.procedure} calls itself, so it does not know its caller's ${quoted(name)}; pass it as a parameter`,
  );
}

/** `read` is told which of `target`, `it` and `move` the expressions use. */
export function scopeOf(
  { names, checker }: Context,
  frame: Partial<Frame> & { self: Term },
  mayRoll = true,
  read?: Set<string>,
): RulesScope {
  const { self, held, locals, places, mover = self } = frame;
  const ofFrame = (["target", "it", "move"] as const).flatMap((name): [string, Reader][] => {
    const term = frame[name];
    const reader = (): Value => {
      read?.add(name);
      return name === "move" ? names.move(term as Term, mover) : names.fighter(term as Term, places?.get(term as Term));
    };
    return term ? [[name, reader]] : [];
  });
  const named: Readers = {
    names: () => locals?.names() ?? [],
    reader(name) {
      const local = locals?.find(name);
      return local && (() => readLocal(local));
    },
  };
  const fighters = (): Term[] => {
    read?.add("target");
    const other = frame.it ?? frame.target;
    return other ? [self, other] : [self];
  };
  const { knows } = frame;
  const known = (): Value => {
    checker.verbs.add(knows as string);
    if (knows === "killer") return names.fighter(fact(knows, SELF), undefined, true);
    return knows === "won" ? flag(fact(knows, self)) : quantity(fact("lifeLost"), true);
  };
  const unlessTaken = (name: string | undefined | false, read: Reader): [string, Reader][] =>
    name && !names.scope(self, [names.ofFighter], false).knows(name) ? [[name, read]] : [];
  const ours = [
    ...unlessTaken(knows, known),
    ...unlessTaken(frame.hasSpot && checker.declared.map && "spot", () => names.square(fact("spot", mover), self)),
  ];
  const readers = names.listed([...ofFrame, ...(held ? names.ofStatus(held.term) : []), ...ours]);
  const scope = names.inFight(self, [named, readers], mayRoll, fighters);
  return {
    ...scope,
    unknown(name) {
      if (!scope.knows(name)) refuseNameOfCaller(frame, name);
      return scope.unknown(name);
    },
  };
}
