import { as, call, cases, variable } from "../../compiler/build.js";
import type { Routine } from "../../compiler/form.js";
import type { SeenFight, SeenFighter } from "../../engine/ai/seen.js";
import type { Compiled, Ruleset } from "../../engine/api/definition.js";
import type { Side } from "../../engine/api/game.js";
import { labelFighters } from "../../engine/fight/commentary.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Game, TacticsVariable } from "../../language/tree/game.js";
import type { Reading } from "../../language/tree/terms.js";
import { SECOND } from "../codes.js";
import type { GameProgram } from "../lower/program.js";
import type { Enlisted } from "./archetypes.js";
import type { Address, Heap } from "./heap.js";
import type { Exported, Machine } from "./machine.js";
import type { MatchupInMemory } from "./matchup.js";

const SIDES = ["a", "b"] as const;

/** The game's own variables, in the order by which a view knows them. */
export function ownVariables({ variables }: Game): readonly TacticsVariable[] {
  return [...variables.fighter, ...variables.tactics, ...variables.defense];
}

/** For each kind of list, how each variable is read. */
export function readingsOf({ variables }: Game): Compiled["readings"] {
  const withShared = (own: readonly TacticsVariable[]): Map<string, Reading> =>
    new Map([...own, ...variables.common, ...variables.fighter].map(({ name, reading }) => [name, reading]));
  return { tactics: withShared(variables.tactics), defense: withShared(variables.defense) };
}

function variableRoutine(program: GameProgram): Omit<Routine, "name"> {
  const parameters = [variable("int"), variable("int"), variable("int")];
  const each = ownVariables(program.game).map(({ reading }) => {
    const { type, name } = program.asked(reading);
    return as("real", call(type, name, parameters.slice(1)));
  });
  return {
    parameters: parameters.map((one) => ({ variable: one })),
    type: "real",
    body: cases("real", parameters[0], each),
  };
}

/** One fighter of an archetype. In a draft its record is another in each fight. */
export class FighterView implements SeenFighter {
  name: string;
  address: Address = 0;
  place = 0;
  summoner: this | undefined = undefined;
  readonly side: Side;
  readonly archetypeIndex: number;
  protected readonly heap: Heap;
  /** Where these lie among the words of its record. */
  private readonly lifeAt: number;
  private readonly isOutAt: number;

  constructor(
    protected readonly fight: FightView,
    readonly archetype: Enlisted,
    readonly team: readonly FighterView[],
    readonly enemies: readonly FighterView[],
  ) {
    this.name = archetype.prepared.name;
    this.side = archetype.side;
    this.archetypeIndex = archetype.number;
    this.heap = fight.machine.heap;
    this.lifeAt = this.heap.within("Fighter", "life", 0);
    this.isOutAt = this.heap.within("Fighter", "isOut", 0);
  }

  get life(): number {
    return this.heap.ints[(this.address + this.lifeAt) >> 2];
  }

  get maxLife(): number {
    return this.archetype.prepared.life;
  }

  get isOut(): boolean {
    return this.heap.ints[(this.address + this.isOutAt) >> 2] !== 0;
  }

  variable(place: number, other: FighterView | undefined): number {
    return this.fight.variable(place, this.address, (other ?? this).address);
  }

  list(place: number): number[] {
    return this.fight.numbersIn(this.heap.within("Fighter", "lists", this.address, place));
  }

  /** Its resources, its `state`, and the stacks of each status. */
  kept(): object {
    const { heap, address, fight } = this;
    const { resources, lists, statuses } = fight.machine.program.game;
    const held = resources.map(({ name, type }, place) => {
      const value = heap.get("int", heap.within("Fighter", "resources", address, place));
      if (type === "fighter") return [name, value === 0 ? undefined : { name: fight.fighterAt(value).name }];
      return [name, type === "flag" ? value !== 0 : value];
    });
    const stacks = (place: number): number =>
      heap.read("Held", "stacks", heap.within("Fighter", "statuses", address, place));
    return Object.fromEntries([
      ...held,
      ...lists.map((name, place) => [name, this.list(place)]),
      ...statuses.map(({ name }, place) => [name, stacks(place)]),
    ]);
  }
}

class SideView<Fighter> {
  readonly roster: Fighter[] = [];
  readonly fighters: Fighter[] = [];

  constructor(readonly address: Address) {}
}

/** The fight in a machine's memory. Its lists of fighters are as they were when it was last looked at. */
export class FightView<Fighter extends FighterView = FighterView> implements SeenFight {
  readonly ruleset: Ruleset;
  readonly fighters: Fighter[] = [];
  readonly sides: Record<Side, SideView<Fighter>> & { archetypes: readonly Enlisted[] };
  /** Neither side is a draft or a gauntlet. */
  readonly areFixed: boolean;
  /** By the number of each record. */
  readonly byNumber: Fighter[] = [];
  /** How many fighters were last listed, or -1 while they are being listed. */
  listed = 0;
  protected readonly heap: Heap;
  protected readonly address: Address;
  /** For each archetype: all of its fighters that any fight has needed, and how many this one has. */
  private readonly made: Fighter[][];
  private readonly needed: Int32Array;
  private readonly roundAt: Address;
  private readonly numberAt: number;
  private read: Exported | undefined = undefined;
  /** The fight and the encounter whose fighters are listed. */
  private listedPlace = -1;
  private listedEncounter = -1;

