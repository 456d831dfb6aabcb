import type { Side } from "../../engine/api/game.js";
import type { Formula } from "../../engine/expression/formula.js";
import {
  type Archetype,
  type Entry,
  type PreparedMatchup,
  unknownSummon,
} from "../../engine/fight/prepared-matchup.js";
import type { ChoiceTally } from "../../engine/tally/tally.js";
import type { Field } from "../../language/read/fields.js";
import { type Game, SETTINGS } from "../../language/tree/game.js";
import { MISTAKE_DIE, NO_CARD, PLAYER, POLICY } from "../codes.js";
import type { Seating } from "../learned/seating.js";
import { GAME_RECORD, recordOfTable } from "../lower/records.js";
import type { EntrySheet, MoveSheet, Omission, Sheet } from "../sheet.js";
import type { ArchetypeCounts } from "./counts.js";
import type { Address, Heap } from "./heap.js";
import type { MatchupInMemory } from "./matchup.js";

/** One archetype on one side, with whatever a draft has dealt it. */
export interface Enlisted {
  readonly prepared: Archetype;
  readonly side: Side;
  readonly number: number;
  readonly address: Address;
  readonly counts: ArchetypeCounts;
  readonly moves: Address[];
}

/** What the kernel is to know of an archetype. */
export type SheetOf = (archetype: Archetype) => Sheet;

/** What a list may choose: a move or a reaction. */
type Choice = (wish: Address) => { move?: Address; reaction?: number; sighting?: Address };

/** Sets down the archetypes of a matchup, with their moves and their lists. */
export class Archetypes {
  readonly all: Enlisted[] = [];
  moves = 0;
  readonly omissions: Address[] = [];
  readonly omittedPairs: Address[] = [];
  /** For each record of an archetype, those of nobody included. */
  readonly countsAt = new Map<Address, ArchetypeCounts>();
  /** The moves of the archetype that is being set down. */
  private named = new Map<string, Address>();
  private readonly byKey = new Map<string, Enlisted>();

  constructor(
    private readonly heap: Heap,
    private readonly game: Game,
    private readonly matchup: PreparedMatchup,
    private readonly parts: Pick<MatchupInMemory, "texts" | "counts" | "phrases" | "sides">,
    private readonly needs: { readonly seating: Seating; readonly sheetOf: SheetOf },
  ) {}

  enlist(side: Side, prepared: Archetype, isOfRoster = false): Enlisted {
    const key = JSON.stringify([side, prepared.name, prepared.items]);
    const known = this.byKey.get(key);
    if (known) return known;
    const { heap } = this;
    const address = heap.record("Archetype", {}, GAME_RECORD.archetype);
    const counts = this.parts.counts.archetype(side, prepared.name, isOfRoster);
    const enlisted = { prepared, side, number: this.all.length, address, counts, moves: [] };
    this.countsAt.set(address, counts.pool ?? counts);
    this.byKey.set(key, enlisted);
    this.all.push(enlisted);
    this.write(enlisted);
    const summons = (prepared.summons ?? []).flatMap(({ archetype: name, most = 1, keepsSideIn }) => {
      const summoned = this.matchup.summoned?.find((each) => each.name === name);
      if (summoned === undefined) throw unknownSummon(prepared, name);
      const summon = (): Address =>
        heap.record("Summon", { archetype: this.enlist(side, summoned).address, keepsSideIn });
      return Array.from({ length: most }, summon);
    });
    heap.write("Archetype", address, { summons: heap.list(summons) });
    return enlisted;
  }

  /** Has the damage that is nobody's doing, to the enemies of that side. */
  nobody(side: Side): Address {
    const { heap, parts } = this;
    const counts = parts.counts.sides[side].nobody;
    const address = heap.reserve(heap.layout.sizeOf("Archetype"));
    this.countsAt.set(address, counts);
    this.heap.made.records.push(["Archetype", address]);
    return heap.write("Archetype", address, { side: parts.sides[side], fate: counts.fate });
  }

