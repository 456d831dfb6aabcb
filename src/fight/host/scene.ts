import type { Piece, Scene } from "../../engine/map/scene.js";
import { columnLetters } from "../../text/wording.js";
import type { Charted } from "./atlas.js";
import type { Address } from "./heap.js";
import type { Machine } from "./machine.js";
import type { FightView } from "./view.js";

function placeOf({ heap, program }: Machine, square: Address): Pick<Piece, "row" | "column"> {
  const x = heap.read("Square", "x", square);
  return { row: heap.read("Square", "y", square), column: program.game.map?.grid === "hexes" ? x >> 1 : x };
}

/** As a spreadsheet names it. */
export function nameOfSquare(machine: Machine, square: Address): string {
  const { row, column } = placeOf(machine, square);
  return `${columnLetters(column)}${row + 1}`;
}

export function sceneOf(machine: Machine, view: FightView): Scene {
  const { heap, program, atlas } = machine;
  const board = heap.read("Ground", "board", heap.read("Fight", "ground", program.addresses.fight));
  const { view: map } = atlas.charted.find((each) => each.board === board) as Charted;
  const pieces = (["a", "b"] as const).flatMap((side) => {
    const team = heap.read("Side", "fighters", view.sides[side].address);
    return Array.from({ length: heap.lengthOf(team) }, (_, i): Piece[] => {
      const { name, life, maxLife, isOut, address } = view.fighterAt(heap.get("int", heap.item(team, i)));
      if (isOut) return [];
      return [
        {
          tag: `${side}${i + 1}`,
          name,
          side,
          life,
          maxLife,
          ...placeOf(machine, heap.read("Fighter", "square", address)),
        },
      ];
    }).flat();
  });
  return { map, pieces };
}
