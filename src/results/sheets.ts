import type { Figures } from "../engine/api/definition.js";
import { Formula } from "../engine/expression/formula.js";
import type { TargetPolicy } from "../engine/fight/prepared-matchup.js";
import type { EntryData } from "../scenario/format.js";
import { explainFailure } from "../scenario/plugin/load-ruleset.js";
import { promptly } from "../scenario/plugin/time-limit.js";
import type { Scenario } from "../scenario/resolve.js";
import { inputError } from "../text/mistake.js";

/** An archetype's derived figures, as plain data to show. */
export interface SheetView {
  readonly name: string;
  readonly description?: string;
  readonly figures: Figures;
  readonly moves: readonly { readonly name: string; readonly innate: boolean; readonly figures: Figures }[];
  readonly target: TargetPolicy | "best";
  /** Each entry in words. */
  readonly tactics: readonly string[];
  readonly defense?: readonly string[];
}

export function sheetsOf({ file, archetypes, resolved, loaded: { ruleset, source } }: Scenario): SheetView[] {
  try {
    return promptly(source, "figures", () =>
      [...archetypes.values()].map(({ name, sheet, moves, target }) => {
        const { description, tactics = [], defense = [] } = resolved.archetypes[name];
        return {
          name,
          ...(description === undefined ? {} : { description }),
          figures: ruleset.figures?.(sheet) ?? plainFigures(sheet as object),
          moves: moves.map((move) => {
            const { name: moveName, innate = false, ...rest } = move;
            return { name: moveName, innate, figures: ruleset.moveFigures?.(move) ?? plainFigures(rest) };
          }),
          target,
          tactics: tactics.map(inWords),
          ...(ruleset.defense ? { defense: defense.map(inWords) } : {}),
        };
      }),
    );
  } catch (error) {
    throw inputError(file, explainFailure(source, error));
  }
}

function plainFigures(sheet: object): Figures {
  return Object.fromEntries(
    Object.entries(sheet).flatMap(([label, value]) => {
      if (typeof value === "number" || typeof value === "string") return [[label, value]];
      if (typeof value === "boolean") return [[label, value ? "yes" : "no"]];
      return value instanceof Formula ? [[label, value.toString()]] : [];
    }),
  );
}

function inWords(entry: EntryData): string {
  if (typeof entry === "string") return entry;
  const { use, when, aim } = entry;
  const choices =
    typeof use === "string"
      ? use
      : Object.entries(use)
          .map(([name, weight]) => `${name} (${weight})`)
          .join(" or ");
  const aims = typeof aim === "string" ? [aim] : Object.entries(aim ?? {}).map((part) => part.join(" "));
  const aimed = aims.length === 0 ? choices : `${choices} (aim: ${aims.join(", ")})`;
  return when === undefined ? aimed : `${aimed} when ${when}`;
}
