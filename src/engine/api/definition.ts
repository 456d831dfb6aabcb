import type { z } from "zod";
import type { Chart } from "../../language/read/charts.js";
import type { GameMap } from "../../language/tree/game.js";
import type { Reading } from "../../language/tree/terms.js";
import type { Words } from "../../language/tree/words.js";
import type { Path } from "../../text/path.js";
import type { AnyArena, ArenaOptions } from "../arena.js";
import type { Dice } from "../dice/dice.js";
import type { Formula } from "../expression/formula.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";
import type { Learnable } from "../learning/lesson.js";
import type { Fight, Fighter, Game, Move, MoveSheet } from "./game.js";

/** One of the scenario's tables of named entries, such as `moves`. */
export interface Entries<Entry> {
  readonly names: readonly string[];
  get(name: string): Entry & { readonly name: string };
}

export type TableSchemas = Record<string, z.ZodType<object>>;

/** The scenario's settings and tables, as the ruleset's schemas read them. */
export interface Rulebook<Rules = unknown, Tables extends TableSchemas = TableSchemas> {
  readonly rules: Rules;
  readonly tables: { readonly [Name in keyof Tables]: Entries<z.output<Tables[Name]>> };
}

export interface SheetContext<Rules = unknown, Tables extends TableSchemas = TableSchemas>
  extends Rulebook<Rules, Tables> {
  /** Reports something doubtful about a field of the archetype, which still fights. */
  warn(path: Path, message: string): void;
  /** Reports an illegal field of the archetype. Go on, so that every mistake is found at once. */
  reject(path: Path, message: string): void;
}

/** What a `when` reads. `other` is the target, or in a `defense` list the attacker. */
export type Variable<G extends Game> = (fighter: Fighter<G>, other: Fighter<G>, fight: Fight<G>) => number | boolean;

/** How one kind of choice is made. */
export interface Decision<G extends Game, Choice> {
  /** Variables of the moment, which this list alone can read. */
  readonly variables?: Readonly<Record<string, Variable<G>>>;
  /** Whether the fighter can make the choice at all, as when it has a cost. It is asked before a target is sought. */
  ready?(choice: Choice, fighter: Fighter<G>, fight: Fight<G>): boolean;
  /** Whether the choice may be made now. By default all may. */
  legal?(choice: Choice, fighter: Fighter<G>, other: Fighter<G>, fight: Fight<G>): boolean;
  /** Where no entry of the list applies, the legal choice of highest worth is played. By default, the first. */
  worth?(choice: Choice, fighter: Fighter<G>, other: Fighter<G>, fight: Fight<G>): number;
  /** It may be given, and is never called. */
  situation?(fighter: Fighter<G>, other: Fighter<G>, fight: Fight<G>): number;
}

/** The attack that `fight.attack` makes. */
export interface TabledAttack<G extends Game> {
  /** Rolls `dice` and calls `fight.deal`. It gives the events to count: bit i stands for the i-th of the ruleset's `events`. */
  resolve(attacker: Fighter<G>, move: Move<G>, target: Fighter<G>, dice: Dice, fight: Fight<G>): number;
  /** These may be given, and are never read. */
  stance?(attacker: Fighter<G>, target: Fighter<G>): number;
  readonly effects?: number;
  readonly sides?: number;
  diceCount?(move: G["move"]): number;
  readonly situational?: readonly string[];
  readonly steering?: number;
}

export interface TurnOrder<G extends Game> {
  /** The highest acts first. Asked of each fighter who is still in, in listed order. */
  initiative(fighter: Fighter<G>, fight: Fight<G>, rolled: number): number;
  /** Dice to roll for each fighter and pass to `initiative`, which adds them. It may roll its own. */
  readonly roll?: Formula;
  /** Among equals the highest acts first; what is still tied is drawn at random. */
  tieBreak?(fighter: Fighter<G>, fight: Fight<G>): number;
  /** Whether the order is settled again every round, after `roundStart`. By default it is settled once. */
  readonly eachRound?: boolean | ((rules: G["rules"]) => boolean);
}

/** Turns by a gauge that fills, so that a fast fighter acts more often. */
export interface Gauge<G extends Game> {
  /** What the fighter's gauge gains in a tick. */
  speed(fighter: Fighter<G>, fight: Fight<G>): number;
  /** What a turn costs; 1,000 by default. */
  readonly full?: number;
  /** The ticks in a round; 10 by default. */
  readonly ticks?: number;
  /** For speed only: promises that whatever changes a speed also calls `shiftGauge`, if only by 0, so that it is seldom asked. */
  readonly steady?: boolean;
}

export const AMONG = ["enemies", "allies", "self", "all", "fallen"] as const;

