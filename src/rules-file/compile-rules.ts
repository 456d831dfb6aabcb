import type { Aim, Ruleset, SheetContext, Summon, Variable } from "../engine/api/definition.js";
import type { Game, MoveSheet } from "../engine/api/game.js";
import { type Copy, Program } from "../engine/expression/program.js";
import { RULES_LIMITS } from "../limits.js";
import { InputError, inputError, inReadingOrder, type Mistake } from "../text/mistake.js";
import { grouped } from "../text/wording.js";
import { parseYaml } from "../text/yaml/parse-yaml.js";
import { DefaultMove } from "./default-move.js";
import { Declarations, type TakenKeys } from "./read/declarations.js";
import { countIn, isSet, Part } from "./read/part.js";
import type { Stage } from "./rehearsal.js";
import { Sheets } from "./sheets.js";
import { StatsRead } from "./stats-read.js";
import { checkRules, checkUnused } from "./write/checks.js";
import type { Context } from "./write/frame.js";
import { writeHooks } from "./write/hooks.js";
import { legalRoutine, readyRoutine } from "./write/legality.js";
import { aimRoutine, performRoutine, worthRoutine } from "./write/moves.js";
import { Names } from "./write/names.js";
import { statusesBehindSpeed } from "./write/pace.js";
import { Stats } from "./write/stats.js";
import { defenseRoutines } from "./write/steps/reactions.js";
import { writeSteps } from "./write/steps/steps.js";
import { Variables } from "./write/variables.js";
import { type Compiled, Writer } from "./write/writer.js";

type Need<Member extends keyof Ruleset> = NonNullable<Ruleset[Member]>;

/** The functions that the generated code gives. */
type Code = Pick<Ruleset, "turn" | "goesOut" | "fightStart" | "roundStart" | "downTurn" | "rest"> &
  Need<"tactics"> &
  Need<"order"> &
  Need<"gauge"> &
  Pick<Stage, "perform"> & {
    fill(sheet: Compiled): void;
    aim(move: unknown): Aim;
    defenseLegal: Need<"defense">["legal"];
    defenseWorth: Need<"defense">["worth"];
    ofFighters: Variable<Game>[];
    ofDefense: Variable<Game>[];
  };

/** A ruleset, and the JavaScript that it runs. */
export interface CompiledRules {
  readonly ruleset: Ruleset;
  readonly warnings: readonly Mistake[];
  source(): string;
}

