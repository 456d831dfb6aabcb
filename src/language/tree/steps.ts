import type { Failure, Group, Term, Variable } from "./terms.js";

// The steps of a rules file, each with the fighters that it concerns settled. Things that are declared go by their places.

type Of<Kind extends string, More = unknown> = { readonly kind: Kind } & Readonly<More>;

/** The line of a step that may lead back to itself, and so counts toward the limit on triggers. */
type MayRecur = { recursAt?: number };

/** A word that names a status, or a list of such. */
export interface Statuses {
  readonly term: Term;
  readonly isList: boolean;
}

/** The kinds of value that a replay can tell. */
export type Told = "number" | "flag" | "word" | "fighter" | "square" | "pool" | "text" | "dice";

/** A procedure that calls itself, as it is for calls of one kind. Its steps are filled in once they are checked. */
export interface Procedure {
  readonly parameters: readonly { readonly variable: Variable; readonly isNumber: boolean }[];
  step?: Step;
}

export const ROLES_DELAYED = ["self", "target", "move", "mover", "doer"] as const;
type Roles<Held> = Readonly<Partial<Record<(typeof ROLES_DELAYED)[number], Held>>>;

/** The steps of an `after`, which know the fighters, the move and the named values of their start under names of their own. */
export interface DelayedSteps {
  readonly roles: Roles<Variable>;
  readonly values: readonly { readonly variable: Variable; readonly isNumber: boolean }[];
  readonly step: Step;
}

export type ListEdit = "fillList" | "addToList" | "takeFromList" | "emptyList" | "setInList";

/** A named value, with what a replay needs to tell it. */
export interface Named {
  readonly name: string;
  readonly type: Told;
  readonly variable: Variable;
}

/** What is done to each fighter of a group. An `amount` is worked out for all of them before any is touched. */
export interface Doing {
  readonly amount?: { readonly variable: Variable; readonly value: Term };
  readonly step: Step;
}

export type Meter = "gauge" | "cooldowns" | "uses";

/** Steps that hold others, or name values. */
export type Flow =
  | Of<"list", { steps: readonly Step[]; line?: number }>
  /** What `stop` leaves. */
  | Of<"block", { step: Step }>
  | Of<"stop">
  /** A variable is known to the end of its list. `hold` is not told in a replay. */
  | Of<"hold", { variable: Variable; value: Term }>
  | Of<"let" | "set", { named: Named; value: Term }>
  | Of<"if", { test: Term; step: Step; otherwise?: Step }>
  | Of<"loop", { times?: Term; test?: Term; halt?: Term; endsWithFight: boolean; step: Step; failure: Failure }>
  /** Each is done by every fighter before any does the next. */
  | Of<"passes", { steps: readonly Step[] }>
  | Of<"call", { procedure: Procedure; values: readonly Term[]; line: number }>
  /** Its step tells the pieces of a line, and is done only in a replay. */
  | Of<"say", { step: Step; endsLine: boolean }>
  | Of<"tell", { type: Told; value: Term }>
  | Of<"together", { step: Step; line: number }>
  /** To the fighter whom `self` picks by an aim, if there is one. */
  | Of<"aimed", { aim: number; self: Term; move?: Term; it: Variable; step: Step }>
  /** To those of a group, as `of` sees it, whom the aim and the test allow. `place` is what each had as the step began. */
  | Of<
      "each",
      {
        group: Group;
        of: Term;
        self: Term;
        aim?: number;
        move?: Term;
        test?: Term;
        it: Variable;
        place: Variable;
        doings: readonly Doing[];
        line: number;
      }
    >;

export const END_NAMES = ["top", "bottom", "random"] as const;
export const IF_HELD_NAMES = ["refresh", "replace", "extend", "stronger"] as const;
export type IfHeld = (typeof IF_HELD_NAMES)[number];

/** Where cards go. The pile is 0 for out of play. */
type ToPile = { into: Term; end: (typeof END_NAMES)[number] };

