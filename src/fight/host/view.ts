import { as, call, cases, variable } from "../../compiler/build.js";
import type { Routine } from "../../compiler/form.js";
import type { SeenFight, SeenFighter } from "../../engine/ai/seen.js";
import type { Ruleset } from "../../engine/api/definition.js";
import type { Side } from "../../engine/api/game.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Game, TacticsVariable } from "../../language/tree/game.js";
import { LIMITS } from "../../limits.js";
import type { GameProgram } from "../lower/program.js";
import type { Enlisted } from "./archetypes.js";
import type { Address } from "./heap.js";
import type { Exported, Machine } from "./machine.js";
import type { MatchupInMemory } from "./matchup.js";

/** The game's own variables, in the order by which a view knows them. */
export function ownVariables({ variables }: Game): readonly TacticsVariable[] {
  return [...variables.fighter, ...variables.defense];
}

function variableRoutine(program: GameProgram): Omit<Routine, "name"> {
  const [place, fighter] = [variable("int"), variable("int")];
  const each = ownVariables(program.game).map(({ reading }) => {
    const { type, name } = program.asked(reading);
    return as("real", call(type, name, [fighter]));
  });
  return { parameters: [{ variable: place }, { variable: fighter }], type: "real", body: cases("real", place, each) };
}

export class FighterView implements SeenFighter {
  name = "";
  life = 0;
  maxLife = 0;
  isOut = false;
  place = 0;
  archetypeIndex = 0;
  archetype!: Enlisted;
  summoner: FighterView | undefined = undefined;

  constructor(
    private readonly fight: FightView,
    readonly address: Address,
    readonly side: Side,
    readonly team: readonly FighterView[],
    readonly enemies: readonly FighterView[],
  ) {}

  variable(place: number): number {
    return this.fight.variable(place, this.address);
  }

  /** Its resources, and the stacks of each status. */
  get state(): Record<string, number> {
    const { resources, statuses, variables } = this.fight.game;
    const placeOf = (name: string): number => variables.fighter.findIndex((each) => each.name === name);
    return Object.fromEntries([...resources, ...statuses].map(({ name }) => [name, this.variable(placeOf(name))]));
  }
}

class SideView {
  readonly roster: FighterView[] = [];
  readonly fighters: FighterView[] = [];
  readonly counts = { dealtBefore: 0 };
}

/** A fight in a machine's memory, as it stood when it was last looked at. */
export class FightView implements SeenFight {
  readonly ruleset: Ruleset;
  readonly game: Game;
  round = 0;
  encounter = 0;
  length = 0;
  winner: Side | "draw" = "draw";
  readonly fighters: FighterView[] = [];
  readonly sides: { a: SideView; b: SideView; archetypes: readonly Enlisted[]; isDuel: boolean };
  readonly dice = { die: (sides: number): number => this.machine.routine("die")(sides) };
  private readonly views = new Map<Address, FighterView>();
  private readonly archetypes: ReadonlyMap<Address, Enlisted>;
  private read: Exported | undefined = undefined;
  /** The fight and the encounter whose fighters are listed. */
  private mustered = -1;
  private readonly offsets: Record<"life" | "isOut", number>;

  constructor(
    private readonly machine: Machine,
    private readonly inMemory: MatchupInMemory,
    { ruleset, a, b }: PreparedMatchup,
  ) {
    const { all } = inMemory.archetypes;
    const isAlone = [a, b].every(({ members, slots }) => members.length === 1 && !slots && !members[0].summons?.length);
    this.ruleset = ruleset;
    this.game = machine.program.game;
    this.sides = { a: new SideView(), b: new SideView(), archetypes: all, isDuel: isAlone };
    this.archetypes = new Map(all.map((each) => [each.address, each]));
    this.offsets = {
      life: machine.heap.within("Fighter", "life", 0),
      isOut: machine.heap.within("Fighter", "isOut", 0),
    };
  }

  variable(place: number, fighter: Address): number {
    this.read ??= this.machine.added("readVariable", () => variableRoutine(this.machine.program));
    return this.read(place, fighter);
  }

  archetypeAt(address: Address): Enlisted {
    return this.archetypes.get(address) as Enlisted;
  }

  fighterAt(address: Address): FighterView {
    return this.views.get(address) as FighterView;
  }

  /** Has the next look list the fighters anew. */
  forget(): void {
    this.mustered = -1;
  }

  look(): this {
    const { heap, program } = this.machine;
    const { fight, desk } = program.addresses;
    const { a, b } = this.inMemory.sides;
    const winner = heap.read("Fight", "winner", fight);
    this.round = heap.read("Fight", "round", fight);
    this.encounter = heap.read("Fight", "encounter", fight);
    this.length = heap.read("Fight", "earlierRounds", fight) + Math.max(1, this.round);
    this.winner = winner === 0 ? "draw" : winner === a ? "a" : "b";
    this.sides.a.counts.dealtBefore = heap.read("Side", "dealt", a);
    this.sides.b.counts.dealtBefore = heap.read("Side", "dealt", b);
    const now = heap.read("Desk", "place", desk) * (LIMITS.encounters + 1) + this.encounter;
    if (now !== this.mustered && heap.read("Fight", "end", fight) > 0) this.list();
    this.mustered = now;
    this.lookAt(this.sides.a.roster);
    this.lookAt(this.sides.b.roster);
    return this;
  }

  lookAt(fighters: readonly FighterView[]): void {
    const { heap } = this.machine;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.life = heap.get("int", fighter.address + this.offsets.life);
      fighter.isOut = heap.get("int", fighter.address + this.offsets.isOut) !== 0;
    }
  }

  private list(): void {
    const { heap } = this.machine;
    this.fighters.length = 0;
    for (const letter of ["a", "b"] as const) {
      const [side, other] = [this.sides[letter], this.sides[letter === "a" ? "b" : "a"]];
      for (const field of ["roster", "fighters"] as const) {
        const list = heap.read("Side", field, this.inMemory.sides[letter]);
        side[field].length = 0;
        for (let i = 0; i < heap.lengthOf(list); i++) {
          const address = heap.get("int", heap.item(list, i));
          if (!this.views.has(address))
            this.views.set(address, new FighterView(this, address, letter, side.fighters, other.fighters));
          side[field].push(this.fighterAt(address));
        }
      }
      for (const fighter of side.roster) {
        fighter.archetype = this.archetypeAt(heap.read("Fighter", "archetype", fighter.address));
        fighter.archetypeIndex = fighter.archetype.number;
        fighter.maxLife = fighter.archetype.prepared.life;
        fighter.summoner = this.views.get(heap.read("Fighter", "summoner", fighter.address));
      }
      for (const fighter of side.fighters) fighter.place = this.fighters.push(fighter) - 1;
    }
  }
}
