import { type CardTally, mergeCards, mergeOmissions, type OmissionTally } from "./cards.js";
import { type CourseTally, mergeCourses } from "./course.js";
import { plus, type Whole } from "./whole.js";

/** Something that is counted in each fight, over all the fighters of one archetype. */
export interface Figure {
  /** Over all fights. */
  readonly total: Whole;
  /** The sum over the sampled fights, and the sum of its squares, which give the spread. Only older shards leave some out. */
  readonly sampled: Whole;
  readonly squares: Whole;
}

const FIGURES = [
  "falls",
  "firstFalls",
  "survivals",
  "damageDealt",
  "lifeTaken",
  "damageTaken",
  "healing",
  "rounds",
  "friendlyFire",
] as const;
type FigureName = (typeof FIGURES)[number];

/** What became of one archetype's fighters on a side. `lifeTaken` is its damage dealt without overkill. */
export interface FateTally extends Readonly<Record<Exclude<FigureName, "friendlyFire">, Figure>> {
  readonly archetype: string;
  /** Its damage to its own side. Shards of version 0.2 lack it. */
  readonly friendlyFire?: Figure;
  /** The fights that it was in, its fighters summed over those, and how many of those fights were sampled. */
  readonly fights: number;
  readonly fighters: number;
  readonly samples: number;
  /** The sampled sum of damage dealt times rounds, for the spread of their ratio. */
  readonly dealtByRounds: Whole;
  /** The ruleset's events and then its amounts, those of its moves included. */
  readonly counts: readonly { readonly event: string; readonly figure: Figure }[];
  /** Shards from before version 0.3 lack it. */
  readonly course?: CourseTally;
  readonly cards?: readonly CardTally[];
  readonly omissions?: readonly OmissionTally[];
}

function mergeFigures(x: Figure, y: Figure): Figure {
  return { total: plus(x.total, y.total), sampled: plus(x.sampled, y.sampled), squares: plus(x.squares, y.squares) };
}

export function mergeFates(left: FateTally, right: FateTally): FateTally {
  const figures = FIGURES.map((name) => [name, left[name] && right[name] && mergeFigures(left[name], right[name])]);
  return {
    archetype: left.archetype,
    fights: left.fights + right.fights,
    fighters: left.fighters + right.fighters,
    samples: left.samples + right.samples,
    ...(Object.fromEntries(figures) as Pick<FateTally, FigureName>),
    dealtByRounds: plus(left.dealtByRounds, right.dealtByRounds),
    counts: left.counts.map(({ event, figure }, i) => ({
      event,
      figure: mergeFigures(figure, right.counts[i].figure),
    })),
    ...(left.course && right.course && { course: mergeCourses(left.course, right.course) }),
    ...(left.cards && { cards: left.cards.map((each, i) => mergeCards(each, (right.cards as CardTally[])[i])) }),
    ...(left.omissions && {
      omissions: left.omissions.map((each, i) => mergeOmissions(each, (right.omissions as OmissionTally[])[i])),
    }),
  };
}
