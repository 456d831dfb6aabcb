import type { Aim, Ruleset, Variable } from "../../engine/api/definition.js";
import type { Game } from "../../engine/api/game.js";
import type { Words } from "../../language/tree/words.js";
import { quoted } from "../../text/wording.js";
import type { PluginFight } from "./fight.js";

// What the kernel calls in a plug-in. It names a fighter by its number and a move by its slot. A plug-in in JavaScript may
// answer with anything, so each answer is checked.

export type Calls = ReturnType<typeof callsOf>;

export const nameOfVariable = (whose: string, name: string): string => `${whose} ${name}`;

function refuse(message: string): never {
  throw new RangeError(message);
}

/** A rank that cannot be compared would pick the first listed, with no word said. */
function ranked(member: string, given: unknown): number {
  const rank = +(given as number);
  return Number.isNaN(rank) ? refuse(`an aim's ${member} is ${String(given)}, but must be a number`) : rank;
}

function worthOf(list: string, choice: string, given: unknown): number {
  if ((given as number) >= Number.NEGATIVE_INFINITY) return +(given as number);
  return refuse(`${list}.worth gave ${String(given)} for ${choice}, but must give a number`);
}

function finite(member: string, given: unknown): number {
  const value = +(given as number);
  return Number.isFinite(value) ? value : refuse(`${member} must be a finite number`);
}

/** The same functions serve all of a ruleset's matchups, one at a time. */
export function callsOf(ruleset: Ruleset, words: Words) {
  const { tactics, defense, order, gauge, variableTypes = {} } = ruleset;
  const resources = Object.entries(ruleset.resources ?? {});
  let fight: PluginFight;

  const aimOf = (self: number, slot: number): Aim =>
    slot < 0 ? fight.latestAim : fight.byNumber[self].moves[slot].aim;
  const reader = (name: string, read: Variable<Game>) => {
    const type = Object.hasOwn(variableTypes, name) ? variableTypes[name] : undefined;
    const numbers = typeof type === "object" ? type.map((word) => words.numberOf(word)) : undefined;
    return (self: number, other: number): number => {
      const given = read(fight.byNumber[self], fight.byNumber[other], fight);
      // V8 calls out to turn a flag into a number.
      const value = given === true ? 1 : given === false ? 0 : +given;
      if (Number.isNaN(value)) refuse(`the variable ${quoted(name)} gave no number or flag (undefined, or NaN)`);
      return numbers === undefined ? value : (numbers[value] ?? 0);
    };
  };
  const variables = Object.entries({
    fighter: ruleset.variables,
    tactics: tactics?.variables,
    defense: defense?.variables,
  });
  const readers = variables.flatMap(([whose, all = {}]) =>
    Object.entries(all).map(([name, read]) => [nameOfVariable(whose, name), reader(name, read)]),
  );

  const imports = {
    fightStart(): void {
      fight.beginEncounter();
      ruleset.fightStart?.(fight);
    },
    roundStart(): void {
      fight.endTurns();
      ruleset.roundStart?.(fight);
    },
    turn: (self: number): void => ruleset.turn?.(fight.beginTurn(self), fight),
    downTurn: (self: number): void => ruleset.downTurn?.(fight.beginTurn(self), fight),
    goesOut: (self: number): void => ruleset.goesOut?.(fight.byNumber[self], fight),
    fightEnd(): void {
      fight.endTurns();
      ruleset.fightEnd?.(fight);
      fight.watcher?.fightEnd();
    },
    rest: (self: number): void => ruleset.rest?.(fight.byNumber[self], fight),
    leftOf(resource: number, self: number): number {
      const [name, read] = resources[resource];
      const left = +read(fight.byNumber[self]);
      return Number.isInteger(left) ? left : refuse(`the resource "${name}" comes to ${left}, not a whole number`);
    },

    initiative(self: number): number {
      const rolled = order?.roll === undefined ? 0 : fight.dice.roll(order.roll);
      return finite("initiative", order?.initiative(fight.byNumber[self], fight, rolled));
    },
    tieBreak: (self: number): number => finite("tieBreak", order?.tieBreak?.(fight.byNumber[self], fight)),
    eachRound: (): number => (typeof order?.eachRound === "function" && order.eachRound(fight.rules) ? 1 : 0),
    speed(self: number): number {
      const fighter = fight.byNumber[self];
      const speed = gauge?.speed(fighter, fight) as number;
      if (speed >= 0 && speed < Number.POSITIVE_INFINITY) return +speed;
      return refuse(`the speed of ${fighter.name} is ${String(speed)}, but must be a number, 0 or more`);
    },

    ready(slot: number, self: number): number {
      const fighter = fight.byNumber[self];
      return tactics?.ready?.(fighter.moves[slot], fighter, fight) ? 1 : 0;
    },
    legal(slot: number, self: number, target: number): number {
      const fighter = fight.byNumber[self];
      return tactics?.legal?.(fighter.moves[slot], fighter, fight.byNumber[target], fight) ? 1 : 0;
    },
    worth(slot: number, self: number, target: number): number {
      const fighter = fight.byNumber[self];
      const move = fighter.moves[slot];
      return worthOf("tactics", move.name, tactics?.worth?.(move, fighter, fight.byNumber[target], fight));
    },
    allowsDefense(place: number, self: number, attacker: number): number {
      const [choice, defender] = [defense?.choices[place] as string, fight.byNumber[self]];
      if (defense?.ready !== undefined && !defense.ready(choice, defender, fight)) return 0;
      return defense?.legal === undefined || defense.legal(choice, defender, fight.byNumber[attacker], fight) ? 1 : 0;
    },
    worthOfDefense(place: number, self: number, attacker: number): number {
      const choice = defense?.choices[place] as string;
      return worthOf(
        "defense",
        choice,
        defense?.worth?.(choice, fight.byNumber[self], fight.byNumber[attacker], fight),
      );
    },

    allows: (it: number, self: number, slot: number): number =>
      aimOf(self, slot).allows?.(fight.byNumber[it], fight.byNumber[self], fight) ? 1 : 0,
    priority: (it: number, self: number, slot: number): number =>
      ranked("priority", aimOf(self, slot).priority?.(fight.byNumber[it], fight.byNumber[self], fight)),
    preference: (it: number, self: number, slot: number): number =>
      ranked("preference", aimOf(self, slot).preference?.(fight.byNumber[it], fight.byNumber[self], fight)),
  };
  return {
    imports: Object.assign(imports, Object.fromEntries(readers) as object),
    /** Has the calls be about this fight. */
    turnTo(next: PluginFight): void {
      fight = next;
    },
  };
}