  constructor(
    readonly machine: Machine,
    protected readonly inMemory: MatchupInMemory,
    { ruleset, a, b }: PreparedMatchup,
  ) {
    const { heap, program } = machine;
    const { all } = inMemory.archetypes;
    const [ofA, ofB] = SIDES.map((side) => new SideView<Fighter>(inMemory.sides[side]));
    this.ruleset = ruleset;
    this.heap = heap;
    this.address = program.addresses.fight;
    this.sides = { a: ofA, b: ofB, archetypes: all };
    this.areFixed = [a, b].every(({ slots, encounters }) => !slots && !encounters);
    this.made = all.map(() => []);
    this.needed = new Int32Array(all.length);
    this.roundAt = heap.within("Fight", "round", this.address);
    this.numberAt = heap.within("Fighter", "number", 0);
  }

  get round(): number {
    return this.heap.ints[this.roundAt >> 2];
  }

  get encounter(): number {
    return this.heap.read("Fight", "encounter", this.address);
  }

  get length(): number {
    return this.heap.read("Fight", "earlierRounds", this.address) + Math.max(1, this.round);
  }

  get seconds(): number | undefined {
    const [earlier, now] = (["earlierTime", "now"] as const).map((field) =>
      this.heap.read("Fight", field, this.address),
    );
    return this.ruleset.compiled?.hasClock ? (earlier + now) / SECOND : undefined;
  }

  get winner(): Side | "draw" {
    const winner = this.heap.read("Fight", "winner", this.address);
    return winner === 0 ? "draw" : winner === this.sides.a.address ? "a" : "b";
  }

  variable(place: number, fighter: Address, other: Address): number {
    this.read ??= this.machine.added("readVariable", variableRoutine);
    return this.read(place, fighter, other);
  }

  fighterAt(address: Address): Fighter {
    return this.byNumber[this.heap.ints[(address + this.numberAt) >> 2]];
  }

  /** Those of a pool, in its order. */
  numbersIn(pool: Address): number[] {
    const { heap } = this;
    const numbers = Array.from({ length: heap.read("Pool", "size", pool) }, (_, i) =>
      heap.get("int", heap.within("Pool", "faces", pool, i)),
    );
    return heap.read("Pool", "isInOrder", pool) ? numbers : numbers.sort((x, y) => y - x);
  }

  /** Has the next look list the fighters anew. */
  forget(): void {
    this.listedPlace = -1;
  }

  look(): this {
    const { heap, machine } = this;
    if (this.areFixed && this.listed > 0) return this;
    const place = heap.read("Desk", "place", machine.program.addresses.desk);
    if (place === this.listedPlace && this.encounter === this.listedEncounter) return this;
    if (heap.read("Fight", "end", this.address) > 0) this.list(this.areFixed);
    return this;
  }

  /** With `labels`, fighters of one name are numbered. */
  list(labels: boolean): void {
    const { heap, sides, fighters, machine } = this;
    this.listedPlace = heap.read("Desk", "place", machine.program.addresses.desk);
    this.listedEncounter = this.encounter;
    this.needed.fill(0);
    this.listed = -1;
    let place = 0;
    for (let i = 0; i < SIDES.length; i++) {
      const [side, other] = [i === 0 ? sides.a : sides.b, i === 0 ? sides.b : sides.a];
      const [roster, team] = [heap.read("Side", "roster", side.address), heap.read("Side", "fighters", side.address)];
      for (let at = 0; at < heap.lengthOf(roster); at++)
        side.roster[at] = this.seat(heap.get("int", heap.item(roster, at)), side, other);
      for (let at = 0; at < heap.lengthOf(team); at++) {
        const fighter = this.fighterAt(heap.get("int", heap.item(team, at)));
        fighter.place = place;
        side.fighters[at] = fighters[place++] = fighter;
      }
      side.roster.length = heap.lengthOf(roster);
      side.fighters.length = heap.lengthOf(team);
    }
    fighters.length = place;
    this.listed = place;
    if (labels) labelFighters([...sides.a.roster, ...sides.b.roster]);
  }

  protected newFighter(archetype: Enlisted, team: readonly Fighter[], enemies: readonly Fighter[]): Fighter {
    return new FighterView(this, archetype, team, enemies) as Fighter;
  }

  /** A summoner comes before its summons. */
  private seat(address: Address, side: SideView<Fighter>, other: SideView<Fighter>): Fighter {
    const { heap } = this;
    const number = heap.read("Archetype", "number", heap.read("Fighter", "archetype", address));
    const [made, summoner] = [this.made[number], heap.read("Fighter", "summoner", address)];
    made[this.needed[number]] ??= this.newFighter(this.sides.archetypes[number], side.fighters, other.fighters);
    const fighter = made[this.needed[number]++];
    fighter.address = address;
    fighter.summoner = summoner === 0 ? undefined : this.fighterAt(summoner);
    this.byNumber[heap.read("Fighter", "number", address)] = fighter;
    return fighter;
  }
}
