import type { Term } from "../../language/tree/terms.js";
import type { Ruleset, Summon } from "../api/definition.js";
import type { Fight, Fighter, MoveSheet } from "../api/game.js";
import type { DrawnMap } from "../map/board.js";

export const LEVELS = ["random", "scripted", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export const TARGET_POLICIES = ["weakest", "strongest", "first", "random"] as const;
export type TargetPolicy = (typeof TARGET_POLICIES)[number];

/** Whom an entry aims at, among those that the rules allow. */
export interface EntryAim {
  /** The entry applies only if someone fits. */
  readonly where?: Term;
  /** The highest is picked, in place of a policy. */
  readonly preference?: Term;
  readonly policy?: TargetPolicy;
}

/** One entry of a `tactics` or `defense` list. Weights are whole numbers. */
export interface Entry {
  readonly when: Term | undefined;
  /** It applies only against these archetypes. */
  readonly against?: readonly string[];
  readonly aim?: EntryAim;
  readonly choices: readonly { readonly name: string; readonly weight: number }[];
}

/** An archetype that is ready to fight. */
export interface Archetype {
  readonly name: string;
  readonly sheet: unknown;
  readonly life: number;
  readonly moves: readonly MoveSheet[];
  /** `best` leaves it to the default player, and is `weakest` for a script. */
  readonly target: TargetPolicy | "best";
  readonly tactics: readonly Entry[];
  readonly defense: readonly Entry[];
  /** It walks to the square for which this is highest. */
  readonly stand?: Term;
  readonly isDummy?: true;
  readonly summons?: readonly Summon[];
  /** What a draft has dealt it. */
  readonly items?: readonly string[];
  /** A move that neither its tactics nor the default may choose, to measure what the move is worth. */
  readonly without?: string;
  /** By default, scripted. An expert whose side is not learned follows its script too. */
  readonly ai?: Level;
  /** The rate at which it picks any legal choice instead. */
  readonly mistakes?: number;
}

/** Places in a draft that are filled from one group of heroes. */
export interface Slot {
  /** With this, heroes are drawn until none that is left is affordable, or there are `count`. */
  readonly budget?: { readonly total: number; readonly costs: readonly number[] };
  readonly count: number;
  /** For each loadout, the items of which a hero draws one. */
  readonly loadouts: readonly (readonly string[])[];
  /** Each hero's builds: one for every way to draw its items, with the last loadout changing fastest. */
  readonly from: readonly (readonly Archetype[])[];
}

export interface PreparedSide {
  readonly name: string;
  /** A team, or the fixed members of a draft. */
  readonly members: readonly Archetype[];
  readonly slots?: readonly Slot[];
  /** A gauntlet, which has no members but theirs. At most one side is a gauntlet. */
  readonly encounters?: readonly { readonly name: string; readonly members: readonly Archetype[] }[];
}

/** Is told of each thing that a plug-in is handed in a fight as that is made, and of each turn and each fight's end. */
export interface Watcher {
  fight(fight: Fight): void;
  fighter(fighter: Fighter): void;
  pairing(pairing: unknown): void;
  turn(): void;
  fightEnd(): void;
}

/** The side that stands for all of a large roster. */
export const ROSTER = "(the roster)";

/** Both sides are drafts of one from the whole roster. The subject's always draws the same, and the other any but that. */
export interface Subject {
  readonly side: "a" | "b";
  readonly place: number;
}

/** All that decides the fights of one matchup. */
export interface PreparedMatchup {
  readonly ruleset: Ruleset;
  readonly rules: unknown;
  readonly maxRounds: number;
  readonly seed: number;
  readonly a: PreparedSide;
  readonly b: PreparedSide;
  /** In a game with a map, those of which one is drawn for each fight. */
  readonly maps?: readonly DrawnMap[];
  readonly subject?: Subject;
  readonly watcher?: Watcher;
  /** The archetypes that fighters may summon. */
  readonly summoned?: readonly Archetype[];
}

/** All who may fight. */
export function everyoneIn({ a, b, summoned = [] }: PreparedMatchup): Archetype[] {
  const ofSide = ({ members, slots = [], encounters = [] }: PreparedSide): Archetype[] => [
    ...members,
    ...slots.flatMap(({ from }) => from.flat()),
    ...encounters.flatMap((each) => each.members),
  ];
  return [...ofSide(a), ...ofSide(b), ...summoned];
}

export function unknownSummon({ name }: Archetype, summon: string): Error {
  return new Error(`${name} summons ${summon} only through a drawn item; let an archetype summon it as written`);
}
