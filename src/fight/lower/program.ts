import { as, block, freshId, int, leave, variable } from "../../compiler/build.js";
import type { Program, Routine } from "../../compiler/form.js";
import { aligned, BYTES, FIRST_ITEM, Layout } from "../../compiler/layout.js";
import { printRoutine } from "../../compiler/print.js";
import type { Game } from "../../language/tree/game.js";
import type { Procedure, Step } from "../../language/tree/steps.js";
import { type Failure, type Reading, SELF, TARGET } from "../../language/tree/terms.js";
import { RULES_LIMITS } from "../../limits.js";
import { BITS_OF_KEPT, BYTES_OF_ATLAS, BYTES_OF_PRACTICE } from "../codes.js";
import { kernel } from "./lifted.js";
import { type Asked, type Constants, type Lookup, Lowering, type Shared } from "./lowering.js";
import { literal, sized } from "./numbers.js";
import { recordsOf } from "./records.js";
import { Origins } from "./rolled.js";
import { type Definitions, definitionsOf, type Numbers, numbersOf } from "./rules.js";
import { Steps } from "./steps.js";
import { lower } from "./terms.js";
import { Texts } from "./texts.js";

/** No record lies at 0, which stands for none. */
const FIRST_ADDRESS = 64;
/** Room for more variables than the rules can have. */
const BYTES_TO_HAND_OVER = 2 * RULES_LIMITS.parts * BYTES.real;

/** What the host's routines change, of those that are called often or on busy paths. One that fails never comes back. */
const WRITTEN: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    ...{
      fail: [],
      exceed: [],
      playsWithoutEnd: [],
      power: [],
      measure: ["Formula.isCostly", "Fight.stepsLeft"],
      addExactly: ["Exact.sum"],
    },
    countLarge: ["Histogram.counts", "List.real"],
    openSource: ["List.int"],
    forecast: [
      ...["one", "two", "value", "steps"].map((field) => `Kept.${field}`),
      ...["Formula.measures[]", "Formula.isCostly", "List.real", "Desk.choices", "Option.isLegal", "Option.target"],
      ...["Sighting.choice", "Sighting.target", "Desk.lifeTaken"],
    ],
  }).map(([name, fields]) => [`host.${name}`, new Set(fields)]),
);

/** Where things lie in memory. All from `desk` on is one matchup's. */
export type Addresses = Readonly<
  Record<"handOver" | "practice" | "atlas" | "averages" | "scratch" | "desk" | "matchup" | "fight", number>
>;

/** A rules file, or for a plug-in an empty game and what stands in for its rules. */
export interface Playable extends Game {
  readonly standIns?: {
    readonly numbers: Partial<Numbers>;
    readonly definitions: Definitions;
    /** The functions that those call. */
    readonly imports: object;
  };
}

/** The kernel with a game's rules, in the intermediate form. */
export class GameProgram implements Program, Shared, Constants {
  readonly texts = new Texts();
  readonly origins = new Origins();
  readonly failures: Failure[] = [];
  /** The rules' own tables of numbers, each with its address. */
  readonly tables = new Map<readonly number[], Lookup & { readonly address: number }>();
  readonly keys: ReadonlyMap<string, string>;
  readonly layout: Layout;
  readonly addresses: Addresses;
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly routines = new Map<string, Routine>();
  private readonly readings = new Map<Reading, Asked>();
  private readonly procedures = new Map<Procedure, string>();
  /** The place of each, by its code. */
  private readonly averages = new Map<string, number>();
  private readonly placesOfFailures = new Map<string, number>();
  private endOfTables = FIRST_ADDRESS;

