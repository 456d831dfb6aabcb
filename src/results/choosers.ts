import { ROSTER } from "../engine/fight/prepared-matchup.js";
import { CHOOSERS, type Chooser, type Players } from "../engine/tally/learning.js";
import type { Matchup } from "../scenario/matchups.js";
import { grouped } from "../text/wording.js";

/** The sides for which each kind of player made choices, in one matchup or more. */
export interface Choosers extends Partial<Readonly<Record<Chooser, readonly string[]>>> {
  /** The matchups that an edit took out of the reach of what had been learned. */
  readonly learnedAgain?: readonly Matchup[];
}

type Chosen = Matchup & { readonly players?: Players; readonly dummy?: "a" | "b" };

const MOST_NAMED = 3;
const WORDS: Readonly<Record<Chooser, string>> = {
  script: "a script",
  default: "the game's plain default",
  greedy: "the plain default greedy",
  first: "the plain default first",
  random: "chance",
  learned: "a learned default",
  expert: "an expert",
};

/** Gathers who made the choices, as matchups come in. */
export class ChooserLog {
  private readonly sides = new Map(CHOOSERS.map((chooser) => [chooser, new Set<string>()]));
  private readonly again = new Map<string, Matchup>();

  add({ a, b, players, dummy }: Chosen): this {
    if (a !== ROSTER && dummy !== "a") this.sides.get(players?.a ?? "script")?.add(a);
    if (b !== ROSTER && dummy !== "b") this.sides.get(players?.b ?? "script")?.add(b);
    if (players?.isLearnedAgain) this.again.set(JSON.stringify([a, b]), { a, b });
    return this;
  }

  choosers(): Choosers {
    const seen = [...this.sides].flatMap(([chooser, sides]) => (sides.size > 0 ? [[chooser, [...sides]]] : []));
    return { ...Object.fromEntries(seen), ...(this.again.size > 0 && { learnedAgain: [...this.again.values()] }) };
  }
}

export function choosersOf(played: readonly Chosen[]): Choosers {
  return played.reduce((log, each) => log.add(each), new ChooserLog()).choosers();
}

/** Says who made the choices, in a few sentences. `user` sets off each word that is the user's. */
export function chooserWords<Word>(choosers: Choosers, user: (text: string) => Word): (string | Word)[] {
  type Words = (string | Word)[];
  const joined = (all: readonly Words[], comma: string, last: string): Words =>
    all.flatMap((each, i) => (i === 0 ? each : [i < all.length - 1 ? comma : last, ...each]));
  const listed = (all: readonly Words[]): Words => {
    const more = [`${grouped(all.length - MOST_NAMED)} more`];
    return joined(all.length > MOST_NAMED + 1 ? [...all.slice(0, MOST_NAMED), more] : all, ", ", " and ");
  };
  const kinds = CHOOSERS.filter((chooser) => choosers[chooser]);
  const forWhom = (chooser: Chooser): Words =>
    kinds.length > 1 ? [" for ", ...listed((choosers[chooser] ?? []).map((side) => [user(side)]))] : [];
  const again = (choosers.learnedAgain ?? []).map(({ a, b }) => [user(a), " vs ", user(b)]);
  const who = kinds.map((chooser) => [WORDS[chooser], ...forWhom(chooser)]);
  return [
    ...(kinds.length > 0 ? ["Choices were made by ", ...joined(who, "; by ", "; and by "), "."] : []),
    choosers.learned || choosers.greedy || choosers.first ? " A default makes only those that tactics leave open." : "",
    choosers.greedy || choosers.first
      ? " A plain one plays where learning did no better; more effort may find more."
      : "",
    choosers.expert ? " An expert is a lower bound on the best play." : "",
    choosers.learned || choosers.expert ? " The intervals allow for the luck of learning." : "",
    ...(again.length > 0
      ? [" What was learned before could not serve ", ...listed(again), ", so it was learned again."]
      : []),
  ];
}

export function chooserNote(choosers: Choosers): string {
  return chooserWords(choosers, String).join("");
}
