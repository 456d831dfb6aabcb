import {
  block,
  cases,
  declare,
  ending,
  holding,
  int,
  NOTHING,
  not,
  operation,
  real,
  variable,
  when,
} from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import { PARTS_OF_RANK } from "../../language/check/expressions/values.js";
import type { Trigger } from "../../language/read/grammar.js";
import type { Game, Status } from "../../language/tree/game.js";
import type { Step } from "../../language/tree/steps.js";
import { DAMAGE, HELD, MOVE, SELF, TARGET, type Term, type Variable } from "../../language/tree/terms.js";
import { everyNode } from "../../language/tree/walk.js";
import { LIMITS } from "../../limits.js";
import { GRID, LASTING, LATEST_CARDS, THROUGH, TRIGGER } from "../codes.js";
import type { Rules } from "../kernel/rules.js";
import { pileRules } from "./cards.js";
import { clockRules } from "./clock.js";
import { harmfulOf } from "./harmful.js";
import { countOf, inputsOf, plainPlayerOf, sightRules } from "./inputs.js";
import { run } from "./lifted.js";
import { mapRules } from "./map.js";
import { moveRules, namedBytes } from "./moves.js";
import { asInt, sized } from "./numbers.js";
import { paceOf } from "./pace.js";
import type { Steps } from "./steps.js";

/** What may change just because time passes. */
const PASSING = ["now", "round", "resource", "timeLeft", "castLeft", "cooldownLeft"];

// The game as the kernel knows it. kernel/rules.ts says what each of these is.

/** For each routine: what its parameters are to the rules, and its body. They are lowered in this order. */
export type Definitions = Readonly<
  Record<string, readonly [roles: readonly (Variable | undefined)[], body: (steps: Steps, ...given: Node[]) => Node]>
>;

export type Numbers = { [Name in keyof Rules as Rules[Name] extends number | boolean ? Name : never]: Rules[Name] };

const TRIGGERS = Object.keys(TRIGGER) as (Trigger | "absorbs")[];

function statusHas(trigger: Trigger | "absorbs", status: Status): boolean {
  return trigger === "absorbs" ? status.absorbs : status.triggers[trigger] !== undefined;
}

export function numbersOf(game: Game): Numbers {
  const { statuses, turns } = game;
  const { isSteady, readsGauge } = paceOf(turns.gauge?.speed);
  const [{ clock }, regains] = [turns, game.resources.some(({ perSecond }) => perSecond)];
  const withEnd = statuses.filter((status) => statusHas("onEnd", status));
  return {
    statuses: statuses.length,
    ended: withEnd.length > 0 ? statuses.length : 0,
    resources: game.resources.length,
    trueResources: game.resources.filter(({ type }) => type === "resource").length,
    lists: game.lists.length,
    piles: game.piles.length,
    hasCards:
      game.piles.length > 0 ||
      [...game.stats, ...game.moveFields].some(({ type }) => type === "move" || type === "pattern"),
    latestCards: game.piles.length > 0 ? LATEST_CARDS : 0,
    hasPatterns: game.pattern !== undefined,
    passing: game.piles.length > 0 ? game.basicMoves.length : 0,
    phaseOfPlans: game.plays.findIndex(({ from }) => from) + 1,
    hasBench: game.fighting !== undefined,
    aimOfBench: Math.max(
      0,
      game.aims.findIndex(({ name }) => name === "bench"),
    ),
    hasMap: game.map !== undefined,
    hasBars: game.map?.bars !== undefined,
    grid: GRID[game.map?.grid ?? "squares"],
    through: THROUGH[game.map?.through ?? "allies"],
    terrains: game.map?.terrains.length ?? 0,
    readsLifeLost: game.readsLifeLost,
    readsKiller: game.readsKiller,
    aims: game.aims.length,
    takesAverages: game.takesAverages,
    harmsAfterAction: game.isGreedy && harmfulOf(game).harmsAfterAction,
    weighsReactions: game.reactions.some(({ worth }) => worth !== undefined),
    isPlugin: false,
    reactions: game.reactions.length,
    shown: game.shown,
    events: game.events.length,
    isAsymmetric: game.isAsymmetric,
    settlesPlaces: game.settlesPlaces,
    choosesFirst: turns.chooseFirst,
    hasGauge: turns.gauge !== undefined,
    fullGauge: turns.gauge?.full ?? 1,
    ticks: turns.gauge?.ticks ?? 1,
    isSpeedSteady: isSteady,
    speedReadsGauge: readsGauge,
    hasClock: clock !== undefined,
    clocks: clock ? 1 : 0,
    timers: clock ? statuses.length : 0,
    regaining: regains ? game.resources.length : 0,
    fallsTogether: clock?.fallsTogether ?? false,
    retargets: clock?.retargets ?? false,
    timesWalks: clock?.stride !== undefined,
    readsTime: game.readsTime,
    regainsUnevenly: everyNode(game.resources.map(({ perSecond }) => perSecond)).some(
      (node) => node.kind === "fact" && PASSING.includes(node.fact),
    ),
    marksRounds:
      game.triggers.roundStart !== undefined ||
      statuses.some((status) => status.countdown === "roundStart" || statusHas("roundStart", status)),
    hasDelayed: game.delayed.length > 0,
    lineOfTurns: (turns.gauge ?? clock)?.line ?? 0,
    hasRest: game.rest !== undefined,
    hasPhases: game.conditions.some(({ phase }) => phase !== undefined),
    judgesTargets: game.conditions.some(({ readsTarget }) => readsTarget),
    weighsMoves: game.worth !== undefined && plainPlayerOf(game) !== "first",
    learnsDefault: game.learnsDefault,
    mayTryMoves: inputsOf(game).mayTryMoves,
    fighterInputs: countOf(inputsOf(game).ofFighter),
    momentInputs: countOf(inputsOf(game).ofMoment),
    namedBytes: namedBytes(game),
    endsAtRoundStart: withEnd.some(({ countdown }) => countdown === "roundStart"),
    mayAnswerHit: game.tooMuchDamage.beforeBeingHit !== undefined || withEnd.some(({ absorbs }) => absorbs),
  };
}

