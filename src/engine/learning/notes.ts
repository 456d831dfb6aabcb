import { type Judge, KIND, type Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import { seenVariablesOf } from "../ai/variables.js";
import type { Side } from "../api/game.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";
import { subjectOf } from "../situations/sight.js";
import { Expert } from "./expert.js";
import { Ring } from "./ring.js";
import type { Training } from "./training.js";

const FIRST_FIGHT = 2 ** 51;
const MOMENTS_FOR_EACH = 1_500;
const MOST_MOMENTS = 12_000;
const MOST_FIGHTS = 2_000;
/** One fight in this many follows the script, since a short list will also get into places that an expert avoids. */
const SCRIPTED_ONE_IN = 4;
const TARGET = "target.";

/** One choice of a move or a defense, as the experts saw it. */
export interface Moment {
  readonly archetype: string;
  readonly list: "tactics" | "defense";
  /** The script's choice. */
  readonly scripted: string;
  /** Each legal choice, at the target that a script would give it. `values` has all that its `when` could read. */
  readonly choices: readonly {
    readonly name: string;
    readonly gain: number;
    readonly other: string;
    readonly values: readonly (number | boolean)[];
  }[];
}

/** What an archetype would have gained, over all the fights, by aiming at the enemy with the most or least of a variable. */
export interface AimGain {
  readonly archetype: string;
  readonly end: "highest" | "lowest";
  readonly variable: string;
  gain: number;
}

/** What one side's experts thought of the choices in some fights. It is plain JSON. */
export interface Notes {
  readonly fights: number;
  readonly moments: readonly Moment[];
  readonly aims: readonly AimGain[];
}

export function takeNotes(
  matchup: PreparedMatchup,
  trainings: readonly Training[],
  side: Side,
  pulse?: Int32Array,
): Notes {
  const ring = new Ring(matchup, { pulse });
  const experts = trainings
    .flatMap((training) => training[side]?.lesson ?? [])
    .map((each) => new Expert(ring.fight, each));
  if (experts.length === 0) return { fights: 1, moments: [], aims: [] };
  const taker = new NoteTaker(experts, matchup);
  const names = new Set(
    ring.fight.sides.archetypes.filter((each) => each.side === side).map(({ prepared }) => prepared.name),
  );
  const wanted = Math.min(MOST_MOMENTS, MOMENTS_FOR_EACH * names.size);
  ring.seats[side].judge = taker;
  let fights = 0;
  for (; fights < MOST_FIGHTS && taker.picks < wanted; fights++) {
    taker.followsScript = fights % SCRIPTED_ONE_IN === SCRIPTED_ONE_IN - 1;
    ring.play(FIRST_FIGHT + fights, 1);
  }
  return { fights, moments: taker.moments, aims: [...taker.aims.values()] };
}

class NoteTaker implements Judge {
  followsScript = false;
  picks = 0;
  readonly moments: Moment[] = [];
  readonly aims = new Map<string, AimGain>();

  constructor(
    private readonly experts: readonly Expert[],
    private readonly matchup: PreparedMatchup,
  ) {}

  pick(menu: Menu, fighter: SeenFighter, fight: SeenFight): number {
    const gains = new Array<number>(menu.count).fill(0);
    for (const { appraisal } of this.experts) {
      appraisal.appraise(menu, fighter, fight, false);
      for (let i = 0; i < menu.count; i++) gains[i] += appraisal.gains[i] / this.experts.length;
    }
    const best = gains.indexOf(Math.max(...gains));
    const byChoice = new Map<number, number[]>();
    for (const i of gains.keys()) byChoice.set(menu.choices[i], [...(byChoice.get(menu.choices[i]) ?? []), i]);
    if (this.picks++ < 2 * MOST_MOMENTS) {
      this.noteAims(menu, byChoice.get(menu.choices[best]) as number[], gains, fighter, fight);
      if (byChoice.size > 1) this.noteMoment(menu, [...byChoice.values()], gains, fighter, fight);
    }
    return this.followsScript ? menu.scripted : best;
  }

  private noteMoment(menu: Menu, groups: number[][], gains: number[], fighter: SeenFighter, fight: SeenFight): void {
    const { ruleset } = this.matchup;
    const list = menu.kind === KIND.defense ? "defense" : "tactics";
    const nameOf = (place: number): string =>
      list === "defense"
        ? (ruleset.defense?.choices[menu.choices[place]] as string)
        : fighter.archetype.prepared.moves[menu.choices[place]].name;
    const variables = [...seenVariablesOf(ruleset)[list].values()];
    const choices = groups.map((places) => {
      const place = usualAmong(menu, places);
      const other = subjectOf(fighter, menu.others[place]);
      const values = variables
        .map((read) => read(fighter, other, fight))
        .map((value) => (typeof value === "boolean" ? value : +value || 0));
      return { name: nameOf(place), gain: gains[place], other: other.archetype.prepared.name, values };
    });
    this.moments.push({ archetype: fighter.archetype.prepared.name, list, scripted: nameOf(menu.scripted), choices });
  }

  private noteAims(menu: Menu, places: number[], gains: number[], fighter: SeenFighter, fight: SeenFight): void {
    if (places.length < 2 || places.some((place) => menu.others[place].side === fighter.side)) return;
    const archetype = fighter.archetype.prepared.name;
    const usual = gains[usualAmong(menu, places)];
    for (const [name, read] of seenVariablesOf(this.matchup.ruleset).tactics) {
      if (!name.startsWith(TARGET)) continue;
      const values = places.map((place) => +read(fighter, menu.others[place], fight) || 0);
      for (const end of ["highest", "lowest"] as const) {
        const key = JSON.stringify([archetype, end, name]);
        const aim = this.aims.get(key) ?? { archetype, end, variable: name.slice(TARGET.length), gain: 0 };
        aim.gain += gains[places[values.indexOf((end === "highest" ? Math.max : Math.min)(...values))]] - usual;
        this.aims.set(key, aim);
      }
    }
  }
}

/** Of one choice's targets: the script's own if it is among them, or else the one with the least share of its life. */
function usualAmong({ others, scripted }: Menu, places: readonly number[]): number {
  const share = (place: number): number => others[place].life / others[place].maxLife;
  return (
    places.find((place) => others[place] === others[scripted]) ??
    places.reduce((least, place) => (share(place) < share(least) ? place : least))
  );
}
