import type { Side } from "../../engine/api/game.js";
import { type Archetype, everyoneIn, type PreparedMatchup, type Slot } from "../../engine/fight/prepared-matchup.js";
import { RULES_LIMITS } from "../../limits.js";
import type { Seating } from "../learned/seating.js";
import { MOST_CARDS } from "../lower/facts.js";
import { Texts } from "../lower/texts.js";
import type { Sheet } from "../sheet.js";
import { Archetypes, type SheetOf } from "./archetypes.js";
import { Counts } from "./counts.js";
import type { Address, Heap, Made } from "./heap.js";
import type { Machine } from "./machine.js";
import { Phrases } from "./phrases.js";
import { writeSituation } from "./situation.js";

const SIDES = ["a", "b"] as const;

export interface Needs {
  /** Is called once the state has its place. */
  seating(): Seating;
  readonly sheetOf: SheetOf;
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);
const greatest = (numbers: readonly number[]): number => numbers.reduce((most, each) => Math.max(most, each), 0);

/** What a draft may deal: its heroes, and then its items. */
function picksOf(slots: readonly Slot[]): string[] {
  const heroes = slots.flatMap(({ from }) => from.map(([{ name }]) => name));
  return [...new Set([...heroes, ...slots.flatMap(({ loadouts }) => loadouts.flat())])];
}

/** One matchup in a machine's memory: first the state of its fight, and then all that stays as it is. */
export class MatchupInMemory {
  readonly texts: Texts;
  readonly phrases: Phrases;
  readonly counts: Counts;
  readonly archetypes: Archetypes;
  readonly sides: Readonly<Record<Side, Address>>;
  /** All that it is made of, for the module that knows its numbers. */
  readonly made: Made = { records: [], lists: [] };
  readonly fighters: Address[] = [];
  private readonly heap: Heap;

  constructor(
    private readonly machine: Machine,
    private readonly matchup: PreparedMatchup,
    needs: Needs,
  ) {
    const { heap, program } = machine;
    const { game } = program;
    this.heap = heap;
    heap.made = this.made;
    const [, address, fight] = (["Desk", "Matchup", "Fight"] as const).map((name) => heap.record(name));
    this.sides = { a: heap.record("Side"), b: heap.record("Side") };
    const fighters = this.writeState(fight);
    const startOfShares = heap.reserve(
      this.roomForShares(fighters) +
        (game.delayed.length > 0 ? RULES_LIMITS.delayed * program.layout.sizeOf("Delayed") : 0),
    );
    const endOfState = heap.end;
    const seating = needs.seating();

    const party = SIDES.find((side) => matchup[side === "a" ? "b" : "a"].encounters);
    const encounters = matchup.a.encounters ?? matchup.b.encounters ?? [];
    this.texts = new Texts(program.texts);
    this.phrases = new Phrases(machine);
    this.counts = new Counts(heap, game, matchup.maxRounds * Math.max(1, encounters.length), matchup.subject?.side);
    this.archetypes = new Archetypes(heap, game, matchup, this, { seating, sheetOf: needs.sheetOf });
    const [a, b] = SIDES.map((side) => this.writeSide(side, seating.networks[side]));
    const learners = greatest(SIDES.map((side) => seating.networks[side].length));
    this.archetypes.finish();
    const { counts } = this;
    const hasDraft = SIDES.some((side) => matchup[side].slots);
    heap.write("Matchup", address, {
      number: ++machine.matchups,
      maxRounds: matchup.maxRounds,
      archetypes: heap.list(this.archetypes.all.map((each) => each.address)),
      party: party && this.sides[party],
      encounters: heap.list(encounters.map(({ name }) => counts.encounter(name))),
      startOfShares,
      endOfState,
      situation: game.isGreedy && writeSituation(machine, this.archetypes.all, [...this.phrases.named]),
      hasNamedFormulas: this.phrases.named.size > 0,
      readsSecrets: this.phrases.readsSecrets,
      outcomes: counts.outcomes,
      lengths: counts.lengths,
      firstFights: counts.firstFights,
      drawnIn: counts.drawnIn,
      isDuel: this.fighters.length === 2,
      hasDraft,
      subject: matchup.subject && this.sides[matchup.subject.side],
      ...(hasDraft && !matchup.subject && counts.pairsOfPicks(a, b)),
      omissions: heap.list(this.archetypes.omissions),
      omittedPairs: heap.list(this.archetypes.omittedPairs),
      grounds: heap.list(machine.atlas.charted.map((map) => counts.onMap(map))),
      isLearned: learners > 0,
      learners: counts.ofLearners(learners),
    });
    heap.made = { records: [], lists: [] };
    machine.link();
  }

  /** One fighter of the archetype, and all that it can summon. */
  private fightersOf({ summons = [] }: Archetype): number {
    const summoned = summons.map(({ archetype, most = 1 }) => {
      const each = most > 0 ? this.matchup.summoned?.find(({ name }) => name === archetype) : undefined;
      return each ? most * this.fightersOf(each) : 0;
    });
    return 1 + total(summoned);
  }

