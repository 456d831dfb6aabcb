import { block, call, cases, either, ending, int, NOTHING, operation, when } from "../../compiler/build.js";
import type { Node, Type } from "../../compiler/form.js";
import type { Ruleset } from "../../engine/api/definition.js";
import { COMMON_VARIABLES } from "../../language/check/rules/variables.js";
import type { Game, TacticsVariable } from "../../language/tree/game.js";
import { list } from "../../language/tree/steps.js";
import { constant, SELF, TARGET } from "../../language/tree/terms.js";
import { Words } from "../../language/tree/words.js";
import { TRIGGER } from "../codes.js";
import { field, run } from "../lower/lifted.js";
import type { Playable } from "../lower/program.js";
import type { Definitions } from "../lower/rules.js";
import { AIM_BITS, AIM_SHAPES } from "./aims.js";
import { type Calls, callsOf, nameOfVariable } from "./calls.js";

// To the kernel a plug-in is a game that has no rules of its own, and calls out wherever it would follow one.

const FULL_GAUGE = 1000;
const TICKS = 10;

export interface PluginGame extends Playable {
  readonly calls: Calls;
}

export function gameOfPlugin(ruleset: Ruleset): PluginGame {
  const { tactics, defense, gauge } = ruleset;
  const game = emptyGameOf(ruleset);
  const calls = callsOf(ruleset, game.words);
  const numbers = {
    isPlugin: true,
    aims: AIM_SHAPES,
    hasRest: ruleset.rest !== undefined,
    judgesTargets: tactics?.legal !== undefined,
    weighsMoves: tactics?.worth !== undefined,
    mayTryMoves: false,
    reactions: defense?.choices.length ?? 0,
    weighsReactions: defense?.worth !== undefined,
    hasGauge: gauge !== undefined,
    fullGauge: gauge?.full ?? FULL_GAUGE,
    ticks: gauge?.ticks ?? TICKS,
    isSpeedSteady: gauge?.steady === true,
    speedReadsGauge: gauge?.steady !== true,
  };
  return {
    ...game,
    calls,
    standIns: { numbers, definitions: definitionsOf(ruleset), imports: calls.imports },
  };
}

function emptyGameOf({
  asymmetric = false,
  events = [],
  amounts = [],
  resources = {},
  variableTypes = {},
  ...ruleset
}: Ruleset): Game {
  const variables = (whose: keyof Game["variables"], all: object = {}): TacticsVariable[] =>
    Object.keys(all).map((name) => ({
      name,
      type: (Object.hasOwn(variableTypes, name) && variableTypes[name]) || "whole",
      reading: { term: { kind: "given", routine: `plugin.${nameOfVariable(whose, name)}`, parts: [SELF, TARGET] } },
    }));
  return {
    ...{ stats: [], moveFields: [], settings: [], tables: new Map(), derived: [], changing: [], lists: [] },
    ...{ statuses: [], aims: [], conditions: [], basicMoves: [], reactions: [], formulaNames: new Map() },
    ...{
      turn: list(),
      beforeAction: [],
      action: { step: list() },
      afterAction: list(),
      triggers: {},
      tooMuchDamage: {},
    },
    ...{ settlesPlaces: false, takesAverages: false, isGreedy: false, tellsItself: true, shown: 0 },
    ...{ piles: [], plays: [], makesCards: false, passesCards: false, readsLifeLost: false, readsKiller: false },
    ...{ readsTime: false, delayed: [] },
    words: new Words(),
    isAsymmetric: asymmetric,
    life: constant(1),
    learnsDefault: false,
    listsVariables: true,
    turns: { eachRound: constant(ruleset.order?.eachRound === true), chooseFirst: false },
    bookkeeping: [],
    resources: Object.keys(resources).map((name) => ({ name, type: "resource" })),
    events: [
      ...events.map((name) => ({ name, hasAmount: false })),
      ...amounts.map((name) => ({ name, hasAmount: true })),
    ],
    variables: {
      common: COMMON_VARIABLES,
      fighter: variables("fighter", ruleset.variables),
      tactics: variables("tactics", ruleset.tactics?.variables),
      defense: variables("defense", ruleset.defense?.variables),
    },
  };
}

