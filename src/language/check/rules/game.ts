import { LIMITS } from "../../../limits.js";
import type { Mistake } from "../../../text/mistake.js";
import { hint, ParseError, quoted } from "../../../text/wording.js";
import type { Declarations, Status as Declared } from "../../read/declarations.js";
import { BENCH } from "../../read/grammar.js";
import { countIn, isSet, type Part } from "../../read/part.js";
import { everyPart } from "../../read/syntax.js";
import type { Game, Resource, Status, Triggers, Turns } from "../../tree/game.js";
import { IF_HELD_NAMES, type Step } from "../../tree/steps.js";
import { apply, constant, fact, logic, SELF, TARGET, type Term } from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { ranking, type Scope } from "../expressions/values.js";
import { checkAim } from "./aims.js";
import { Checker } from "./checker.js";
import { checkClock } from "./clock.js";
import { type Context, checkBlock, Locals, OWN_MOVE, scopeOf } from "./frame.js";
import { checkMap } from "./map.js";
import { checkConditions, checkDefaultMove, checkMoves } from "./moves.js";
import { Names } from "./names.js";
import { checkPiles, checkPlays } from "./piles.js";
import { IDLE, type Reads, readOf } from "./reads.js";
import { Stats } from "./stats.js";
import { checkSteps, checkStepsInto } from "./steps/steps.js";
import { checkTriggers } from "./triggers.js";
import { defenderScope, formulaNames, tacticsVariables, writtenVariables } from "./variables.js";
import { checkWholeFile } from "./whole-file.js";

const COUNTDOWNS = ["turnEnd", "turnStart", "roundStart"] as const;
const OF_SELF = { self: SELF };
const MOST_TICKS = 1_000;

export interface CheckedGame {
  /** It is whole only if the file has no mistakes. */
  readonly game: Game;
  readonly reads: Reads;
  readonly warnings: readonly Mistake[];
}

/** Resolves every name of a rules file and checks every type. Mistakes are added to those of its root. */
export function checkGame(declared: Declarations): CheckedGame {
  const checker = new Checker(declared);
  const names = new Names(checker, (scopes) => new Stats(checker, scopes));
  const context: Context = {
    checker,
    names,
    steps: checkSteps,
    aims: [],
    phases: [],
    walks: [],
    delayed: [],
    shown: new Map(),
    events: new Map(listedEvents(declared).map((name, place) => [name, { place }])),
    procedures: new Map(),
    fractions: [],
  };
  const { has, root, stats, moveFields, settings, tables } = declared;
  const { derived, changing, life } = names.stats.checkAll();
  const resources = declared.resources.map((_, place) => checkResource(context, place));
  for (const rule of declared.aims) context.aims.push(checkAim(context, rule));
  const halt = logic("or", fact("out", SELF), fact("isTurnEnded", SELF));
  const steps = {
    turn: has.turn
      ? checkBlock(context, has.turn, { ...OF_SELF, halt, source: "turn" })
      : ({ kind: "act", self: SELF, phase: 0, leavesLoop: false } as const),
    rest: has.rest && checkBlock(context, has.rest, { ...OF_SELF, source: "rest" }),
    ...checkMoves(context),
  };
  const { ofStatuses, ...triggers } = checkTriggers(context);
  const clock = checkClock(context);
  const rules = {
    statuses: declared.statuses.map((status, i) => checkStatus(context, status, ofStatuses[i])),
    turns: { ...checkTurns(context), clock },
    piles: checkPiles(context),
    plays: checkPlays(context),
    pattern: declared.pattern?.key,
    fighting: checkBench(context),
    conditions: checkConditions(context),
    ...checkDefaultMove(context, clock),
    reactions: checkReactions(context),
    isAsymmetric: isSet(has.asymmetric),
    tellsItself: isOwn(has.replay),
    bookkeeping: listedBookkeeping(declared),
    listsVariables: has.variables !== undefined,
  };
  const ownVariables = has.variables && writtenVariables(context, has.variables);
  const map = checkMap(checker, scopeOf(context, OF_SELF, false));
  checkWholeFile(context);
  const readsTime = checker.verbs.has("time");
  // Taking these reads every field, and so must wait until the unused ones have been found.
  const ofScenario = checker.reads.into(IDLE, () => ({
    formulaNames: root.attempt(() => formulaNames(context, derived)) ?? new Map(),
    variables:
      (root.mistakes.length === 0 && root.attempt(() => tacticsVariables(context, ownVariables))) || NO_VARIABLES,
  }));
  const game: Game = {
    ...{
      words: checker.words,
      stats,
      moveFields,
      settings,
      tables,
      derived,
      changing,
      life,
      resources,
      lists: declared.lists,
      aims: context.aims,
    },
    ...steps,
    ...triggers,
    ...rules,
    ...ofScenario,
    map,
    readsTime,
    delayed: context.delayed,
    settlesPlaces: checker.verbs.has("settled place"),
    readsLifeLost: checker.verbs.has("lifeLost"),
    readsKiller: checker.verbs.has("killer"),
    makesCards: checker.verbs.has("made card"),
    passesCards: checker.verbs.has("passed card") || rules.piles.some(({ isShared }) => isShared),
    takesAverages: checker.outerAverages > 0 || checker.verbs.has("greedy"),
    isGreedy: checker.verbs.has("greedy"),
    shown: context.shown.size,
    events: [...context.events].map(([name, { hasAmount = false }]) => ({ name, hasAmount })),
  };
  return { game, reads: checker.reads, warnings: checker.warnings };
}

