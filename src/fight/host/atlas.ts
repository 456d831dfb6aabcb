import { type Board, boardOf, type DrawnMap, hasTerrain } from "../../engine/map/board.js";
import type { MapView } from "../../engine/map/scene.js";
import type { GameMap } from "../../language/tree/game.js";
import { BITS_OF_KEPT, BYTES_OF_ATLAS } from "../codes.js";
import { MOST_FIGHTERS } from "../lower/facts.js";
import type { GameProgram } from "../lower/program.js";
import type { Address, Heap } from "./heap.js";

/** One map in memory. */
export interface Charted {
  readonly view: MapView;
  readonly board: Address;
  readonly bare: Address | undefined;
  readonly squares: number;
}

/** Keeps the maps in play in a machine's memory. The same maps always lie at the same addresses. */
export class Atlas {
  charted: readonly Charted[] = [];
  private key = "";

  constructor(
    private readonly heap: Heap,
    private readonly program: GameProgram,
  ) {}

  load(maps: readonly DrawnMap[]): void {
    const { heap, program } = this;
    const [key, { atlas, averages }, { made }] = [JSON.stringify(maps), program.addresses, heap];
    if (key === this.key) return;
    this.key = key;
    // What is kept may go by the addresses of squares.
    heap.clear(averages, 2 ** BITS_OF_KEPT * program.layout.sizeOf("Kept"));
    heap.made = { records: [], lists: [] };
    heap.from(atlas, () => this.write(maps, program.game.map as GameMap));
    heap.made = made;
  }

  private write(maps: readonly DrawnMap[], rules: GameMap): void {
    const { heap } = this;
    const atlas = heap.record("Atlas");
    const walls = rules.terrains.flatMap(({ mark, holds }) => (holds === 0 ? mark : []));
    this.charted = maps.map((map) => {
      const board = boardOf(rules, map.rows);
      const bare = hasTerrain(map) ? this.writeBoard(boardOf(rules, map.rows, true)) : undefined;
      return {
        view: { ...map, grid: rules.grid, walls },
        board: this.writeBoard(board),
        bare,
        squares: board.squares.length,
      };
    });
    const most = Math.max(...this.charted.map(({ squares }) => squares));
    const [queue, bytesOfWays] = [heap.room(most), heap.layout.sizeOf("Ways") + 8 * Math.ceil(most / 2)];
    const room = Math.floor((atlas + BYTES_OF_ATLAS - heap.end) / bytesOfWays);
    heap.write("Atlas", atlas, { queue, bytesOfWays, room, start: heap.end });
  }

  private writeBoard({ squares, width, height, starts }: Board): Address {
    const { heap } = this;
    const board = heap.record("Board");
    const addresses = squares.map(({ x, row: y, kind, terrain: { bar, holds, blocksSight, isAvoided } }, number) =>
      heap.record("Square", { x, y, number, kind, bar, holds, blocksSight, isAvoided, board }),
    );
    const lattice = new Array<Address>(width * height).fill(0);
    for (const [place, { x, row, exits }] of squares.entries()) {
      lattice[row * width + x] = addresses[place];
      heap.write("Square", addresses[place], { exits: heap.list(exits.map((exit) => addresses[exit])) });
    }
    const [startsOfA, startsOfB] = [starts.a, starts.b].map((places) => {
      const listed = places.slice(0, MOST_FIGHTERS).flatMap((place) => {
        const times = Math.min(MOST_FIGHTERS, squares[place].terrain.holds);
        return new Array<Address>(times).fill(addresses[place]);
      });
      return heap.list(listed.slice(0, MOST_FIGHTERS));
    });
    const lists = { squares: heap.list(addresses), lattice: heap.list(lattice), startsOfA, startsOfB };
    return heap.write("Board", board, { ...lists, width, height });
  }
}