export type CardEffect =
  | Of<"drawCards", { self: Term; count: Term; from: Term } & ToPile>
  | Of<"makeCards", { cards: Term; isList: boolean; line: number } & ToPile>
  /** With no `count`, all that pass the test. The `chooser` is 0 for chance. */
  | Of<
      "pickCards",
      {
        count?: Term;
        from: Term;
        it: Variable;
        test?: Term;
        rank?: Term;
        chooser: Term;
        offer?: { mayPass: boolean };
        line: number;
      } & ToPile
    >
  | Of<"shufflePile", { pile: Term }>;

export type MapEffect =
  /** The `rank` is read as if the fighter stood on each square. */
  | Of<"walk", { self: Term; budget: Term; rank?: Term; number: number; line: number }>
  | Of<"push", { to: Term; squares: Term; from: Term; line: number }>
  | Of<"teleport", { to: Term; square: Term; line: number }>
  | Of<"halt", { to: Term }>;

export type Effect =
  | MapEffect
  | CardEffect
  /** With a `source`, the hit is reported under that text and credited to `by`. */
  | Of<"hit", { self: Term; to: Term; move: Term; amount: Term; source: Term; by: Term }>
  | Of<"harm", { to: Term; amount: Term; source: Term; by: Term; isAbsorbed: boolean } & MayRecur>
  | Of<"miss", { self: Term; to: Term; move: Term }>
  | Of<"heal" | "revive", { to: Term; amount: Term; by: Term }>
  | Of<
      "give",
      {
        self: Term;
        to: Term;
        by: Term;
        statuses: readonly Statuses[];
        turns?: Term;
        lasts?: Term;
        stacks?: Term;
        amount?: Term;
        ifHeld?: IfHeld;
      } & MayRecur
    >
  | Of<"remove", { to: Term; statuses: readonly Statuses[] | "all"; stacks?: Term } & MayRecur>
  | Of<"summon", { self: Term; archetype: Term; at?: Term }>
  | Of<"leave" | "win", { to: Term } & MayRecur>
  /** With `leavesLoop`, the loop around it ends if there is no move. */
  | Of<"act", { self: Term; phase: number; leavesLoop: boolean } & MayRecur>
  | Of<"use", { self: Term; to: Term; basicMove: number; line: number }>
  /** With no `move`, the next of its pattern. With no `to`, at whom a script would aim it. */
  | Of<"useMove", { self: Term; move?: Term; to?: Term; line: number }>
  | Of<"switch", { self: Term; to: Term; line: number }>
  | Of<"endTurn" | "interrupt", { to: Term }>
  | Of<"delay", { to: Term; time: Term }>
  | Of<"putOff", { delayed: DelayedSteps; roles: Roles<Term>; values: readonly Term[]; time: Term; line: number }>
  | Of<"setResource", { to: Term; resource: number; amount: Term }>
  /** The `failure` is for a part of `state`, which has no bounds to stop at. */
  | Of<"gainResource", { to: Term; resource: number; amount: Term; failure?: Failure }>
  | Of<"restoreResource", { to: Term; resource: number }>
  | Of<"editList", { to: Term; list: number; edit: ListEdit; values: readonly Term[]; line: number }>
  | Of<"shift", { to: Term; meter: Meter; amount: Term }>
  | Of<"restore", { to: Term; meter: Exclude<Meter, "gauge"> }>
  | Of<"count", { event: number; self: Term; move?: Term; amount: Term }>
  /** `reactions` has the steps of each that is on offer, and `chosen` gets the word of the one that is picked. */
  | Of<
      "react",
      {
        to: Term;
        attacker: Term;
        move: Term;
        mover: Term;
        chosen: Variable;
        shows: readonly (readonly [place: number, value: Term])[];
        reactions: ReadonlyMap<number, Step>;
      }
    >
  | Of<"deeper", { step: Step } & MayRecur>;

export type Step = Flow | Effect;

export function list(...steps: Step[]): Step {
  return { kind: "list", steps };
}

export function onlyIf(test: Term | undefined, step: Step): Step {
  return test ? { kind: "if", test, step } : step;
}
