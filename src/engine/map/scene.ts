import type { GameMap } from "../../language/tree/game.js";
import type { Side } from "../api/game.js";
import type { DrawnMap } from "./board.js";

/** All that it takes to draw a map. */
export interface MapView extends DrawnMap, Pick<GameMap, "grid"> {
  /** The marks that block walking. */
  readonly walls: readonly string[];
}

/** A fighter who is on the board. */
export interface Piece {
  /** Its side's letter and its number there, as in `a2`. */
  readonly tag: string;
  readonly name: string;
  readonly side: Side;
  /** From 0. */
  readonly row: number;
  readonly column: number;
  readonly life: number;
  readonly maxLife: number;
}

/** The board at one moment of a replay. */
export interface Scene {
  readonly map: MapView;
  readonly pieces: readonly Piece[];
}
