import { type CourseTally, inOrderOfNames, type PointTally, type Sums, type Timed } from "../../engine/tally/course.js";
import type { Whole } from "../../engine/tally/whole.js";
import type { Game } from "../../language/tree/game.js";
import { FLOW, ROUNDS_CHARTED } from "../codes.js";
import type { Address, FieldOf, Heap } from "./heap.js";

/** The rounds that a timeline has points for. */
export function chartedRounds(mostRounds: number): number[] {
  const rounds: number[] = [];
  for (let passed = 0, stride = 1; passed < mostRounds; passed += stride) {
    rounds.push(passed + 1);
    if (passed === stride * ROUNDS_CHARTED) stride *= 2;
  }
  return rounds;
}

/** Reads what the kernel has counted of the course of fights. */
export class CourseCounts {
  private readonly resources: readonly string[];

  constructor(
    private readonly heap: Heap,
    private readonly game: Game,
    readonly rounds: readonly number[],
    private readonly sumOf: (exact: Address) => Whole,
  ) {
    this.resources = game.resources.flatMap(({ name, type }) => (type === "resource" ? name : []));
  }

  sums(figure: Address): Sums {
    return { total: this.heap.read("Figure", "total", figure), squares: this.sumOf(figure) };
  }

  private timed(figure: Address): Timed {
    return { ...this.sums(figure), byTime: this.sumOf(this.heap.within("Timed", "byTime", figure)) };
  }

  /** `damage` has the histogram of each move and other source. */
  tally(fate: Address, timeline: Address | undefined, damage: () => [string, Address][]): CourseTally {
    const { heap, game } = this;
    const at = (field: FieldOf<"Fate">, place = 0): Address => heap.within("Fate", field, fate, place);
    const flowsOf = (place: number): Sums[] =>
      Object.values(FLOW).map((flow) => this.sums(heap.within("Flows", "each", at("flows", place), flow)));
    const dealt = ([name, histogram]: [string, Address]) => ({
      name,
      sums: this.timed(heap.within("Histogram", "rate", histogram)),
    });
    return {
      age: this.sums(at("age")),
      ...(game.statuses.some(({ losesTurn }) => losesTurn) && { disabled: this.timed(at("disabled")) }),
      uptimes: game.statuses.map(({ name }, place) => ({ name, sums: this.timed(at("uptimes", place)) })),
      flows: this.resources.map((name, place) => ({ name, sums: flowsOf(place) })),
      ...(game.turns.clock && {
        rates: {
          healingByTime: this.sumOf(at("healingByTime")),
          damage: inOrderOfNames(
            damage()
              .map(dealt)
              .filter(({ sums }) => sums.total !== 0),
          ),
        },
      }),
      timeline: timeline ? this.pointsOf(timeline) : [],
    };
  }

  private pointsOf(timeline: Address): PointTally[] {
    const { heap } = this;
    const points: PointTally[] = [];
    const [size, fightsAt] = [heap.layout.sizeOf("Point"), heap.within("Point", "fights", 0)];
    for (let place = 0; place < this.rounds.length; place++) {
      const point = timeline + place * size;
      const fights = heap.get("real", point + fightsAt);
      if (fights === 0) continue;
      const figures = [
        heap.within("Point", "life", point),
        ...this.resources.map((_, i) => heap.within("Point", "resources", point, i)),
      ];
      points.push({
        round: this.rounds[place],
        fights,
        fighters: heap.read("Point", "fighters", point),
        values: figures.map((each) => this.sums(each)),
      });
    }
    return points;
  }
}
