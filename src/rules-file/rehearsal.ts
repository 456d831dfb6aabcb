import type { Aim } from "../engine/api/definition.js";
import type { Fight, Fighter, Move } from "../engine/api/game.js";
import { SeededDice } from "../engine/dice/dice.js";
import { RuleError } from "../engine/expression/program.js";
import { Lineup } from "../engine/fight/lineup.js";
import type { Compiled } from "./write/writer.js";

export const REHEARSALS = 256;
const KEY = Int32Array.of(1, 2, 3, 4);

/** What a move does to one target, added up over the rehearsals. */
export interface Estimate {
  /** Life that the enemy loses, less what the mover's side does. */
  readonly damage: number;
  readonly healing: number;
  /** Fighters revived or summoned. */
  readonly arrivals: number;
  /** For each status, the turns of it that the target gets, counting three at most. */
  readonly turns: Int32Array;
}

export interface Stage {
  perform(self: Fighter, target: Fighter, move: Move, fight: Fight): void;
  state(sheet: Compiled): Compiled;
  /** The key in a fighter's state of each status's turns. */
  readonly statuses: readonly string[];
}

/** Counts that are thrown away. */
const UNCOUNTED = {
  events: Object.create(null),
  amounts: new Proxy({}, { get: () => ({ add() {} }) }),
};

/** Stand-ins fall at once, and no winner is settled. */
const UNTIMED = {
  holdWinner() {},
  releaseWinner() {},
  dropHold() {},
  settleWinner() {},
  beginTogether() {},
  endTogether() {},
};

function standIn(sheet: Compiled, side: "a" | "b", stage: Stage) {
  const maxLife = sheet.life as number;
  const moves = (sheet.moves as Compiled[]).map((move) => ({ name: move.name, sheet: move, ...UNCOUNTED }));
  const team: unknown[] = [];
  return {
    sheet,
    side,
    state: stage.state(sheet),
    life: maxLife,
    maxLife,
    isOut: false,
    isGone: false,
    gauge: 0,
    place: 0,
    moves,
    team,
    enemies: team,
    ...UNCOUNTED,
  };
}

/**
 * Finds out what a move does by making it, on fixed dice, between fresh stand-ins who do not react. That works for any
 * steps, and gives the same answer on every machine.
 */
export function rehearse(
  stage: Stage,
  user: Compiled,
  slot: number,
  aim: Aim,
  target: Compiled,
  isSelf: boolean,
): Estimate {
  const estimate = { damage: 0, healing: 0, arrivals: 0, turns: new Int32Array(stage.statuses.length) };
  const dice = new SeededDice();
  const moment = { ...UNTIMED, lineup: new Lineup(dice) };
  const isHostile = aim.among === "enemies" || aim.among === "all";
  for (let i = 0; i < REHEARSALS; i++) {
    dice.seed(KEY, i);
    moment.lineup.size = 0;
    const self = standIn(user, "a", stage);
    const enemy = standIn(target, "b", stage);
    const aimed = isHostile ? enemy : isSelf ? self : standIn(target, "a", stage);
    const team = [...new Set([self, isHostile ? self : aimed])];
    for (const each of team) Object.assign(each, { team, enemies: [enemy] });
    Object.assign(enemy, { team: [enemy], enemies: team });
    if (!isHostile) aimed.life = aim.among === "fallen" ? 0 : Math.ceil(aimed.maxLife / 3);
    aimed.isOut = aimed.life === 0;

    const hurt = (_source: unknown, victim: typeof self, damage: number): void => {
      estimate.damage += victim === enemy ? damage : -damage;
      victim.life = Math.max(0, victim.life - damage);
      victim.isOut = victim.life === 0;
    };
    const fight = {
      dice,
      round: 1,
      encounter: 1,
      over: false,
      moment,
      fighters: [...team, enemy],
      deal: hurt,
      harm: hurt,
      heal(healed: typeof self, amount: number) {
        if (healed !== enemy) estimate.healing += amount;
      },
      revive(revived: typeof self) {
        revived.isOut = false;
        estimate.arrivals++;
      },
      summon: () => estimate.arrivals++,
      remove: (removed: typeof self) => hurt("", removed, removed.life),
      shiftGauge() {},
      chooseAction() {},
      chooseDefense() {},
      chooseTarget: (chooser: typeof self, { among }: Aim) => (among === "enemies" ? chooser.enemies[0] : chooser),
    };
    try {
      stage.perform(...([self, aimed, self.moves[slot], fight] as unknown as Parameters<Stage["perform"]>));
    } catch (error) {
      // A rule may fail between stand-ins and never in a fight. If it does in one, that is reported there.
      if (!(error instanceof RuleError)) throw error;
      break;
    }
    stage.statuses.forEach((key, status) => {
      estimate.turns[status] += Math.min(3, aimed.state[key] as number);
    });
  }
  return { ...estimate, damage: bounded(estimate.damage), healing: bounded(estimate.healing) };
}

/** As a small whole number, which is read without allocating. */
function bounded(sum: number): number {
  return Math.max(-1e9, Math.min(1e9, sum)) | 0;
}