/** Whom a move may be aimed at. */
export interface Aim<G extends Game = Game> {
  /** `allies` and `all` include the fighter. `fallen` are its allies who are out, but not gone. */
  readonly among: (typeof AMONG)[number];
  /** It reaches every one of them, so there is nothing to choose. The turn goes through them itself. */
  readonly each?: boolean;
  /** Whether the candidate may be aimed at. */
  allows?(candidate: Fighter<G>, fighter: Fighter<G>, fight: Fight<G>): boolean;
  /** Only the candidates of the highest priority may be chosen, as when some of them taunt. */
  priority?(candidate: Fighter<G>, fighter: Fighter<G>, fight: Fight<G>): number | boolean;
  /** A script picks the highest. By default it follows its `target` policy, or helps whoever has the least share of life. */
  preference?(candidate: Fighter<G>, fighter: Fighter<G>, fight: Fight<G>): number;
}

/** An archetype of the scenario that a fighter can bring into the fight. */
export interface Summon {
  readonly archetype: string;
  /** How many of them one summoner can have in at once; 1 by default. */
  readonly most?: number;
  /** Whether its side fights on when only such summons are in. By default it does not. */
  readonly keepsSideIn?: boolean;
}

/** Labels and values for the `sheet` command and the report. */
export type Figures = Readonly<Record<string, string | number>>;

/** The part of a ruleset that plays. Nothing here should allocate, or keep anything outside `fighter.state`. */
export interface Resolver<G extends Game> {
  /** Variables that every list can read of either fighter: `burning` and `target.burning`. */
  readonly variables?: Readonly<Record<string, Variable<G>>>;
  /** For a variable that gives the place of a word in a list, that list; for one that may be a percentage, "fraction". */
  readonly variableTypes?: Readonly<Record<string, "fraction" | readonly string[]>>;
  /** How moves are chosen. */
  readonly tactics?: Decision<G, Move<G>>;
  /** How defenses are chosen. Declaring it gives archetypes a `defense` list. */
  readonly defense?: Decision<G, G["defense"] & string>;
  readonly tabledAttack?: TabledAttack<G>;
  /** By default the order is drawn at random once a fight, or if the ruleset is `asymmetric` side A acts first. */
  readonly order?: TurnOrder<G>;
  /** In place of `order`. */
  readonly gauge?: Gauge<G>;
  /** Whom `fight.chooseAction` may aim the move at; by default any enemy. It is asked before the fights. */
  aim?(move: G["move"]): Aim<G>;
  fightStart?(fight: Fight<G>): void;
  roundStart?(fight: Fight<G>): void;
  /** The turn of a fighter who is still in. */
  turn(fighter: Fighter<G>, fight: Fight<G>): void;
  /** The turn of a fighter who is out but not gone, as for a death save. By default such a fighter has none. */
  downTurn?(fighter: Fighter<G>, fight: Fight<G>): void;
  goesOut?(fighter: Fighter<G>, fight: Fight<G>): void;
  fightEnd?(fight: Fight<G>): void;
  /** Between the encounters of a gauntlet, for each fighter who goes on, or is out but not gone. */
  rest?(fighter: Fighter<G>, fight: Fight<G>): void;
  /** Whole numbers such as spell slots, of which the report says how many are left after each encounter. */
  readonly resources?: Readonly<Record<string, (fighter: Fighter<G>) => number>>;
}

/** An archetype as its scenario writes it, with all else there that may read its stats. */
export interface WrittenArchetype {
  /** A field into which a draft deals items lists all of them. */
  readonly archetype: Readonly<Record<string, unknown>>;
  readonly tables: Readonly<Record<string, Readonly<Record<string, Readonly<Record<string, unknown>>>>>>;
  readonly rules: Readonly<Record<string, unknown>>;
  /** The expressions of tactics. */
  readonly conditions: readonly string[];
}

