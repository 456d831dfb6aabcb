import type { Creation } from "../engine/api/creation.js";
import type { Ruleset, Variable } from "../engine/api/definition.js";
import type { Game as Types } from "../engine/api/game.js";
import { KernelArena } from "../fight/host/arena.js";
import { type FighterView, ownVariables, readingsOf } from "../fight/host/view.js";
import { learningIn, type Open } from "../fight/learned/practice.js";
import type { MoveSheet, Sheet } from "../fight/sheet.js";
import { checkGame } from "../language/check/rules/game.js";
import { Declarations, type TakenKeys } from "../language/read/declarations.js";
import type { Part } from "../language/read/part.js";
import type { Game, TacticsVariable } from "../language/tree/game.js";
import { InputError, inReadingOrder, type Mistake } from "../text/mistake.js";
import { CARD_WORTH, decksOf, hasCardWorth, namesMoves } from "./cards.js";
import { schemasWith } from "./creation.js";
import { moveFigures, sheetFigures } from "./figures.js";
import { schemaOf } from "./shapes.js";
import { Sheets } from "./sheets.js";
import { statsRead } from "./stats-read.js";

const AMONG = {
  enemies: "enemies",
  allies: "allies",
  team: "allies",
  fallen: "fallen",
  everyone: "all",
  self: "self",
  bench: "allies",
} as const;
const MOVES = {
  type: "array",
  items: { type: "string", "x-table": "moves" },
  description: "Its moves, from the table of moves.",
};

const WORTH = {
  type: "boolean",
  description: "Also measures what each of its cards is worth, with five times the fights.",
};

export interface CompiledRules {
  readonly ruleset: Ruleset;
  readonly game: Game;
  readonly warnings: readonly Mistake[];
}

/** The formulas that the rules file itself gives as the values of fields. */
function checkDice({ everyField, basicMoves, moveFields }: Declarations, sheets: Sheets): void {
  const isDice = ({ type }: { type: string }): boolean => type === "dice";
  const written = [
    ...everyField.filter(isDice).map(({ part, default: given }) => ({ part, given })),
    ...basicMoves.flatMap(({ part, data }) =>
      moveFields.filter(isDice).map(({ name }) => ({ part, given: data[name] })),
    ),
  ];
  for (const { part, given } of written) if (given !== undefined) part.attempt(() => sheets.formula(String(given)));
}

/** For the notes of an expert, in which a word is its place in its list. */
function variablesOf(game: Game, variables: readonly TacticsVariable[]): Record<string, Variable<Types>> {
  const places = new Map(ownVariables(game).map((each, place) => [each, place]));
  const readers = variables.map((each): [string, Variable<Types>] => {
    const [{ name, type }, place] = [each, places.get(each) as number];
    const read = (fighter: unknown, other: unknown): number =>
      (fighter as FighterView).variable(place, other as FighterView);
    if (typeof type === "string")
      return [name, type === "flag" ? (fighter, other) => read(fighter, other) !== 0 : read];
    let words: readonly number[] | undefined;
    const placeOfWord = (fighter: unknown, other: unknown): number => {
      words ??= game.words.placesIn(type);
      return (words[read(fighter, other)] ?? 0) - 1;
    };
    return [name, placeOfWord];
  });
  return Object.fromEntries(readers);
}

function schemasOf(declared: Declarations, names: readonly string[]): Pick<Ruleset, "archetype" | "rules" | "tables"> {
  const { has, stats, settings, moveFields, basicMoves } = declared;
  const mustList = has.moves !== undefined && basicMoves.length === 0 && !stats.some(namesMoves);
  const moves = has.moves ? { moves: mustList ? { ...MOVES, minItems: 1 } : { ...MOVES, default: [] } } : {};
  const tables = [...declared.tables, ...(has.moves ? [["moves", moveFields] as const] : [])];
  return {
    archetype: schemaOf(
      stats,
      names,
      { ...moves, ...(hasCardWorth(declared) && { [CARD_WORTH]: WORTH }) },
      mustList ? ["moves"] : [],
    ),
    rules: schemaOf(settings, names),
    tables: Object.fromEntries(tables.map(([name, fields]) => [name, schemaOf(fields, names)])),
  };
}

/** Checks a rules file, and gives a ruleset that the kernel plays. Throws every mistake in one `InputError`. */
export function compileRules(root: Part, taken: TakenKeys, creation?: Creation): CompiledRules {
  const declared = new Declarations(root, taken);
  const { game, reads, warnings } = checkGame(declared);
  const sheets = new Sheets(declared, game, creation);
  const schemas = creation ? schemasWith(creation, declared, sheets.diceNames) : schemasOf(declared, sheets.diceNames);
  checkDice(declared, sheets);
  if (root.mistakes.length > 0) throw new InputError(inReadingOrder(root.mistakes));

  const { fighter, tactics, defense } = game.variables;
  const events = (hasAmount: boolean): string[] =>
    game.events.filter((each) => each.hasAmount === hasAmount).map(({ name }) => name);
  const types = ownVariables(game).flatMap(({ name, type }) =>
    type === "whole" || type === "flag" ? [] : [[name, type] as const],
  );
  const openArena: Open = (matchup, options) => new KernelArena(game, matchup, options);
  const ruleset: Ruleset = {
    apiVersion: 1,
    asymmetric: game.isAsymmetric,
    ...schemas,
    sheet: (data, context) => sheets.sheet(data as Record<string, unknown>, context),
    moves: (sheet) => (sheet as Sheet).moves,
    summons: (sheet) => (sheet as Sheet).summons,
    figures: (sheet) => ({
      ...creation?.figures((sheet as Sheet).created as never),
      ...sheetFigures(game, declared, sheet as Sheet),
    }),
    moveFigures(move) {
      const { created, name } = move as MoveSheet;
      const own = moveFigures(game, move as MoveSheet, sheets.plainMove());
      return { ...(created ? creation?.moveFigures(created as never) : creation?.basicFigures?.[name]), ...own };
    },
    build: creation?.build as Ruleset["build"],
    events: events(false),
    amounts: events(true),
    variables: variablesOf(game, fighter),
    variableTypes: Object.fromEntries(types),
    tactics: { variables: variablesOf(game, tactics) },
    aim: (move) => {
      const { among, each } = game.aims[(move as MoveSheet).aim];
      return { among: AMONG[among], each };
    },
    defense:
      game.reactions.length > 0
        ? { choices: game.reactions.map(({ name }) => name), variables: variablesOf(game, defense) }
        : undefined,
    compiled: {
      words: game.words,
      charts: declared.charts,
      resources: game.resources.flatMap(({ name, type }) => (type === "resource" ? name : [])),
      bookkeeping: game.bookkeeping,
      readings: readingsOf(game),
      statsRead: creation ? undefined : (archetype) => statsRead(declared, reads, archetype),
      decksOf: (archetype) => decksOf(game, archetype),
      map: game.map,
      hasClock: game.turns.clock !== undefined,
      basicMoves: game.basicMoves.map(({ name }) => name),
      statuses: game.statuses.map(({ name }) => name),
      hasBench: game.fighting !== undefined,
      openArena,
      ...learningIn(game, openArena),
    },
  };
  return { ruleset, game, warnings: inReadingOrder([...warnings]) };
}
