import type { Scope, Value } from "../../engine/expression/values.js";
import type { Status } from "../read/declarations.js";
import { type Part, Reported } from "../read/part.js";
import type { Names, Readers } from "./names.js";
import { statusNames } from "./stats.js";
import type { Writer } from "./writer.js";

/** A value that a `let` named. It has none if its formula has a mistake. */
export interface Local {
  readonly name: string;
  value: Value | undefined;
}

/** Where some steps run. The fighters and the move are given as code. */
export interface Frame {
  readonly self: string;
  readonly target?: string;
  readonly move?: string;
  readonly it?: string;
  readonly status?: Status;
  readonly locals: readonly Local[];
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
  /** While this holds, nothing more happens. */
  readonly halt?: string;
  /** The labels that `stop` leaves, and that `act` leaves if no move is legal. */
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
  /** The conditions of `act` steps, which are numbered from 1. */
  readonly phases: Part[];
  /** What `react` steps show to a defender, by name. */
  readonly shown: Map<string, Value>;
}

export const SELF_HALTS = "fight.over || self.isOut";

export function scopeOf({ names }: Context, frame: Partial<Frame> & { self: string }, mayRoll = true): Scope {
  const { self, target, move, it, status, locals = [] } = frame;
  const read = ({ value }: Local): Value => {
    if (value === undefined) throw new Reported();
    return value;
  };
  const more: Readers = [
    ...locals.map((local) => [local.name, () => read(local)] as const).reverse(),
    ...(target ? [["target", () => names.fighter(target)] as const] : []),
    ...(it ? [["it", () => names.fighter(it)] as const] : []),
    ...(move ? [["move", () => names.move(move)] as const] : []),
    ...(status ? statusNames(names, status, self) : []),
  ];
  return names.inFight(self, more, mayRoll);
}