function definitionsOf({ tactics, defense, order, gauge, downTurn, goesOut, roundStart }: Ruleset): Definitions {
  const ask = (type: Type, name: keyof Calls["imports"], ...given: Node[]): Node => call(type, `plugin.${name}`, given);
  const who = (fighter: Node): Node => field("Fighter.number", fighter);
  const slot = (move: Node): Node => field("Move.slot", move);
  const is = (trigger: Node, name: keyof typeof TRIGGER): Node => operation("==", trigger, int(TRIGGER[name]));
  const has = (aim: Node, bit: number): Node => operation("!=", operation("&", aim, int(bit)), int(0));
  const ofAim = (type: Type, name: "allows" | "priority" | "preference", [, it, self, move]: Node[]): Node =>
    ask(type, name, who(it), who(self), either(move, slot(move), int(-1)));
  /** A turn in JavaScript counts no steps, and a timer watches it. */
  const turn = (name: "turn" | "downTurn", self: Node): Node =>
    block([run("allowSteps"), ask("void", name, who(self))]);

  const bodies: Record<string, ((...given: Node[]) => Node) | false | undefined> = {
    turn: (self) => turn("turn", self),
    rest: (self) => ask("void", "rest", who(self)),
    leftOf: (resource, self) => ask("real", "leftOf", resource, who(self)),
    once: (trigger) =>
      block(
        (["fightStart", "roundStart", "fightEnd"] as const)
          .filter((name) => name !== "roundStart" || roundStart)
          .map((name) => when(is(trigger, name), ask("void", name))),
      ),
    has: (trigger) =>
      cases(
        "int",
        trigger,
        Object.keys(TRIGGER).map((name) =>
          int(Boolean(name === "downTurn" ? downTurn : name === "onGoingOut" && goesOut)),
        ),
      ),
    generalSteps: (trigger, self, _target, _move, damage) =>
      ending(
        downTurn ? when(is(trigger, "downTurn"), turn("downTurn", self)) : NOTHING,
        goesOut ? when(is(trigger, "onGoingOut"), ask("void", "goesOut", who(self))) : NOTHING,
        damage,
      ),

    initiative: order && ((self) => ask("real", "initiative", who(self))),
    tieBreak: order?.tieBreak && ((self) => ask("real", "tieBreak", who(self))),
    ordersEachRound: typeof order?.eachRound === "function" && (() => ask("int", "eachRound")),
    speed: gauge && ((self) => ask("real", "speed", who(self))),

    allowsMove: tactics?.ready && ((move, self) => ask("int", "ready", slot(move), who(self))),
    allowsTarget: tactics?.legal && ((move, self, target) => ask("int", "legal", slot(move), who(self), who(target))),
    worth: tactics?.worth && ((move, self, target) => ask("real", "worth", slot(move), who(self), who(target))),
    allowsReaction: (reaction, self, target) =>
      defense?.ready || defense?.legal ? ask("int", "allowsDefense", reaction, who(self), who(target)) : int(1),
    worthOfReaction:
      defense?.worth && ((reaction, self, target) => ask("real", "worthOfDefense", reaction, who(self), who(target))),

    among: (aim) => operation("&", aim, int(AIM_BITS.group)),
    reachesEach: (aim) => has(aim, AIM_BITS.each),
    hasWhere: (aim) => has(aim, AIM_BITS.allows),
    hasPriority: (aim) => has(aim, AIM_BITS.priority),
    hasPreference: (aim) => has(aim, AIM_BITS.preference),
    aimAllows: (...given) => either(has(given[0], AIM_BITS.allows), ofAim("int", "allows", given), int(1)),
    priority: (...given) => ofAim("real", "priority", given),
    preference: (...given) => ofAim("real", "preference", given),
  };
  const given = Object.entries(bodies).flatMap(([name, body]): [string, Definitions[string]][] =>
    body ? [[name, [[], (_, ...parts) => body(...parts)]]] : [],
  );
  return Object.fromEntries(given);
}
