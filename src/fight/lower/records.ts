import type { RecordShape } from "../../compiler/layout.js";
import { type Field, storedOf } from "../../language/read/fields.js";
import { type Game, SETTINGS } from "../../language/tree/game.js";
import type { Stored } from "../../language/tree/terms.js";
import { MOST_INT } from "./numbers.js";

export const GAME_RECORD = { archetype: "GameArchetype", move: "GameMove", settings: "GameSettings" } as const;

export function typeOfStored({ isWhole, size }: Stored): "int" | "real" {
  return isWhole && size <= MOST_INT ? "int" : "real";
}

export function recordOfTable({ tables }: Game, table: string): string {
  return `GameEntry${[...tables.keys()].indexOf(table)}`;
}

/** The kernel's records with the game's own fields after theirs. */
export function recordsOf(game: Game): RecordShape[] {
  const shape = (name: string, base: string, fields: readonly Field[], more: readonly Stored[] = []): RecordShape => ({
    name,
    base,
    fields: [...fields.map(storedOf), ...more].map((stored) => ({
      name: stored.key,
      holds: typeOfStored(stored),
      isFixed: true,
    })),
  });
  return [
    shape(GAME_RECORD.archetype, "Archetype", game.stats, [...game.derived, SETTINGS]),
    shape(GAME_RECORD.move, "Move", game.moveFields),
    shape(GAME_RECORD.settings, "Entry", game.settings),
    ...[...game.tables].map(([table, fields]) => shape(recordOfTable(game, table), "Entry", fields)),
  ];
}
