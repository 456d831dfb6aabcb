import type { Figures } from "../engine/api/definition.js";
import type { EntrySheet, Sheet } from "../fight/sheet.js";
import type { Declarations } from "../language/read/declarations.js";
import type { Field } from "../language/read/fields.js";
import type { Game } from "../language/tree/game.js";
import { timeText } from "../text/times.js";
import { exactPercent, shown } from "../text/wording.js";
import { copiesText } from "./cards.js";

// What `sheet` and the report show of an archetype and its moves.

/** Character creation shows its own. */
function figuresOf({ words }: Game, all: readonly Field[], record: EntrySheet): Figures {
  const fields = record.created ? all.filter(({ isHanded }) => !isHanded) : all;
  const one = ({ type }: Field, value: unknown): string | number => {
    if (type === "word" || type === "status") return words.spellings[value as number];
    if (type === "entry" || type === "archetype" || type === "move") return (value as EntrySheet).name;
    if (type === "time") return timeText(value as number);
    if (type === "percent") return exactPercent(value as number);
    return type === "flag" ? shown(value === 1) : type === "dice" ? String(value) : (value as number);
  };
  const figures = fields.map((field) => {
    const value = record[field.key];
    if (field.type === "deck") return [field.name, copiesText(value as string[])];
    if (field.type === "pattern")
      return [field.name, (value as string[][]).map((beat) => copiesText(beat, " or ")).join(", ")];
    return [field.name, Array.isArray(value) ? value.map((item) => one(field, item)).join(", ") : one(field, value)];
  });
  return Object.fromEntries(figures.filter(([, value]) => value !== ""));
}

export function sheetFigures(game: Game, declared: Declarations, sheet: Sheet): Figures {
  const derived = (sheet.created ? [] : declared.derived).flatMap(({ name }) => {
    const { key, type } = game.derived.find((each) => each.name === name) ?? {};
    if (key === undefined) return [];
    const value = sheet[key] as number;
    if (type === "word") return [[name, game.words.spellings[value]]];
    return [[name, type === "flag" ? shown(value === 1) : Number.isInteger(value) ? value : shown(value)]];
  });
  return { life: sheet.life, ...figuresOf(game, game.stats, sheet), ...Object.fromEntries(derived) };
}

/** A field that is as `plain` has it is left out, since most moves use few of them. */
export function moveFigures(game: Game, move: EntrySheet, plain: EntrySheet): Figures {
  const usual = figuresOf(
    game,
    game.moveFields.filter(({ type }) => type !== "entry"),
    plain,
  );
  return Object.fromEntries(
    Object.entries(figuresOf(game, game.moveFields, move)).filter(([name, value]) => value !== usual[name]),
  );
}