const NO_VARIABLES: Game["variables"] = { common: [], fighter: [], tactics: [], defense: [] };

function listedEvents({ has }: Declarations): string[] {
  return [...new Set(has.events?.items().flatMap((item) => item.attempt(() => item.word()) ?? []))];
}

function wholeIn({ checker }: Context, part: Part | undefined, scope: Scope): Term | undefined {
  return part?.attempt(() => checker.whole(part, scope));
}

function listedBookkeeping({ has, resources, lists, faulty, root }: Declarations): string[] {
  const known = [...resources.map(({ name }) => name), ...lists];
  const named = (typed: string): string => {
    const name = wordIn(known, typed);
    if (name !== undefined) return name;
    if (faulty.has(typed.toLowerCase())) throw root.reported();
    const advice = known.length > 0 ? hint(typed, known) : "declare it under resources or state";
    throw new ParseError(`there is no resource or part of the state ${quoted(typed)}; ${advice}`);
  };
  return [...new Set(has.bookkeeping?.items().flatMap((item) => item.attempt(() => named(item.word())) ?? []))];
}

function checkResource(context: Context, place: number): Resource {
  const { checker, names } = context;
  const resource = checker.declared.resources[place];
  const { name, type, has } = resource;
  const read = readOf("resource", name);
  if (has.cost) checker.reads.note(read);
  const cost = wholeIn(context, has.cost, scopeOf(context, OWN_MOVE, false));
  return checker.reads.into(read, () => {
    const [least = type === "whole" ? constant(-LIMITS.life) : undefined, most, start] = names.stats.boundsOf(resource);
    return {
      name,
      type,
      least,
      most,
      start,
      cost,
      eachTurn: wholeIn(context, has.eachTurn, scopeOf(context, OF_SELF)),
      perSecond: has.perSecond?.attempt(
        () => checker.number(has.perSecond as Part, scopeOf(context, OF_SELF, false)).term,
      ),
    };
  });
}

function isOwn(replay: Part | undefined): boolean {
  return replay?.attempt(() => replay.oneOf(["own"])) !== undefined;
}