export function definitionsOf(game: Game): Definitions {
  return {
    ...turnRules(game),
    ...moveRules(game),
    ...pileRules(game),
    ...mapRules(game),
    ...clockRules(game),
    ...statusRules(game),
    ...triggerRules(game),
    ...sightRules(game),
  };
}

function oneOf(
  steps: Steps,
  type: "int" | "real",
  which: Node,
  terms: readonly (Term | undefined)[],
  otherwise: number,
): Node {
  return steps.lowering.oneOf(type, which, terms, (term) => (term ? steps.node(term) : int(otherwise)));
}

function turnRules({
  turns: { initiative, tieBreak, gauge, eachRound },
  isAsymmetric,
  events,
  resources,
  reactions,
  turn,
  rest,
  fighting,
}: Game): Definitions {
  return {
    initiative: [
      [SELF],
      (steps, self) => {
        if (initiative === undefined) return isAsymmetric ? run("isOnSideA", self) : int(0);
        const told = (value: Node): Node =>
          ending(
            steps.lowering.tell("initiative", () => [self, value]),
            initiative.isWhole ? value : run("inParts", value, real(PARTS_OF_RANK)),
          );
        return steps.before(initiative.before, () => holding(steps.node(initiative.value), told));
      },
    ],
    ordersEachRound: [[SELF], (steps) => steps.node(eachRound)],
    hasAmount: [
      [],
      (_, event) =>
        cases(
          "int",
          event,
          events.map(({ hasAmount }) => int(hasAmount)),
        ),
    ],
    leftOf: [[], (_, resource, self) => run("resourceOf", resource, self)],
    placesInFight: [[SELF], (steps) => steps.node(fighting)],
    tieBreak: [[SELF], (steps) => steps.node(tieBreak)],
    speed: [[SELF], (steps) => operation("max", int(0), steps.node(gauge?.speed))],
    gainEachTurn: [
      [SELF],
      (steps, self) => {
        const gains = resources.flatMap(({ eachTurn }, i) =>
          eachTurn ? { i, held: variable("int"), gain: steps.node(eachTurn) } : [],
        );
        return block([
          ...gains.map(({ held, gain }) => declare(held, gain)),
          ...gains.map(({ i, held }) => run("gainResource", int(i), self, held)),
        ]);
      },
    ],
    turn: [[SELF], (steps) => steps.inner(turn)],
    rest: [[SELF], (steps) => (rest ? steps.inner(rest) : NOTHING)],
    allowsReaction: [
      [undefined, SELF, TARGET],
      (steps, which) =>
        oneOf(
          steps,
          "int",
          which,
          reactions.map(({ when: test }) => test),
          1,
        ),
    ],
    worthOfReaction: [
      [undefined, SELF, TARGET],
      (steps, which) =>
        oneOf(
          steps,
          "real",
          which,
          reactions.map(({ worth }) => worth),
          0,
        ),
    ],
  };
}

