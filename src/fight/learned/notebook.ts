import { SeededDice } from "../../engine/dice/dice.js";
import { pageKey } from "../../engine/dice/generator.js";
import { ANYONE, type Network } from "../../engine/learning/lesson.js";
import { BYTES_OF_PRACTICE, HEAD, OF_FIGHTER, OF_MOMENT, ROLE } from "../codes.js";
import type { Address } from "../host/heap.js";
import type { Machine } from "../host/machine.js";
import { NetworkInMemory, Shape, UNITS } from "./networks.js";
import type { Seating } from "./seating.js";

const BYTES_OF_PAGE = 2 ** 23;
/** For all but the rows and the pages. */
const SPARE_BYTES = 2 ** 20;
const MOST_AT_START = 0.3;
/** What the whole lead in life adds to the linear unit at the start. */
const OF_LEAD = 2;
/** An input that is seen from its mean is measured in so many standard deviations, or at least this share of its greatest. */
const [SPREADS_OF_UNIT, LEAST_UNIT] = [1.5, 1 / 8];

/** A fresh network to learn, and the kernel's `practice` for it, in the part of a machine's memory that no matchup has. */
export class Notebook {
  readonly network: NetworkInMemory;
  readonly seating: Seating;

  constructor(
    private readonly machine: Machine,
    archetypes: readonly string[],
    manner: Pick<Network, "passes" | "temperature" | "leadWeight">,
    seed: number,
    learner: number,
  ) {
    const { heap, program } = machine;
    const { practice } = program.addresses;
    const shape = new Shape(machine);
    const bytesOfBlock = shape.rowsOfBlock * (heap.layout.sizeOf("Row") + heap.layout.sizeOf("Drift") + 4);
    const room = Math.floor((BYTES_OF_PRACTICE - 2 * BYTES_OF_PAGE - SPARE_BYTES) / bytesOfBlock) - 1;
    const names = archetypes.length <= room ? archetypes : [...archetypes.slice(0, room - 1), ANYONE];
    const places = new Map(names.map((name, place) => [name, place]));
    const rows = (names.length + 1) * shape.rowsOfBlock;
    const page = (fromEnd: number): Address =>
      heap.record("Page", { start: practice + BYTES_OF_PRACTICE - fromEnd * BYTES_OF_PAGE, bytes: BYTES_OF_PAGE });

    this.network = heap.from(practice, () => {
      heap.write("Practice", heap.record("Practice"), {
        page: page(1),
        olderPage: page(2),
        drifts: heap.reserve(rows * heap.layout.sizeOf("Drift")),
        ranges: heap.reserve(shape.inputs * heap.layout.sizeOf("Range")),
        touched: heap.room(rows, "int", 0),
      });
      return new NetworkInMemory(heap, shape, names, {
        ...manner,
        centers: new Array<number>(shape.inputs).fill(0),
        scales: new Array<number>(shape.inputs).fill(1),
      });
    });
    scatter(this.network.block(0), shape, seed, learner);
    const networks = [this.network.address];
    this.seating = {
      players: { a: "learned", b: "learned" },
      networks: { a: networks, b: networks },
      firstRowOf: (name) => ((places.get(name) ?? names.length - 1) + 1) * shape.rowsOfBlock,
    };
  }

  /** After the survey. An input that is mostly 0 stays so, since it then costs nothing. Any other is seen from its mean. */
  measureInputs(): void {
    const { heap, program } = this.machine;
    const { inputs, ofFighter } = new Shape(this.machine);
    const ranges = heap.read("Practice", "ranges", program.addresses.practice);
    const seen = (input: number, field: "count" | "sum" | "squares" | "greatest"): number =>
      heap.read("Range", field, heap.within("Ranges", "each", ranges, input));
    const measures = Array.from({ length: inputs }, (_, input) => {
      const [count, sum, squares, greatest] = (["count", "sum", "squares", "greatest"] as const).map((each) =>
        seen(input, each),
      );
      const always = input < ofFighter ? OF_FIGHTER.isIn : ofFighter + OF_MOMENT.always;
      const looks = Math.max(count, seen(always, "count"));
      const isLastLife = input >= OF_FIGHTER.lastLife && input < OF_FIGHTER.count;
      if (input === always || input === ofFighter + OF_MOMENT.lead || isLastLife || 2 * count <= looks)
        return [0, 1 / Math.max(1, greatest)];
      const spread = Math.sqrt(Math.max(0, squares / looks - (sum / looks) ** 2));
      return [Math.round(sum / looks), 1 / Math.max(1, SPREADS_OF_UNIT * spread, greatest * LEAST_UNIT)];
    });
    this.network.measure({
      centers: measures.map(([center]) => center),
      scales: measures.map(([, scale]) => Number(scale.toPrecision(6))),
    });
  }
}

/** The first two units are the linear one and the constant one. So the player starts as one who goes by the lead in life. */
function scatter(
  block: Float32Array,
  { ofFighter, rowOfMoment, rowOfHeads }: Shape,
  seed: number,
  learner: number,
): void {
  const dice = new SeededDice();
  dice.seed(pageKey(seed, "", "", learner), 0);
  for (let row = 0; row <= rowOfHeads + HEAD.value; row++)
    for (let unit = 2; unit < UNITS; unit++)
      block[row * UNITS + unit] = ((dice.die(2001) - 1001) / 1000) * MOST_AT_START;
  // A single point of life is to count for nothing until it has been seen to.
  for (let role = 0; role < ROLE.count; role++)
    block.fill(0, (role * ofFighter + OF_FIGHTER.lastLife) * UNITS, (role * ofFighter + OF_FIGHTER.count) * UNITS);
  block[(rowOfMoment + OF_MOMENT.lead) * UNITS] = OF_LEAD;
  block[(rowOfHeads + HEAD.value) * UNITS] = 1;
}
