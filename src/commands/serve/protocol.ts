/** What the page, the server and the simulator's process say to each other. It is all plain JSON. */
import type { Piece } from "../../engine/map/scene.js";
import type { Compared } from "../compare/comparison.js";
import type { Chapter } from "../replay/chapters.js";
import type { PageData } from "../run/page/data.js";

/** One value of the scenario that the page may change. */
export interface Control {
  /** As `--set` takes it. */
  readonly path: string;
  /** Before any edit, or "" where there is none. */
  readonly value: string;
  /** The files leave the value out, so it is the rules' own. */
  readonly isDefault?: true;
  readonly kind: "whole" | "number" | "percent" | "time" | "formula" | "choice";
  /** In the unit shown, so in points for a percentage. */
  readonly least?: number;
  readonly most?: number;
  /** The words that it takes. */
  readonly choices?: readonly string[];
  /** How it is written, if that is with a param. */
  readonly written?: string;
  /** The paths of the params and the ancestors' values that it is taken from. */
  readonly follows?: readonly string[];
}

/** A table of the scenario. Params and rules are one entry with no name. */
export interface ControlTable {
  readonly name: string;
  readonly entries: readonly string[];
  readonly fields: readonly string[];
  /** By entry, and then by field. */
  readonly controls: readonly (readonly (Control | null)[])[];
}

/** All that the page may change. */
export interface Editable {
  readonly tables: readonly ControlTable[];
  readonly ai: Control;
}

/** Values in place of the files', in the order in which they were first made. */
export type Edits = readonly (readonly [path: string, value: string])[];

export interface Problem {
  readonly text: string;
  /** The path of the value at fault, if one is. */
  readonly field?: string;
}

export interface PatchFile {
  readonly name: string;
  readonly text: string;
}

export interface EditState {
  /** Rises with each edit and each saved file. */
  readonly revision: number;
  readonly edits: Edits;
  /** The controls that the edits change by way of a param or a template, as well as directly. */
  readonly values: Edits;
  /** The edits for a command line, with the values that `serve` itself was given. */
  readonly flags: string;
  /** It comes unasked, so that it can still be saved when the server has stopped. */
  readonly patch?: PatchFile;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly problems: readonly Problem[];
}

/** The results of one revision, as far as they have got. */
export interface LiveReport {
  readonly revision: number;
  /** `markup` is absent where the page's script draws the section. */
  readonly sections: readonly { readonly id: string; readonly heading: string; readonly markup?: string }[];
  readonly data: PageData;
  readonly fights: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly isSettled: boolean;
  /** Whether this is the pinned state itself. */
  readonly isPinned: boolean;
}

/** How near a revision is to its first figures, where those take a while. */
export interface Waiting {
  readonly revision: number;
  /** The matchups that have some fights, short mirror matches included. */
  readonly begun: number;
  readonly all: number;
  readonly isLearning: boolean;
}

/** What the server streams to each page, one event for each part that has changed. */
export interface Parts {
  editable?: Editable;
  editState?: EditState;
  waiting?: Waiting;
  report?: LiveReport;
}

/** What a page asks of the server. A `value` of "" takes the edit back, and one that `continues` is undone with the last. */
export type PageAction =
  | { readonly kind: "edit"; readonly path: string; readonly value: string; readonly continues?: boolean }
  | { readonly kind: "undo" | "redo" | "reset" | "pin" | "reload" };

/** A state for the simulator to play. */
export interface Assignment {
  readonly revision: number;
  readonly edits: Edits;
  readonly reload: boolean;
  /** The edits of a state to pin. */
  readonly pin?: Edits;
}

/** The map of a replay as SVG, and the fighters on it at each step. */
export interface BoardAnswer {
  readonly markup: string;
  readonly viewBox: string;
  readonly moments: readonly {
    readonly round: string;
    readonly lines: string;
    readonly pieces: readonly (Piece & { readonly x: number; readonly y: number })[];
  }[];
}

export interface ToldFight {
  readonly title: string;
  readonly chapters: readonly Chapter[];
  /** Who won, or why the fight failed. */
  readonly ending: string;
}

export interface Answers {
  matchup: PageData;
  replay: { told: ToldFight; board?: BoardAnswer };
  /** How far each way a value's slider should go, or 0 if nothing tells. */
  reach: number;
}

export interface Question {
  readonly about: keyof Answers;
  readonly a?: string;
  readonly b?: string;
  readonly fight?: number;
  readonly working?: boolean;
  readonly path?: string;
}

export interface SimulatorOptions {
  readonly file: string;
  readonly set: readonly string[];
  readonly only?: readonly string[];
  readonly workers?: number | string;
}

/** The pinned state as far as it has been played, which the server keeps for the next simulator. */
export interface Pinned {
  readonly figures: Compared;
  readonly fights: number;
  readonly isSettled: boolean;
}

export type ToSimulator =
  | { readonly kind: "start"; readonly options: SimulatorOptions; readonly pinned?: Pinned }
  | { readonly kind: "assignment"; readonly assignment: Assignment }
  | { readonly kind: "question"; readonly id: number; readonly question: Question };

/** What the simulator has found, which the server passes on. */
export type News =
  | { readonly kind: "input"; readonly file: string }
  | { readonly kind: "editable"; readonly editable: Editable }
  | { readonly kind: "patch"; readonly revision: number; readonly patch: PatchFile }
  | { readonly kind: "accepted"; readonly revision: number; readonly values: Edits }
  | { readonly kind: "problems"; readonly revision: number; readonly problems: readonly Problem[] }
  | { readonly kind: "waiting"; readonly waiting: Waiting }
  | { readonly kind: "report"; readonly report: LiveReport };

export type FromSimulator =
  | News
  | { readonly kind: "ready" }
  | { readonly kind: "pinned"; readonly revision: number; readonly pinned: Pinned }
  | { readonly kind: "answer"; readonly id: number; readonly answer: unknown };
