import type { Aim, Ruleset, Variable } from "../engine/api/definition.js";
import type { Game as Types } from "../engine/api/game.js";
import { KernelArena } from "../fight/host/arena.js";
import { type FighterView, ownVariables } from "../fight/host/view.js";
import type { MoveSheet, Sheet } from "../fight/sheet.js";
import { checkGame } from "../language/check/rules/game.js";
import { Declarations, type TakenKeys } from "../language/read/declarations.js";
import { Part } from "../language/read/part.js";
import type { Game, TacticsVariable } from "../language/tree/game.js";
import { RULES_LIMITS } from "../limits.js";
import { InputError, inputError, inReadingOrder, type Mistake } from "../text/mistake.js";
import { grouped } from "../text/wording.js";
import { parseYaml } from "../text/yaml/parse-yaml.js";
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
} as const;
const MOVES = {
  type: "array",
  items: { type: "string", "x-table": "moves" },
  description: "Its moves, from the table of moves.",
};

export interface CompiledRules {
  readonly ruleset: Ruleset;
  readonly game: Game;
  readonly warnings: readonly Mistake[];
}

function rootOf(text: string, file: string): Part {
  const { characters } = RULES_LIMITS;
  if (text.length > characters)
    throw inputError(
      file,
      `${grouped(text.length)} characters is over the limit of ${grouped(characters)} for a rules file`,
    );
  const mistakes: Mistake[] = [];
  const root = new Part(parseYaml(text, file, mistakes), [], mistakes);
  if (root.isMap && !root.entries().some(([key]) => key === "ruleset" || key === "archetypes")) return root;
  throw inputError(
    file,
    `is ${root.isMap ? "a scenario, " : ""}not a rules file, which starts with "apiVersion: 1" and declares a game's stats and steps`,
  );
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

/** For an expert, to whom a word is its place in its list. */
function variablesOf(game: Game, variables: readonly TacticsVariable[]): Record<string, Variable<Types>> {
  const places = new Map(ownVariables(game).map((each, place) => [each, place]));
  const readers = variables.map((each): [string, Variable<Types>] => {
    const [{ name, type }, place] = [each, places.get(each) as number];
    const read = (fighter: unknown): number => (fighter as FighterView).variable(place);
    if (typeof type === "string") return [name, type === "flag" ? (fighter) => read(fighter) !== 0 : read];
    let words: readonly number[] | undefined;
    const placeOfWord = (fighter: unknown): number => {
      words ??= game.words.placesIn(type);
      return (words[read(fighter)] ?? 0) - 1;
    };
    return [name, placeOfWord];
  });
  return Object.fromEntries(readers);
}

/** Checks the text of a rules file, and gives a ruleset that the kernel plays. Throws every mistake in one `InputError`. */
export function compileRules(text: string, file: string, taken: TakenKeys): CompiledRules {
  const root = rootOf(text, file);
  const declared = new Declarations(root, taken);
  const { game, reads, warnings } = checkGame(declared);
  const sheets = new Sheets(declared, game);
  checkDice(declared, sheets);
  if (root.mistakes.length > 0) throw new InputError(inReadingOrder(root.mistakes));

  const { common, fighter, defense } = game.variables;
  const { diceNames } = sheets;
  const hasMoves = declared.has.moves !== undefined;
  const mustList = hasMoves && declared.basicMoves.length === 0;
  const moves = hasMoves ? { moves: mustList ? { ...MOVES, minItems: 1 } : { ...MOVES, default: [] } } : {};
  const tables = [...game.tables, ...(hasMoves ? [["moves", game.moveFields] as const] : [])];
  const events = (hasAmount: boolean): string[] =>
    game.events.filter((each) => each.hasAmount === hasAmount).map(({ name }) => name);
  const types = [...fighter, ...defense].flatMap(({ name, type }) =>
    type === "whole" || type === "flag" ? [] : [[name, type] as const],
  );
  const ruleset: Ruleset = {
    apiVersion: 1,
    asymmetric: game.isAsymmetric,
    archetype: schemaOf(game.stats, diceNames, moves, mustList ? ["moves"] : []),
    rules: schemaOf(game.settings, diceNames),
    tables: Object.fromEntries(tables.map(([name, fields]) => [name, schemaOf(fields, diceNames)])),
    sheet: (data, context) => sheets.sheet(data as Record<string, unknown>, context),
    moves: (sheet) => (sheet as Sheet).moves,
    summons: (sheet) => (sheet as Sheet).summons,
    figures: (sheet) => sheetFigures(game, declared, sheet as Sheet),
    moveFigures: (move) => moveFigures(game, move as MoveSheet, sheets.plainMove()),
    events: events(false),
    amounts: events(true),
    variables: variablesOf(game, fighter),
    variableTypes: Object.fromEntries(types),
    aim(move): Aim {
      const { among, each } = game.aims[(move as MoveSheet).aim];
      return { among: AMONG[among], each };
    },
    defense:
      game.reactions.length > 0
        ? { choices: [...game.reactions.map(({ name }) => name), "none"], variables: variablesOf(game, defense) }
        : undefined,
    compiled: {
      words: game.words,
      charts: declared.charts,
      readings: new Map([...defense, ...common, ...fighter].map(({ name, reading }) => [name, reading])),
      statsRead: (archetype) => statsRead(declared, reads, archetype),
      openArena: (matchup, options) => new KernelArena(game, matchup, options),
    },
  };
  return { ruleset, game, warnings: inReadingOrder([...warnings]) };
}