/** Turns the text of a rules file into an ordinary ruleset. Throws every mistake in it in one `InputError`. */
export function compileRules(text: string, file: string, taken: TakenKeys): CompiledRules {
  const { characters, parts } = RULES_LIMITS;
  if (text.length > characters)
    throw inputError(
      file,
      `${grouped(text.length)} characters is over the limit of ${grouped(characters)} for a rules file`,
    );
  const mistakes: Mistake[] = [];
  const root = new Part(parseYaml(text, file, mistakes), [], mistakes);
  if (!root.isMap || root.entries().some(([key]) => key === "ruleset" || key === "archetypes"))
    throw inputError(
      file,
      `is ${root.isMap ? "a scenario, " : ""}not a rules file, which starts with "apiVersion: 1" and declares a game's stats and steps`,
    );

  const program = new Program(parts);
  const writer = new Writer(new Declarations(root, program, taken), program);
  const names = new Names(writer);
  names.stats = new Stats(writer, names);
  const context: Context = {
    writer,
    names,
    steps: writeSteps,
    pacing: statusesBehindSpeed(writer.declared),
    aims: new Map(),
    phases: [],
    shown: new Map(),
  };
  const copies = new Map<Copy, Code>();
  let result = "";
  const copy = (which: Copy): Code =>
    copies.get(which) ?? (copies.set(which, program.build(result, which)).get(which) as Code);

  const { declared } = writer;
  const { defaultMove } = declared.has;
  const isFormula = defaultMove !== undefined && !/^(?:first|best)$/i.test(defaultMove.text ?? "");
  const functions: Record<string, string | undefined> = {
    fill: names.stats.writeSheet(),
    ...writeHooks(
      context,
      program.constant(() => copy("telling")),
    ),
    perform: program.define("self, aimed, move, fight", () =>
      // A rehearsal that failed left the depth as it was.
      program.add(`depth = 0; ${performRoutine(context)}(self, aimed, move, fight);`),
    ),
    aim: aimRoutine(context),
    ready: readyRoutine(context),
  };
  writer.writePending();
  checkUnused(context);
  functions.legal = legalRoutine(context);
  functions.worth = isFormula ? worthRoutine(context, defaultMove) : undefined;
  const defense = declared.reactions.length > 0 ? defenseRoutines(context) : undefined;
  writer.writePending(true);
  const sheets = new Sheets(context);
  checkRules(context, sheets);
  const gauge = { full: countIn(declared.turns.full, 1e9), ticks: countIn(declared.turns.ticks, 1_000) };
  const [asymmetric, eachRound] = [
    isSet(declared.has.asymmetric),
    isSet(declared.turns.eachRound) || isSet(declared.turns.chooseFirst),
  ];
  const variables = new Variables(context);
  const [ofFighters = [], ofDefense = []] =
    (mistakes.length === 0 && root.attempt(() => [variables.ofFighters(), defense && variables.ofDefense()])) || [];
  if (mistakes.length > 0) throw new InputError(inReadingOrder(mistakes));

  const list = (named: [string, string][]): string => `[${named.map(([, name]) => name)}]`;
  const given = {
    ...functions,
    defenseLegal: defense?.legal,
    defenseWorth: defense?.worth,
    ofFighters: list(ofFighters),
    ofDefense: list(ofDefense),
  };
  result = `{ ${Object.entries(given).map(([name, code]) => `${name}: ${code}`)} }`;
  const code = copy("playing");
  const byName = (named: [string, string][], read: Variable<Game>[]) =>
    Object.fromEntries(named.map(([name], i) => [name, read[i]]));

  const statuses = declared.statuses.map(({ key }) => writer.stateKey(`${key} turns`));
  const state = (sheet: unknown): Compiled =>
    Object.fromEntries([...writer.state].map(([key, start]) => [key, start(sheet as Compiled)]));
  const { aim } = code;
  const stage: Stage = { state, statuses, perform: (...args) => copy("rehearsing").perform(...args) };
  const losesTurn = declared.statuses.map(({ has }) => isSet(has.losesTurn));
  const isFirst = defaultMove?.text?.toLowerCase() === "first";
  const worth = code.worth ?? (isFirst ? undefined : new DefaultMove(stage, losesTurn, aim).worth);

  const moves = {
    type: "array",
    items: { type: "string", "x-table": "moves" },
    description: "Its moves, from the table of moves.",
  };
  const mustList = declared.has.moves && declared.basicMoves.length === 0;
  const tables = [...declared.tables, ...(declared.has.moves ? [["moves", declared.moveFields] as const] : [])];
  const variableOf = byName(ofFighters, code.ofFighters);
  let statsRead: StatsRead | undefined;
  const ruleset: Ruleset = {
    apiVersion: 1,
    asymmetric,
    archetype: sheets.schemaOf(
      declared.stats,
      declared.has.moves && { moves: mustList ? { ...moves, minItems: 1 } : { ...moves, default: [] } },
      mustList ? ["moves"] : [],
    ),
    rules: sheets.schemaOf(declared.settings),
    tables: Object.fromEntries(tables.map(([name, fields]) => [name, sheets.schemaOf(fields)])),
    sheet: (data, more: SheetContext) => sheets.sheet(data as Compiled, more, code.fill) as { life: number },
    moves: (sheet) => (sheet as Compiled).moves as MoveSheet[],
    summons: (sheet) => (sheet as Compiled).summons as Summon[],
    state,
    figures: (sheet) => sheets.figures(sheet as Compiled),
    moveFigures: (move) => sheets.moveFigures(move),
    events: [...writer.events],
    amounts: [...writer.amounts],
    variables: variableOf,
    variableTypes: Object.fromEntries(variables.types),
    charts: Object.fromEntries(declared.charts),
    statsRead: (archetype) => {
      statsRead ??= new StatsRead(declared);
      return statsRead.of(archetype);
    },
    resources: Object.fromEntries(declared.resources.map(({ name }) => [name, variableOf[name] as () => number])),
    aim,
    tactics: { ready: code.ready, legal: code.legal, worth },
    defense: defense && {
      choices: [...declared.reactions.map(({ name }) => name), "none"],
      variables: byName(ofDefense, code.ofDefense),
      legal: code.defenseLegal,
      worth: code.defenseWorth,
    },
    gauge: code.speed && { ...gauge, speed: code.speed, steady: context.pacing !== undefined },
    order:
      code.initiative || eachRound
        ? {
            initiative: code.initiative ?? (asymmetric ? (fighter) => +(fighter.side === "a") : () => 0),
            tieBreak: code.tieBreak,
            eachRound,
          }
        : undefined,
    fightStart: code.fightStart,
    roundStart: code.roundStart,
    turn: code.turn,
    downTurn: code.downTurn,
    goesOut: code.goesOut,
    rest: code.rest,
    drawsRestOrder: true,
  };
  return { ruleset, warnings: inReadingOrder(writer.warnings), source: () => program.source(result) };
}