/** The part of a ruleset that is worked out before the fights. */
export interface Preparation<Archetype, Rules, Tables extends TableSchemas, Sheet, State, Technique, Pairing> {
  readonly apiVersion: 1;
  /** Side A is special (it attacks, or moves first), so default matchups are played both ways round. */
  readonly asymmetric?: boolean;
  /** The fields of an archetype. */
  readonly archetype: z.ZodType<Archetype>;
  /** The settings under `rules:`. Give each a default. */
  readonly rules?: z.ZodType<Rules>;
  /** For each top-level table, such as `moves`, the schema of one entry. */
  readonly tables?: Tables;
  /** Derives an archetype's figures, with `life` among them. By default the archetype is its own sheet. */
  sheet?(archetype: Archetype, context: SheetContext<Rules, Tables>): Sheet & { readonly life: number };
  /** The moves that a fighter knows. By default it has one, named "attack". */
  moves?(sheet: Sheet, rulebook: Rulebook<Rules, Tables>): readonly Technique[];
  /** What `fight.summon` can bring in for this fighter. */
  summons?(sheet: Sheet, rulebook: Rulebook<Rules, Tables>): readonly Summon[];
  /** A fighter's state as a fight begins: numbers, flags, words, `undefined` for a fighter, and lists of these. */
  state?(sheet: Sheet, rules: Rules): State;
  /** Works out, once a matchup, what is constant for a move against one target; read it with `move.against`. */
  prepare?(move: Technique, attacker: Sheet, target: Sheet, rules: Rules): Pairing;
  /** By default, the sheet's numbers, words, flags and formulas. */
  figures?(sheet: Sheet): Figures;
  /** By default, the move's numbers, words, flags and formulas. */
  moveFigures?(move: Technique): Figures;
  /** Rolls one legal archetype, as a scenario would write it, for `explore`. */
  build?(dice: Dice, rulebook: Rulebook<Rules, Tables>): Readonly<Record<string, unknown>>;
}

/** The names that a ruleset declares, which become the members of `events` and `amounts`, and the defenses. */
export interface Vocabulary<Event extends string, Amount extends string, Defense extends string> {
  readonly events?: readonly Event[];
  readonly amounts?: readonly Amount[];
  readonly defense?: { readonly choices: readonly Defense[] };
}

/** What a ruleset gains as it is loaded, for the kernel to play it. */
export interface Compiled {
  /** For conditions: the numbers of its words, its charts, and how each variable is read. */
  readonly words: Words;
  readonly charts: ReadonlyMap<string, Chart>;
  readonly readings: Readonly<Record<"tactics" | "defense", ReadonlyMap<string, Reading>>>;
  /** The names of the archetype's stats that its fights depend on, if it can tell. */
  statsRead?(archetype: WrittenArchetype): readonly string[];
  /** Those of a rules file, of which a gauntlet tells what is left. */
  readonly resources?: readonly string[];
  /** What is kept out of tables. */
  readonly bookkeeping?: readonly string[];
  decksOf?(archetype: Readonly<Record<string, unknown>>): Decks;
  readonly map?: GameMap;
  readonly hasClock?: boolean;
  readonly basicMoves?: readonly string[];
  readonly statuses?: readonly string[];
  readonly hasBench?: boolean;
  readonly learning: Learnable;
  openArena(matchup: PreparedMatchup, options?: ArenaOptions): AnyArena;
}

/** A game's rules, as `defineRuleset` returns them. */
export type Ruleset = Preparation<unknown, unknown, TableSchemas, unknown, object, MoveSheet, unknown> &
  Vocabulary<string, string, string> &
  Omit<Resolver<Game>, "turn"> &
  Partial<Pick<Resolver<Game>, "turn">> & { readonly compiled?: Compiled };

type Nothing = Record<never, never>;

/**
 * The type that a member gives, until it is inferred. TypeScript checks annotated helpers before it has read inline
 * functions, so for a member that is there it must be `never`, which fits every helper.
 */
type Unless<Member, Given, Default> = Member extends Given ? never : Default;

/** Checks a ruleset's types and infers each part's from those above it. Export the result as the file's default. */
export function defineRuleset<
  Archetype,
  Given extends keyof Ruleset,
  Rules = Nothing,
  Tables extends TableSchemas = Nothing,
  Sheet = Unless<"sheet", Given, Archetype>,
  State extends object = Unless<"state", Given, Nothing>,
  Technique extends MoveSheet = Unless<"moves", Given, MoveSheet>,
  Pairing = Unless<"prepare", Given, undefined>,
  const Event extends string = never,
  const Amount extends string = never,
  const Defense extends string = never,
>(
  definition: Preparation<Archetype, Rules, Tables, Sheet, State, Technique, Pairing> &
    Vocabulary<Event, Amount, Defense> &
    Record<Given, unknown> &
    // One NoInfer around all of this would settle the types before `sheet`, `state` and `prepare` had been read.
    Resolver<{
      rules: NoInfer<Rules>;
      sheet: NoInfer<Sheet>;
      state: NoInfer<State>;
      move: NoInfer<Technique>;
      pairing: NoInfer<Pairing>;
      event: NoInfer<Event>;
      amount: NoInfer<Amount>;
      defense: NoInfer<Defense>;
    }>,
): Ruleset {
  // The engine only hands each part what the other parts made, so it need not know their types.
  return definition as unknown as Ruleset;
}

/** The cards of an archetype's decks, and those that it may be offered. */
export interface Decks {
  readonly held: readonly string[];
  readonly offered: readonly string[];
  readonly asksWorth: boolean;
}
