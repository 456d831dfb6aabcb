import type { Scope, Value } from "../../engine/expression/values.js";
import { RULES_LIMITS } from "../../limits.js";
import type { AimRule, Status } from "../read/declarations.js";
import { type Part, Reported } from "../read/part.js";
import type { WrittenAim } from "./aims.js";
import type { Names, Readers } from "./names.js";
import type { HeldStatus } from "./statuses/state.js";
import type { Writer } from "./writer.js";

/** A value that a `let` named. It has none if its formula has a mistake. */
export interface Local {
  readonly name: string;
  value: Value | undefined;
  /** An expression has read it. */
  isRead?: boolean;
  /** The latest change to it, until an expression reads it. */
  unreadChange?: Part;
}

/** Where some steps run. The fighters and the move are given as code. */
export interface Frame {
  readonly self: string;
  readonly target?: string;
  readonly move?: string;
  readonly it?: string;
  /** The status whose steps these are. */
  readonly held?: HeldStatus;
  readonly locals: readonly Local[];
  /** For the fighters whom a move or step is going through, the code for the `place` that each had as it started. */
  readonly places?: Readonly<Record<string, () => string>>;
  /** The move is `self`'s own, so that events are counted on it. */
  readonly ownsMove?: boolean;
  /** `damage` is a hit of the move. */
  readonly isAction?: boolean;
  /** These steps were set off by others, and might set those off again. */
  readonly isTriggered?: boolean;
  /** Either fighter might be meant, so that a step must say which. */
  readonly needsTo?: boolean;
  /** What damage that is no hit is reported as, unless it is the move's. */
  readonly source?: string;
  /** While this holds, steps only name values, count and change resources. */
  readonly halt?: string;
  /** The statements that `stop` comes to, and an `act` in a loop if no move is legal. */
  readonly stop?: string;
  readonly loop?: string;
}

/** The parts that write a rules file's code. */
export interface Context {
  readonly writer: Writer;
  readonly names: Names;
  /** `writeSteps`, for the parts that it calls in its turn. */
  steps(
    context: Context,
    list: Part,
    frame: Frame,
    mayBeHalted?: boolean,
    then?: (locals: readonly Local[]) => void,
  ): boolean;
  /** See `statusesBehindSpeed`. */
  readonly pacing: ReadonlySet<Status> | undefined;
  readonly aims: Map<AimRule, WrittenAim>;
  /** The conditions of `act` steps, which are numbered from 1. */
  readonly phases: Part[];
  /** What `react` steps show to a defender, by name. */
  readonly shown: Map<string, Value>;
}

export const OWN_MOVE = { self: "self", move: "move", ownsMove: true } as const;

/** The winner is settled, and only the steps under way are left. */
export const HAS_ENDED = "(fight.isSettled === 1 && !fight.isResting)";

/** Runs a line that may lead back to itself, unless it has done so too often. */
export function deeper({ writer: { program } }: Context, mayRecur: boolean | undefined, write: () => void): void {
  const most = RULES_LIMITS.triggers;
  const message = (): string => `triggers set each other off without end: more than ${most} deep`;
  if (mayRecur) program.failIf(`++depth > ${most}`, message);
  write();
  if (mayRecur) program.add("depth--;");
}

/** The same frame, in which leaving early runs the statements `finish` first. */
export function leavingWith(frame: Frame, finish: string): Frame {
  const { stop, loop } = frame;
  return { ...frame, stop: `${finish} ${stop}`, loop: loop && `${finish} ${loop}` };
}

/** `read` is told which of `target`, `it` and `move` the expressions use. */
export function scopeOf(
  { names }: Context,
  frame: Partial<Frame> & { self: string },
  mayRoll = true,
  read?: Set<string>,
): Scope {
  const { self, held, locals = [] } = frame;
  const readLocal = (local: Local): Value => {
    if (local.value === undefined) throw new Reported();
    local.isRead = true;
    local.unreadChange = undefined;
    return local.value;
  };
  const ofFrame = (["target", "it", "move"] as const).flatMap((name): Readers => {
    const code = frame[name];
    const reader = (): Value => {
      read?.add(name);
      return name === "move"
        ? names.move(code as string)
        : names.fighter(code as string, frame.places?.[code as string]);
    };
    return code ? [[name, reader]] : [];
  });
  const more: Readers = [
    ...locals.map((local) => [local.name, () => readLocal(local)] as const).reverse(),
    ...ofFrame,
    ...(held ? names.ofStatus(held) : []),
  ];
  return names.inFight(self, more, mayRoll);
}