  constructor(
    readonly game: Playable,
    readonly isTold: boolean,
  ) {
    const records = recordsOf(game);
    const own = { ...numbersOf(game), ...game.standIns?.numbers };
    const numbers = new Map(Object.entries(own).map(([name, value]) => [`rules.${name}`, Number(value)]));
    this.numbers = numbers;
    this.keys = new Map(
      records.flatMap(({ name, fields }) => fields.map((field) => [field.name, `${name}.${field.name}`])),
    );
    this.layout = new Layout([...kernel().records, ...records], (name) => numbers.get(name) as number);

    // A scenario may ask for any reading later, when the tables have their places.
    const variables = Object.values(game.variables).flatMap((all) => all.map(({ reading }) => reading));
    for (const reading of [...game.changing, ...game.formulaNames.values(), ...variables]) this.asked(reading);
    for (const [name, [roles, body]] of Object.entries({ ...definitionsOf(game), ...game.standIns?.definitions })) {
      const method = kernel().methods.get(`rules.${name}`) as Routine;
      const [lowering, given] = [new Lowering(this, this), method.parameters.map((each) => each.variable)];
      for (const [i, role] of roles.entries()) if (role && given[i]) lowering.bind(role, sized(given[i]));
      const node = lowering.body(() => body(new Steps(lowering), ...given));
      this.add({ ...method, body: block([as(method.type, node)], method.type) });
    }

    const handOver = this.endOfTables;
    const practice = handOver + BYTES_TO_HAND_OVER;
    const atlas = practice + BYTES_OF_PRACTICE;
    const averages = atlas + (game.map ? BYTES_OF_ATLAS : 0);
    const scratch = averages + 2 ** BITS_OF_KEPT * this.layout.sizeOf("Kept");
    const desk = scratch + RULES_LIMITS.memoryBytes;
    const matchup = desk + this.layout.sizeOf("Desk");
    this.addresses = {
      handOver,
      practice,
      atlas,
      averages,
      scratch,
      desk,
      matchup,
      fight: matchup + this.layout.sizeOf("Matchup"),
    };
    for (const [name, value] of Object.entries({ ...this.addresses, narrator: Number(isTold) }))
      numbers.set(name, value);
  }

  add(routine: Routine): void {
    this.routines.set(routine.name, routine);
  }

  routine(name: string): Routine | undefined {
    return this.routines.get(name) ?? kernel().routines.get(name);
  }

  known(name: string): number {
    return this.numbers.get(name) ?? this.layout.numberOf(name) ?? Number(name);
  }

  writtenBy(routine: string): ReadonlySet<string> | undefined {
    return WRITTEN.get(routine.replace(/^apart\..*/, "host.forecast"));
  }

  readonly asked = (reading: Reading): Asked => {
    const known = this.readings.get(reading);
    if (known) return known;
    const [lowering, self, target] = [new Lowering(this, this), variable("int"), variable("int")];
    lowering.bind(SELF, sized(self));
    lowering.bind(TARGET, sized(target));
    let size = 0;
    const body = lowering.body(() => {
      const value = lower(lowering, reading.term);
      size = value.size;
      return value.node;
    });
    const asked = { name: `reading${this.readings.size}`, type: body.type, size, steps: lowering.steps };
    const parameters = [self, target].map((each) => ({ variable: each, isRecord: true }));
    this.add({ name: asked.name, parameters, type: body.type, body });
    this.readings.set(reading, asked);
    return asked;
  };

  routineOf(procedure: Procedure): string {
    const { procedures } = this;
    if (procedures.has(procedure)) return procedures.get(procedure) as string;
    const [name, lowering, done] = [`procedure${procedures.size}`, new Lowering(this, this), freshId()];
    procedures.set(procedure, name);
    const parameters = procedure.parameters.map((each) => ({
      variable: variable(each.isNumber ? "real" : "int"),
      isRecord: !each.isNumber,
    }));
    const steps = new Steps(lowering);
    const all = lowering.body(() => {
      const given = procedure.parameters.map((each, i) =>
        lowering.declare(each.variable, sized(parameters[i].variable)),
      );
      const own = steps.leftBy("stop", () => [steps.inner(procedure.step as Step), leave(done, int(0))]);
      return block([...given, own, int(1)], "int", done);
    });
    this.add({ name, parameters, type: "int", body: all });
    return name;
  }

  averageOf(lower: (lowering: Lowering) => Omit<Routine, "name">): { name: string; place: number } {
    const { averages } = this;
    const routine = lower(new Lowering(this, this, false));
    const code = printRoutine(routine) + routine.parameters.map((each) => each.variable.type);
    const place = averages.get(code) ?? averages.set(code, averages.size).size - 1;
    this.add({ ...routine, name: `average${place}` });
    return { name: `average${place}`, place };
  }

  readonly number = literal;

  table({ values, type }: Lookup) {
    if (!this.tables.has(values)) {
      this.tables.set(values, { values, type, address: this.endOfTables });
      this.endOfTables = aligned(this.endOfTables + FIRST_ITEM + values.length * BYTES[type]);
    }
    return int(this.tables.get(values)?.address as number);
  }

  failure(failure: Failure) {
    const [placesOfFailures, key] = [this.placesOfFailures, `${failure.line} ${failure.message(0)}`];
    if (!placesOfFailures.has(key)) placesOfFailures.set(key, this.failures.push(failure) - 1);
    return int(placesOfFailures.get(key) as number);
  }
}