  /** Gives how many fighters it has room for. */
  private writeState(fight: Address): number {
    const { heap, matchup, sides } = this;
    const everyone = everyoneIn(matchup);
    const largest = (all: readonly Archetype[]): number => greatest(all.map((each) => this.fightersOf(each)));
    const moves = greatest(everyone.map((each) => each.moves.length));
    const rooms = SIDES.map((side) => {
      const { members, slots = [], encounters = [] } = matchup[side];
      const fixed = [...members, ...encounters.flatMap((each) => each.members)].map((each) => this.fightersOf(each));
      return total(fixed) + total(slots.map(({ count, from }) => count * largest(from.flat())));
    });
    const fighters = total(rooms);
    const lists = rooms.map((room) => heap.room(room, "int", 0));
    for (const [i, side] of SIDES.entries()) {
      const [team, enemies, roster] = [lists[i], lists[1 - i], heap.room(rooms[i], "int", 0)];
      for (let place = 0; place < rooms[i]; place++) {
        const fighter = heap.record("Fighter", { side: sides[side], team, enemies, number: this.fighters.length });
        heap.write("Fighter", fighter, { alone: heap.list([fighter]) });
        heap.set("int", heap.item(roster, place), fighter);
        this.fighters.push(fighter);
      }
      heap.write("Side", sides[side], { fighters: team, everyone: heap.room(fighters, "int", 0), roster });
    }
    heap.write("Fight", fight, {
      ...sides,
      fighters: heap.room(fighters, "int", 0),
      order: heap.room(fighters, "int", 0),
    });
    heap.write("Matchup", this.machine.program.addresses.matchup, { fighters: heap.list(this.fighters) });
    // Last, so that all duels have the rest in the same places.
    for (const fighter of this.fighters)
      heap.write("Fighter", fighter, { readyAt: heap.room(moves), spent: heap.room(moves) });
    this.writePiles(everyone, fighters);
    return fighters;
  }

  /** Each has room for all the cards that may come to it. */
  private writePiles(everyone: readonly Archetype[], fighters: number): void {
    const { heap } = this;
    const { piles, makesCards, passesCards } = this.machine.program.game;
    if (piles.length === 0) return;
    const cardsOf = ({ sheet }: Archetype): number =>
      total(piles.map(({ deck }) => (deck ? ((sheet as Sheet)[deck] as unknown[]).length : 0)));
    const copies = Math.max(1, piles.filter(({ start }) => start !== undefined).length);
    const dealt = greatest(everyone.map(cardsOf)) * copies * (passesCards ? fighters : 1);
    const room = Math.min(MOST_CARDS, dealt + (makesCards ? RULES_LIMITS.cards : 0));
    const shared = new Map<string, Address>();
    for (const holder of this.fighters) {
      const own = piles.map(({ isShared }, number) => {
        const key = `${number} ${isShared ? heap.read("Fighter", "side", holder) : holder}`;
        if (!shared.has(key))
          shared.set(key, heap.record("Pile", { cards: heap.room(room, "int", 0), room, number, holder }));
        return shared.get(key) as Address;
      });
      heap.write("Fighter", holder, { piles: heap.list(own) });
    }
  }

  /** At worst every fighter has a share in each status of every other. */
  private roomForShares(fighters: number): number {
    const { layout, game } = this.machine.program;
    const statuses = game.statuses.filter(({ triggers }) => Object.keys(triggers).length > 0);
    const bytes = statuses.length * fighters * (layout.sizeOf("Shares") + fighters * layout.sizeOf("Share"));
    return Math.min(bytes, RULES_LIMITS.memoryBytes);
  }

  /** Gives what it may be dealt. */
  private writeSide(side: Side, networks: readonly Address[]): readonly string[] {
    const { heap, archetypes } = this;
    const { members, slots = [], encounters } = this.matchup[side];
    const enlisted = (all: readonly Archetype[]): Address =>
      heap.list(all.map((each) => archetypes.enlist(side, each, this.matchup.subject !== undefined).address));
    const teams = (encounters ?? [{ members }]).map((team) =>
      heap.record("Team", {
        members: enlisted(team.members),
        beaten: heap.room(total(team.members.map((each) => this.fightersOf(each))), "int", 0),
      }),
    );
    const picks = picksOf(slots);
    const places = new Map(picks.map((name, place) => [name, place]));
    const slot = ({ count, from, loadouts, budget }: Slot): Address =>
      heap.record("Slot", {
        count,
        hasBudget: budget !== undefined,
        budget: budget?.total,
        heroes: heap.list(
          from.map((builds, i) =>
            heap.record("Hero", { pick: places.get(builds[0].name), cost: budget?.costs[i], builds: enlisted(builds) }),
          ),
        ),
        loadouts: heap.list(loadouts.map((items) => heap.list(items.map((item) => places.get(item) as number)))),
      });
    const { counts, fightDamage, lifeLeft, wonIn } = this.counts.sides[side];
    const draft = heap.record("Draft", {
      slots: heap.list(slots.map(slot)),
      dealt: heap.room(picks.length, "int", 0),
      isDealt: heap.room(picks.length),
    });
    heap.write("Side", this.sides[side], {
      teams: heap.list(teams),
      draft,
      counts,
      fightDamage,
      lifeLeft,
      wonIn,
      networks: heap.list(networks),
      nobody: archetypes.nobody(side),
    });
    return picks;
  }
}