function checkStatus(context: Context, { name, has, mostStacks }: Declared, triggers: Triggers): Status {
  const { immune, countdown } = has;
  const giving = scopeOf(context, { self: SELF, target: TARGET });
  const timeIn = (part: Part | undefined): Term | undefined =>
    context.checker.declared.turns.clock && part?.attempt(() => context.checker.time(part, giving));
  const every = timeIn(has.every);
  if (every?.kind === "number" && every.value <= 0) has.every?.reject("the time between ticks must be more than 0");
  if (has.amount && has.absorbs) has.amount.reject("absorbs is the status's amount already; leave one out");
  return {
    name,
    mostStacks,
    triggers,
    countdown: countdown?.attempt(() => countdown.oneOf(COUNTDOWNS)) ?? "turnEnd",
    ifHeld: has.ifHeld?.attempt(() => has.ifHeld?.oneOf(IF_HELD_NAMES)) ?? "refresh",
    losesTurn: isSet(has.losesTurn),
    isKeptWhenOut: isSet(has.keptWhenOut),
    tellsItself: isOwn(has.replay),
    absorbs: has.absorbs !== undefined,
    immune: immune?.attempt(() => context.checker.flag(immune, scopeOf(context, OF_SELF))),
    turns: wholeIn(context, has.turns, giving),
    lasts: timeIn(has.lasts),
    every,
    amount: wholeIn(context, has.absorbs ?? has.amount, giving),
  };
}

function checkTurns(context: Context): Turns {
  const { checker } = context;
  const { initiative, tieBreak, gauge, full, ticks, eachRound, chooseFirst } = checker.declared.turns;
  const frame = { ...OF_SELF, locals: new Locals(), onlyKeepsCount: true, source: "initiative" };
  const before: Step[] = [];
  if (checker.declared.turns.before) checkStepsInto(before, context, checker.declared.turns.before, frame, false);
  const rolled = initiative?.attempt(() => checker.number(initiative, scopeOf(context, frame)));
  const unrolled = scopeOf(context, OF_SELF, false);
  const speed = wholeIn(context, gauge, unrolled);
  const sizes = { full: countIn(full, LIMITS.life) ?? 1_000, ticks: countIn(ticks, MOST_TICKS) ?? 10 };
  return {
    initiative: rolled && { before, value: rolled.term, isWhole: rolled.isWhole },
    tieBreak: tieBreak?.attempt(() => ranking(checker.number(tieBreak, unrolled))),
    eachRound: isSet(chooseFirst) ? constant(true) : conditionOnSettings(context, eachRound),
    chooseFirst: isSet(chooseFirst),
    gauge: speed && { speed, ...sizes, line: gauge?.node.place.line ?? 0 },
  };
}

function checkBench({ checker, names }: Context): Term | undefined {
  const { bench } = checker.declared.has;
  const fighting = bench?.keys(BENCH).fighting;
  if (bench?.isMap !== false && !fighting)
    bench?.reject("say how many of a team fight at once, as in bench: { fighting: 1 }");
  return fighting?.attempt(() => apply("max", constant(1), checker.whole(fighting, names.scope(SELF, [], false))));
}

function conditionOnSettings({ checker, names }: Context, part: Part | undefined): Term {
  if (part === undefined || part.isFlag) return constant(isSet(part));
  const scope = names.scope(SELF, [], false);
  const condition = part.attempt(() => {
    const named = [...everyPart(part.expression())].filter((each) => each.kind === "name");
    if (named.length > 0 && !named.some(({ name }) => scope.knows(name.split(".")[0])))
      throw new ParseError("write true, false, or a condition on the settings, such as rules.reroll");
    return checker.flag(part, scope);
  });
  return condition ?? constant(false);
}

/** They are checked last, when all that is shown is known. */
function checkReactions(context: Context): Game["reactions"] {
  const { checker } = context;
  const scope = defenderScope(context);
  return checker.declared.reactions.map(({ name, has: { when, worth } }) => ({
    name,
    when: when?.attempt(() => checker.flag(when, scope)),
    worth: worth?.attempt(() => checker.worth(worth, scope, false)),
  }));
}
