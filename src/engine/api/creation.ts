import type { Figures, Preparation, TableSchemas } from "./definition.js";
import type { MoveSheet } from "./game.js";

/**
 * What a built-in game works out before the fight, where a rules file cannot say it. The rules are handed the fields of the
 * archetype and of its sheet, those of each move, and the settings, by the names that they declare under `creation`.
 */
export interface Creation<
  Archetype = object,
  Rules = object,
  Tables extends TableSchemas = TableSchemas,
  Sheet = Created,
> extends Required<Pick<Made<Archetype, Rules, Tables, Sheet>, "archetype" | "rules" | "tables" | "sheet" | "figures">>,
    Pick<Made<Archetype, Rules, Tables, Sheet>, "build"> {
  moveFigures(move: (Sheet & Created)["moves"][number]): Figures;
  /** What the sheet says of the basic moves that the game's own rules file has, by name. */
  readonly basicFigures?: Readonly<Record<string, Figures>>;
}

export interface Created {
  readonly life: number;
  readonly moves: readonly MoveSheet[];
}

type Made<Archetype, Rules, Tables extends TableSchemas, Sheet> = Preparation<
  Archetype,
  Rules,
  Tables,
  Sheet,
  never,
  never,
  never
>;

/** Checks that its parts fit each other. */
export function defineCreation<Archetype, Rules, Tables extends TableSchemas, Sheet extends Created>(
  creation: Creation<Archetype, Rules, Tables, Sheet>,
): Creation {
  return creation as unknown as Creation;
}
