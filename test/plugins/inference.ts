// Never run: installed.test.ts type-checks this file. tsc fails on a line that is marked as an error and is none.
import { defineRuleset, eachIn, type Fighter, type Formula, formula, life, nameIn, whole, z } from "fairfight/ruleset";

type Same<X, Y> = 0 extends 1 & X ? false : [X, Y] extends [Y, X] ? true : false;

/** `is<number>()(value)` compiles only if the value's type is exactly that, and so not if it is `any`. */
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...wrong: Same<Actual, Expected> extends true ? [] : [never]
) => void;

// @ts-expect-error: this check itself can fail
is<number>()(JSON.parse("1"));

function isEnraged(fighter: Fighter<{ sheet: { stance: string }; state: { rage: number } }>): boolean {
  return fighter.state.rage > 2 && fighter.sheet.stance === "high";
}

export const full = defineRuleset({
  apiVersion: 1,
  archetype: z.object({ body: whole(), stance: z.enum(["high", "low"]), ranks: eachIn("moves", whole()) }),
  rules: z.object({ lifePerBody: whole().default(5) }),
  tables: { moves: z.object({ damage: formula(), next: nameIn("moves").optional() }) },
  sheet(archetype, { rules, tables }) {
    is<ReadonlyMap<string, number>>()(archetype.ranks);
    is<number>()(rules.lifePerBody);
    // @ts-expect-error: no such table
    tables.move;
    return { life: archetype.body * rules.lifePerBody, stance: archetype.stance, known: [...archetype.ranks.keys()] };
  },
  moves: (sheet, { tables }) => sheet.known.map((name) => tables.moves.get(name)),
  state: (sheet) => ({ rage: 0, isHigh: sheet.stance === "high" }),
  prepare: (move, _attacker, target) =>
    target.stance === "low" ? { lands: false as const } : { lands: true as const, mean: move.damage.mean },
  events: ["hits", "misses"],
  amounts: ["drained"],
  variables: { enraged: isEnraged, rage: (fighter) => fighter.state.rage },
  tactics: {
    worth(move, _fighter, target) {
      const pairing = move.against(target);
      return pairing.lands ? pairing.mean : 0;
    },
  },
  defense: {
    choices: ["block", "dodge"],
    legal(choice, defender) {
      is<"block" | "dodge">()(choice);
      return defender.state.isHigh;
    },
  },
  order: { initiative: (fighter) => fighter.sheet.life, eachRound: (rules) => rules.lifePerBody > 1 },
  roundStart(fight) {
    is<boolean>()(fight.fighters[0].state.isHigh);
  },
  turn(fighter, fight) {
    const target = fight.target(fighter);
    const move = fight.chooseMove(fighter, target);
    // @ts-expect-error: there may be no legal move
    move.name;
    if (!move) return;
    is<"high" | "low">()(target.sheet.stance);
    is<number>()(fighter.state.rage);
    is<Formula>()(move.sheet.damage);
    is<boolean>()(move.against(target).lands);
    is<number>()(move.events.hits);
    is<number>()(fight.rules.lifePerBody);
    is<"block" | "dodge" | undefined>()(fight.chooseDefense(target, fighter));
    fighter.amounts.drained.add(1);
    // @ts-expect-error: a misspelled event
    move.events.hitz++;
    // @ts-expect-error: a misspelled amount
    move.amounts.draned.add(1);
    // @ts-expect-error: a misspelled state field
    fighter.state.rgae++;
    // @ts-expect-error: a misspelled sheet field
    fighter.sheet.stanse;
    // @ts-expect-error: a field of the archetype that the sheet does not keep
    fighter.sheet.body;
    // @ts-expect-error: a misspelled setting
    fight.rules.lifePerbody;
    // @ts-expect-error: life is the frame's to change
    target.life -= 1;
  },
});

export const least = defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), damage: formula() }),
  turn(fighter) {
    is<Formula>()(fighter.sheet.damage);
    // @ts-expect-error: it declares no events
    fighter.events.hits++;
    // @ts-expect-error: it declares no state
    fighter.state.rage++;
  },
});

export const stateless = defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life() }),
  // @ts-expect-error: the helper needs a state that this ruleset does not give
  variables: { enraged: isEnraged },
  turn() {},
});

export const lifeless = defineRuleset({
  apiVersion: 1,
  archetype: z.object({ body: whole() }),
  // @ts-expect-error: a sheet needs life
  sheet: ({ body }) => ({ health: body }),
  turn() {},
});

export const misspelled = defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life() }),
  // @ts-expect-error: no such member
  roundstart() {},
  turn() {},
});
