import type { Counts } from "../../engine/tally/distribution.js";
import type { MapTally, Scores } from "../../engine/tally/maps.js";
import type { Charted } from "./atlas.js";
import type { Address, Heap } from "./heap.js";
import { seenIn } from "./histograms.js";

/** Both give what is cleared for each block. */
interface Room {
  scores(): Address;
  reals(length: number): Address;
}

/** What is counted on one map. */
export class MapCounts {
  readonly ground: Address;
  /** By `CONTROL`. */
  private readonly scores: readonly Address[];

  constructor(
    private readonly heap: Heap,
    private readonly map: Charted,
    room: Room,
  ) {
    const { board, bare, squares } = map;
    this.scores = [room.scores(), room.scores(), room.scores()];
    const counts = { unmet: room.reals(1), stood: room.reals(2 * squares), fell: room.reals(2 * squares) };
    this.ground = heap.record("Ground", { board, bare, scores: heap.list(this.scores), ...counts });
  }

  /** Only a whole tally has the squares. */
  tally(isWhole: boolean): MapTally {
    const { heap, ground, map } = this;
    const [own, swapped, bare] = this.scores.map((address): Scores => {
      const [fights, aWins, draws] = (["fights", "aWins", "draws"] as const).map((field) =>
        heap.read("Scores", field, address),
      );
      return { fights, aWins, draws };
    });
    const reals = (field: "unmet" | "stood" | "fell"): Float64Array => heap.realsOf(heap.read("Ground", field, ground));
    const bySide = (counts: Float64Array): [Counts, Counts] =>
      isWhole ? [seenIn(counts.subarray(0, map.squares)), seenIn(counts.subarray(map.squares))] : [[], []];
    return {
      map: map.view,
      ...own,
      unmet: reals("unmet")[0],
      swapped,
      bare: map.bare ? bare : undefined,
      stood: bySide(reals("stood")),
      fell: bySide(reals("fell")),
    };
  }
}