  /** When every text is known. */
  finish(): void {
    const { heap, parts } = this;
    const sources = new Map<ArchetypeCounts, Address>();
    for (const [address, counts] of this.countsAt) {
      if (!sources.has(counts)) sources.set(counts, heap.room(parts.texts.count));
      heap.write("Archetype", address, { sources: sources.get(counts) });
    }
  }

  private write({ prepared, side, number, address, counts, moves }: Enlisted): void {
    const { heap, game } = this;
    const sheet = this.needs.sheetOf(prepared);
    const { ai, mistakes = 0 } = prepared;
    for (const [slot, move] of sheet.moves.entries()) moves.push(this.move(move, slot, address, counts));
    const [all, addresses] = [
      [...sheet.moves, sheet.noMove],
      [...moves, this.move(sheet.noMove, 0, address)],
    ];
    // Their fields come last, since they may name each other.
    this.named = new Map(all.map(({ name }, i) => [name, addresses[i]]));
    for (const [i, move] of all.entries()) this.fields(GAME_RECORD.move, addresses[i], game.moveFields, move);
    const cards = (names: unknown = []): Address =>
      heap.list((names as string[]).map((name) => this.named.get(name) as Address));
    const { players, firstRowOf } = this.needs.seating;
    const player = players[side];
    const [isRandom, isExpert] = [
      ai === "random" || (ai === "expert" && player === "random"),
      ai === "expert" && player === "learned",
    ];
    const leavesPlainDefault = game.learnsDefault && (player === "random" || player === "learned");
    heap.write("Archetype", address, {
      name: this.parts.texts.numberOf(prepared.name),
      number,
      side: this.parts.sides[side],
      life: prepared.life,
      moves: heap.list(moves),
      noMove: addresses.at(-1),
      decks: heap.list(game.piles.map(({ deck }) => cards(deck && sheet[deck]))),
      pattern: heap.list(game.pattern ? (sheet[game.pattern] as unknown[]).map((beat) => cards(beat)) : []),
      tactics: this.list("tactics", prepared.tactics, this.playable(sheet, moves, prepared.without), counts),
      defense: this.list("defense", prepared.defense, this.defenses(), counts),
      policy: POLICY[prepared.target],
      stand: this.parts.phrases.phrase(prepared.stand),
      hasWishes: prepared.tactics.some(({ aim }) => aim !== undefined),
      anyEnemy: this.sighting(),
      hasMenu: isRandom || isExpert || mistakes > 0 || leavesPlainDefault,
      isRandom,
      player: PLAYER[player],
      isExpert,
      firstRow: firstRowOf(prepared.name),
      mistakes: Math.round(mistakes * MISTAKE_DIE),
      isDummy: prepared.isDummy,
      fate: counts.fate,
      timeline: counts.timeline,
      events: counts.events,
      cards: heap.list(game.piles.length > 0 ? (sheet.cards ?? []).map((name) => counts.cards.card(name)) : []),
    });
    for (const omission of sheet.omissions ?? []) this.omit(omission, side, counts);
    for (const [i, bounds] of sheet.resources.entries())
      heap.made.records.push([
        "Bounds",
        heap.write("Bounds", heap.within("Archetype", "resources", address, i), bounds),
      ]);
    this.fields(GAME_RECORD.archetype, address, game.stats, sheet, prepared.name);
    for (const { key } of game.derived) heap.setField(GAME_RECORD.archetype, key, address, sheet[key] as number);
    heap.setField(
      GAME_RECORD.archetype,
      SETTINGS.key,
      address,
      this.entry(GAME_RECORD.settings, game.settings, sheet.rules),
    );
  }

  private omit(omission: Omission, side: Side, { cards, fate }: ArchetypeCounts): void {
    const { heap, parts } = this;
    const counts = cards.newOmission(omission);
    if (counts === undefined) return;
    const names = heap.list(omission.cards.map((name) => parts.texts.numberOf(name)));
    const values = { side: parts.sides[side], fate, cards: names, isOfOffers: omission.isOfOffers, counts };
    (omission.cards.length > 1 ? this.omittedPairs : this.omissions).push(heap.record("Omission", values));
  }