function statusRules({ statuses, turns }: Game): Definitions {
  const pace = paceOf(turns.gauge?.speed);
  const fixed = (pick: (status: Status, place: number) => number | boolean): Definitions[string] => [
    [],
    (_, status) =>
      cases(
        "int",
        status,
        statuses.map((each, place) => int(pick(each, place))),
      ),
  ];
  const workedOut = (pick: (status: Status) => Term | undefined, otherwise: number): Definitions[string] => [
    [undefined, SELF, TARGET],
    (steps, status) => oneOf(steps, "int", status, statuses.map(pick), otherwise),
  ];
  return {
    changesSpeed: fixed((_, place) => pace.statuses.has(place)),
    mostStacks: fixed(({ mostStacks }) => mostStacks),
    countdown: fixed(({ countdown }) => TRIGGER[countdown]),
    losesTurn: fixed(({ losesTurn }) => losesTurn),
    isKeptWhenOut: fixed(({ isKeptWhenOut }) => isKeptWhenOut),
    hasSteps: fixed(({ triggers }) => Object.keys(triggers).length > 0),
    isImmune: workedOut(({ immune }) => immune, 0),
    turnsOf: workedOut((status) => status.turns, LASTING),
    amountOf: workedOut(({ amount }) => amount, 0),
  };
}

function triggerRules({ statuses, triggers, tooMuchDamage }: Game): Definitions {
  const byTrigger = (trigger: Node, each: (name: Trigger) => Node): Node =>
    cases(
      "int",
      trigger,
      TRIGGERS.map((name) => each(name as Trigger)),
    );
  const anyStatusHas = (name: Trigger): boolean => statuses.some((status) => statusHas(name, status));
  const withDamage = (steps: Steps, step: Step | undefined, damage: Node): Node => {
    if (step === undefined) return damage;
    return ending(steps.lowering.declare(DAMAGE, sized(damage)), steps.inner(step), steps.node(DAMAGE));
  };
  return {
    statusHas: [
      [],
      (_, trigger, status) =>
        byTrigger(trigger, (name) =>
          cases(
            "int",
            status,
            statuses.map((each) => int(statusHas(name, each))),
          ),
        ),
    ],
    anyStatusHas: [[], (_, trigger) => byTrigger(trigger, (name) => int(anyStatusHas(name)))],
    has: [[], (_, trigger) => byTrigger(trigger, (name) => int(anyStatusHas(name) || triggers[name] !== undefined))],
    once: [[], () => NOTHING],
    waits: [
      [],
      (_, trigger) =>
        byTrigger(trigger, (name) => {
          const steps = triggers[name];
          return int(steps?.kind === "passes" ? steps.steps.length - 1 : 0);
        }),
    ],
    statusSteps: [
      [undefined, undefined, SELF, TARGET, MOVE, undefined, HELD],
      (steps, trigger, status, ...[, , , damage]) =>
        steps.lowering.oneOf("real", trigger, TRIGGERS as Trigger[], (name) =>
          anyStatusHas(name)
            ? steps.lowering.oneOf("real", status, statuses, (each) => withDamage(steps, each.triggers[name], damage))
            : damage,
        ),
    ],
    generalSteps: [
      [undefined, SELF, TARGET, MOVE],
      (steps, trigger, ...[, , , damage]) =>
        steps.lowering.oneOf("real", trigger, TRIGGERS as Trigger[], (name) =>
          withDamage(steps, triggers[name], damage),
        ),
    ],
    checkedDamage: [
      [],
      ({ lowering }, trigger, damage) =>
        byTrigger(trigger, (name) => {
          const failure = tooMuchDamage[name];
          const check = failure
            ? when(not(operation("<=", damage, real(LIMITS.damage))), lowering.fail(failure, damage))
            : NOTHING;
          return ending(check, operation("max", int(0), asInt(damage)));
        }),
    ],
  };
}
