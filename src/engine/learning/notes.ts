import type { Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import { seenVariablesOf, typeOfVariable } from "../ai/variables.js";
import type { Side } from "../api/game.js";
import { openArena } from "../arena.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";
import type { Seats } from "./lesson.js";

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

export function takeNotes(matchup: PreparedMatchup, seats: Seats | undefined, side: Side, pulse?: Int32Array): Notes {
  if (seats?.[side] !== "learned") return { fights: 1, moments: [], aims: [] };
  const taker = new NoteTaker(matchup);
  let fights = 0;
  const judge = (menu: Menu, fighter: SeenFighter, fight: SeenFight): number => {
    if (fighter.side !== side || menu.scripted < 0 || !menu.list) return menu.best;
    taker.note(menu, fighter, fight);
    return fights % SCRIPTED_ONE_IN === SCRIPTED_ONE_IN - 1 ? menu.scripted : menu.best;
  };
  const arena = openArena(matchup, { seats, judge, pulse });
  const names = new Set(
    arena.fight.sides.archetypes.filter((each) => each.side === side).map(({ prepared }) => prepared.name),
  );
  const wanted = Math.min(MOST_MOMENTS, MOMENTS_FOR_EACH * names.size);
  for (; fights < MOST_FIGHTS && taker.picks < wanted; fights++) arena.play(FIRST_FIGHT + fights, 1);
  return { fights, moments: taker.moments, aims: [...taker.aims.values()] };
}

type Item = Menu["items"][number];

class NoteTaker {
  picks = 0;
  readonly moments: Moment[] = [];
  readonly aims = new Map<string, AimGain>();

  constructor(private readonly matchup: PreparedMatchup) {}

  note(menu: Menu, fighter: SeenFighter, fight: SeenFight): void {
    if (this.picks++ >= 2 * MOST_MOMENTS) return;
    const byChoice = new Map<number, Item[]>();
    for (const item of menu.items) byChoice.set(item.choice, [...(byChoice.get(item.choice) ?? []), item]);
    this.noteAims(menu, byChoice.get(menu.items[menu.best].choice) as Item[], fighter, fight);
    if (byChoice.size > 1) this.noteMoment(menu, [...byChoice.values()], fighter, fight);
  }

  private noteMoment(menu: Menu, groups: readonly Item[][], fighter: SeenFighter, fight: SeenFight): void {
    const { ruleset } = this.matchup;
    const list = menu.list as Moment["list"];
    const scripted = menu.items[menu.scripted];
    const nameOf = ({ choice }: Item): string =>
      list === "defense" ? (ruleset.defense?.choices[choice] as string) : fighter.archetype.prepared.moves[choice].name;
    const variables = [...seenVariablesOf(ruleset)[list].values()];
    const choices = groups.map((items) => {
      const item = usualAmong(menu, items);
      const other = subjectOf(fighter, item.other);
      const values = variables
        .map((read) => read(fighter, other, fight))
        .map((value) => (typeof value === "boolean" ? value : +value || 0));
      return { name: nameOf(item), gain: item.worth - scripted.worth, other: other.archetype.prepared.name, values };
    });
    this.moments.push({ archetype: fighter.archetype.prepared.name, list, scripted: nameOf(scripted), choices });
  }

  private noteAims(menu: Menu, items: readonly Item[], fighter: SeenFighter, fight: SeenFight): void {
    if (items.length < 2 || items.some(({ other }) => other.side === fighter.side)) return;
    const archetype = fighter.archetype.prepared.name;
    const usual = usualAmong(menu, items).worth;
    for (const [name, read] of seenVariablesOf(this.matchup.ruleset).tactics) {
      // A word has no highest.
      if (!name.startsWith(TARGET) || Array.isArray(typeOfVariable(name, this.matchup.ruleset))) continue;
      const values = items.map(({ other }) => +read(fighter, other, fight) || 0);
      for (const end of ["highest", "lowest"] as const) {
        const key = JSON.stringify([archetype, end, name]);
        const aim = this.aims.get(key) ?? { archetype, end, variable: name.slice(TARGET.length), gain: 0 };
        aim.gain += items[values.indexOf((end === "highest" ? Math.max : Math.min)(...values))].worth - usual;
        this.aims.set(key, aim);
      }
    }
  }
}

/** Of one choice's targets: the script's own if it is among them, or else the one with the least share of its life. */
function usualAmong({ items: all, scripted }: Menu, items: readonly Item[]): Item {
  const share = ({ other }: Item): number => other.life / other.maxLife;
  return (
    items.find(({ other }) => other === all[scripted].other) ??
    items.reduce((least, item) => (share(item) < share(least) ? item : least))
  );
}

/** Whom an entry's `when` reads as its target: whoever is aimed at, or if that is the fighter itself, the weakest enemy. */
function subjectOf(fighter: SeenFighter, aimedAt: SeenFighter): SeenFighter {
  if (aimedAt !== fighter) return aimedAt;
  return fighter.enemies.reduce((weakest, it) =>
    !it.isOut && (weakest.isOut || it.life < weakest.life) ? it : weakest,
  );
}