  /** One that is never made has no `counts`. */
  private move(sheet: MoveSheet, slot: number, user: Address, counts?: ArchetypeCounts): Address {
    const { name, basic, aim, cooldown, uses, card = NO_CARD, isOwn = true } = sheet;
    const own = counts && { number: this.moves++, ...this.parts.counts.move(counts, name) };
    const values = {
      name: this.parts.texts.numberOf(name),
      user,
      slot,
      basic,
      aim,
      cooldown,
      uses,
      card,
      isOwn,
      ...own,
    };
    return this.heap.record("Move", values, GAME_RECORD.move);
  }

  private entry(record: string, fields: readonly Field[], sheet: EntrySheet): Address {
    const address = this.heap.record("Entry", { name: this.parts.texts.numberOf(sheet.name) }, record);
    return this.fields(record, address, fields, sheet);
  }

  private fields(
    record: string,
    address: Address,
    fields: readonly Field[],
    sheet: EntrySheet,
    owner = sheet.name,
  ): Address {
    const { heap } = this;
    for (const field of fields) {
      if (field.type === "deck" || field.type === "pattern") continue;
      const given = sheet[field.key];
      const value = Array.isArray(given)
        ? heap.list(given.map((item) => this.value(field, item, owner)))
        : this.value(field, given, owner);
      heap.setField(record, field.key, address, value);
    }
    return address;
  }

  private value({ type, table, name }: Field, given: unknown, owner: string): number {
    const { game } = this;
    if (type === "dice") return this.parts.phrases.formula(given as Formula, owner ? `the ${name} of ${owner}` : name);
    if (type === "move") return this.named.get((given as EntrySheet).name) as Address;
    if (type === "archetype") return this.entry("Entry", [], given as EntrySheet);
    return type === "entry"
      ? this.entry(recordOfTable(game, table), game.tables.get(table) ?? [], given as EntrySheet)
      : (given as number);
  }

  private sighting(): Address {
    return this.heap.record("Sighting", { choice: -1 });
  }

  /** Moves of one aim share a sighting, unless their entry has a wish of its own. */
  private playable(sheet: Sheet, moves: readonly Address[], without: string | undefined): Map<string, Choice> {
    const shared = new Map<unknown, Address>();
    const choices = sheet.moves.map((move, slot): [string, Choice] => {
      const key = move.sharedAim ?? move;
      if (!shared.has(key)) shared.set(key, this.sighting());
      return [move.name, (wish) => ({ move: moves[slot], sighting: wish ? this.sighting() : shared.get(key) })];
    });
    return new Map(choices.filter(([name]) => name !== without));
  }

  private defenses(): Map<string, Choice> {
    return new Map(this.matchup.ruleset.defense?.choices.map((name, reaction) => [name, () => ({ reaction })]));
  }

  private list(
    list: ChoiceTally["list"],
    entries: readonly Entry[],
    choices: ReadonlyMap<string, Choice>,
    counts: ArchetypeCounts,
  ): Address {
    const { heap, parts } = this;
    const option = (entry: ChoiceTally["entry"], choice: string, weight: number, wish: Address): Address => {
      const address = heap.record("Option", { ...choices.get(choice)?.(wish), weight, wish });
      parts.counts.option(counts, { list, entry, choice }, address);
      return address;
    };
    const offers = entries.map(({ when, against, aim, choices: offered }, i) => {
      const [where, preference] = [aim?.where, aim?.preference].map((each) => parts.phrases.phrase(each));
      const wish = aim ? heap.record("Wish", { where, preference, policy: POLICY[aim.policy ?? "none"] }) : 0;
      const options = offered.filter(({ name, weight }) => weight > 0 && choices.has(name));
      return heap.record("Offer", {
        when: parts.phrases.phrase(when),
        against: against && heap.list(against.map((name) => parts.texts.numberOf(name))),
        wish,
        options: heap.list(options.map(({ name, weight }) => option(i, name, weight, wish))),
      });
    });
    const defaults = [...choices.keys()].map((name) => option("default", name, 1, 0));
    return heap.record("DecisionList", { offers: heap.list(offers), defaults: heap.list(defaults) });
  }
}
