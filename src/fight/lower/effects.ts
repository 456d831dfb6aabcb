import {
  block,
  cases,
  declare,
  either,
  holding,
  int,
  NOTHING,
  not,
  operation,
  variable,
  when,
} from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import { forEach, lengthOf } from "../../compiler/layout.js";
import type { Game } from "../../language/tree/game.js";
import type { Effect, Statuses } from "../../language/tree/steps.js";
import { fact, type Term } from "../../language/tree/terms.js";
import { onceEach } from "../../once-each.js";
import { IF_HELD, NOT_GIVEN } from "../codes.js";
import { lowerCardEffect } from "./cards.js";
import { lowerPutOff } from "./clock.js";
import { field, run } from "./lifted.js";
import { lowerMapEffect } from "./map.js";
import type { Steps } from "./steps.js";

type EffectOf<Kind> = Extract<Effect, { kind: Kind }>;

/** What an effect counts for, besides its terms and what it sets off. */
const STEPS_OF_EFFECT = 8;

const SHIFTS = { gauge: "shiftGauge", cooldowns: "shiftCooldowns", uses: "shiftUses" } as const;
const RESTORES = { cooldowns: "restoreCooldowns", uses: "restoreUses" } as const;

/** For each word, its place among the statuses from 1, or 0. */
const statusesByWord = onceEach(({ words, statuses }: Game) => words.placesIn(statuses.map(({ name }) => name)));

function deeper(line: number | undefined, ...parts: Node[]): Node {
  return block(line === undefined ? parts : [run("goDeeper", int(line)), ...parts, run("comeBack")]);
}

export function lowerEffect(steps: Steps, effect: Effect): Node {
  const { lowering } = steps;
  const nodes = (...terms: (Term | undefined)[]): Node[] => terms.map((term) => steps.node(term));
  const isOut = (fighter: Term): Node => field("Fighter.isOut", steps.node(fighter));
  const ifIn = (fighter: Term, then: Node): Node => when(not(isOut(fighter)), then);
  lowering.steps += STEPS_OF_EFFECT;
  switch (effect.kind) {
    case "hit": {
      const { self, to, move, amount, source, by } = effect;
      return ifIn(to, run("hit", ...nodes(self, to, move, amount, source, by)));
    }
    case "harm": {
      const [to, amount, by, source] = nodes(effect.to, effect.amount, effect.by, effect.source);
      const harm = (damage: Node, doer: Node): Node =>
        when(
          either(doer, damage, int(1)),
          deeper(
            effect.recursAt,
            run("harm", source, to, effect.isAbsorbed ? run("absorb", to, damage) : damage, doer),
          ),
        );
      return ifIn(
        effect.to,
        holding(amount, (damage) => holding(by, (doer) => harm(damage, doer))),
      );
    }
    case "miss":
      return run("miss", ...nodes(effect.self, effect.to, effect.move));
    case "heal":
      return ifIn(effect.to, run("heal", ...nodes(effect.to, effect.amount, effect.by)));
    case "revive":
      return when(run("isFallen", steps.node(effect.to)), run("revive", ...nodes(effect.to, effect.amount, effect.by)));
    case "give":
      return ifIn(effect.to, give(steps, effect));
    case "remove":
      return remove(steps, effect);
    case "summon":
      return block([run("summon", ...nodes(effect.self, effect.archetype, effect.at))]);
    case "leave":
    case "win":
      return deeper(effect.recursAt, run(effect.kind === "win" ? "win" : "leaveFight", steps.node(effect.to)));
    case "act": {
      const acted = variable("int");
      const [start, end] = effect.recursAt === undefined ? [NOTHING, NOTHING] : deeper(effect.recursAt).parts;
      const act = declare(acted, run("act", steps.node(effect.self), int(effect.phase)));
      return block([start, act, end, effect.leavesLoop ? when(not(acted), steps.leave("loop")) : NOTHING]);
    }
    case "use": {
      const fromEnd = lowering.shared.game.basicMoves.length - effect.basicMove;
      return run("useBasicMove", ...nodes(effect.self, effect.to), int(fromEnd), int(effect.line));
    }
    case "useMove": {
      const [self, move, to] = nodes(effect.self, effect.move, effect.to);
      return effect.move
        ? run("useMove", self, move, to, int(effect.line))
        : run("followPattern", self, to, int(effect.line));
    }
    case "switch":
      return run("switchPlaces", ...nodes(effect.self, effect.to), int(effect.line));
    case "drawCards":
    case "makeCards":
    case "pickCards":
    case "shufflePile":
      return lowerCardEffect(steps, effect);
    case "walk":
    case "push":
    case "teleport":
    case "halt":
      return lowerMapEffect(steps, effect);
    case "endTurn":
    case "interrupt":
      return run(effect.kind, steps.node(effect.to));
    case "delay":
      return run("delay", ...nodes(effect.to, effect.time));
    case "putOff":
      return lowerPutOff(steps, effect);
    case "setResource": {
      const isState = lowering.shared.game.resources[effect.resource].type !== "resource";
      return run(isState ? "setUnbounded" : "setResource", int(effect.resource), ...nodes(effect.to, effect.amount));
    }
    case "gainResource": {
      const { resource, to, amount, failure } = effect;
      const given = [int(resource), ...nodes(to, amount)];
      if (failure === undefined) return run("gainResource", ...given);
      return holding(run("gainState", ...given), (beyond) => when(beyond, lowering.fail(failure, beyond)));
    }
    case "editList": {
      const [list, to] = [int(effect.list), steps.node(effect.to)];
      return steps.releasing(() => [
        run(effect.edit, run("listOf", list, to), ...nodes(...effect.values), int(effect.line)),
        lowering.tell("edits", () => [to, list]),
      ]);
    }
    case "restoreResource":
      return run(effect.kind, int(effect.resource), steps.node(effect.to));
    case "shift": {
      const [to, given] = nodes(effect.to, effect.amount);
      const isTime = effect.meter === "cooldowns" && lowering.shared.game.turns.clock;
      return holding(isTime ? run("inMilliseconds", given) : given, (amount) =>
        block([
          lowering.tell("shifts", () => [to, lowering.text(effect.meter), amount]),
          run(SHIFTS[effect.meter], to, amount),
        ]),
      );
    }
    case "restore":
      return run(RESTORES[effect.meter], steps.node(effect.to));
    case "count":
      return run("countEvent", int(effect.event), ...nodes(fact("sheet", effect.self), effect.move, effect.amount));
    case "react":
      return ifIn(effect.to, react(steps, effect));
    case "deeper":
      return deeper(effect.recursAt, steps.inner(effect.step));
  }
}

