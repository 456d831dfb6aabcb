import { type SheetView, sheetsOf } from "../../../results/sheets.js";
import { parseOverride } from "../../../scenario/compose/overrides.js";
import type { ScenarioSource } from "../../../scenario/read/source.js";
import { resolveScenario, type Scenario } from "../../../scenario/resolve.js";
import { InputError } from "../../../text/mistake.js";
import type { Control } from "../protocol.js";
import { numberIn, stepOf, stepped } from "../stepping.js";

interface SheetFigure {
  readonly label: string;
  readonly value: number;
}

/**
 * How far a value must move to double or wipe out what it feeds: 64 for a bonus of 0 to a life of 64. It is found by
 * trying a step. Where no sheet shows that, as for an item that nobody wears, a figure of the same name stands in.
 */
export function reachOf(control: Control, source: ScenarioSource, scenario: Scenario): number {
  const before = figuresOf(sheetsOf(scenario));
  const after = figuresOf(steppedSheets(control, source, 1) ?? steppedSheets(control, source, -1) ?? []);
  const own = numberIn(control.value);
  const reaches = [...after].flatMap(([key, { value }]) => {
    const was = before.get(key)?.value;
    // A sheet may list the value itself, which says nothing of its scale.
    return was && was !== value && was !== own ? stepOf(control) * Math.abs(was / (value - was)) : [];
  });
  if (reaches.length > 0) return reaches.reduce((least, reach) => Math.min(least, reach));
  const namesakes = [...before.values()].filter(({ label }) => control.path.endsWith(`.${label}`));
  const isAdded = control.kind !== "percent" && own === 0;
  return isAdded ? namesakes.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0) : 0;
}

/** Undefined if the step goes over a limit. */
function steppedSheets(control: Control, source: ScenarioSource, steps: number): SheetView[] | undefined {
  const value = stepped(control, control.value, steps);
  if (value === control.value) return undefined;
  try {
    return sheetsOf(resolveScenario(source, [parseOverride(`${control.path}=${value}`)]));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The figures of all archetypes and their moves that start with a number, as "11 Slick" does. */
function figuresOf(sheets: readonly SheetView[]): Map<string, SheetFigure> {
  const found = new Map<string, SheetFigure>();
  for (const sheet of sheets) {
    for (const { name, figures } of [sheet, ...sheet.moves]) {
      for (const [label, text] of Object.entries(figures)) {
        const value = Number.parseFloat(String(text));
        if (Number.isFinite(value)) found.set(JSON.stringify([sheet.name, name, label]), { label, value });
      }
    }
  }
  return found;
}