/** Does something for each status that the words come to. */
function eachStatus(
  steps: Steps,
  all: readonly Statuses[],
  line: number | undefined,
  body: (status: Node) => Node,
): Node[] {
  const { lowering } = steps;
  const table = statusesByWord(lowering.shared.game);
  const one = (word: Node): Node => {
    lowering.steps += STEPS_OF_EFFECT;
    const place =
      word.kind === "number"
        ? int(table[word.value] ?? 0)
        : run("intAt", lowering.constants.table({ values: table, type: "int" }), word);
    return holding(place, (held) => when(held, body(operation("-", held, int(1)))));
  };
  return all.map(({ term, isList }) => {
    if (!isList) return one(steps.node(term));
    const [list, word, given] = [variable("int"), variable("int"), steps.node(term)];
    const [counting, each] = lowering.repeated(lengthOf(list), line, () => one(word));
    return block([declare(list, given), counting, forEach(word, list, each)]);
  });
}

function give(
  steps: Steps,
  { self, to, by, statuses, turns, lasts, stacks, amount, ifHeld, recursAt }: EffectOf<"give">,
): Node {
  const given = [turns, stacks, amount, by].map((term) => (term ? steps.node(term) : int(NOT_GIVEN)));
  given.push(lasts ? operation("max", int(0), run("inMilliseconds", steps.node(lasts))) : int(NOT_GIVEN));
  const held = given.map(() => variable("int"));
  const ownOf = (status: Node): Node =>
    cases("int", status, [...steps.lowering.shared.game.statuses.map((each) => int(IF_HELD[each.ifHeld])), int(0)]);
  const giving = (status: Node): Node =>
    run(
      "giveStatus",
      status,
      steps.node(self),
      held[3],
      steps.node(to),
      ...held.slice(0, 3),
      held[4],
      ifHeld ? int(IF_HELD[ifHeld]) : ownOf(status),
    );
  return block([
    ...held.map((each, i) => declare(each, given[i])),
    deeper(recursAt, block(eachStatus(steps, statuses, recursAt, giving))),
  ]);
}

function remove(steps: Steps, { to, statuses, stacks, recursAt }: EffectOf<"remove">): Node {
  const { lowering } = steps;
  const bearer = steps.node(to);
  lowering.steps += lowering.shared.game.statuses.length;
  return holding(stacks ? steps.node(stacks) : int(NOT_GIVEN), (held) => {
    const removal =
      statuses === "all"
        ? [run("removeAllStatuses", bearer, held)]
        : eachStatus(steps, statuses, recursAt, (status) => run("removeStatus", status, bearer, held));
    return deeper(recursAt, block(removal), run("runEndings", bearer));
  });
}

function react(steps: Steps, { to, attacker, move, mover, chosen, shows, reactions }: EffectOf<"react">): Node {
  const { lowering } = steps;
  const { words, reactions: declared } = lowering.shared.game;
  const defender = steps.node(to);
  const offered = [...reactions.keys()].reduce((bits, place) => bits | (1 << place), 0);
  const showing = shows.map(([place, value]) => run("showTo", defender, int(place), steps.node(value)));
  const each = declared.map(({ name }, place) => {
    const step = reactions.get(place);
    if (step === undefined || name === "none") return NOTHING;
    const named = lowering.homeOf(chosen).change?.(int(words.numberOf(name))) as Node;
    return block([named, lowering.tell("reacts", () => [defender, int(place)]), steps.inner(step)]);
  });
  return block([
    ...showing,
    run("offerReactions", defender, steps.node(move), steps.node(mover), int(offered)),
    cases("void", run("chooseReaction", defender, steps.node(attacker)), [...each, NOTHING]),
  ]);
}
