// A duel that solve-duel.ts solves exactly. Side A acts first.
import { defineRuleset, life, whole, z } from "fairfight/ruleset";

export const MOVES = ["strike", "swing", "wind-up", "guard", "heal"];

/** Each attack's chance in ten to hit, its die, and what it adds. */
export const ATTACKS = { strike: [9, 3, 1], swing: [5, 6, 2] };
export const HEALING = 7;

/** Winding up `windUps` times makes the next attack this much harder; a guard takes it down to a third. */
export function damageOf(rolled, windUps, charge, guarding) {
  const damage = charge === windUps ? rolled * (windUps + 2) : rolled;
  return guarding ? (damage / 3) | 0 : damage;
}

export default defineRuleset({
  apiVersion: 1,
  asymmetric: true,
  archetype: z.object({ life: life(), potions: whole(0).default(0), windUps: whole(1).default(1) }),
  moves: () => MOVES.map((name) => ({ name })),
  state: ({ potions }) => ({ potions, charge: 0, guarding: false }),
  variables: {
    potions: ({ state }) => state.potions,
    charge: ({ state }) => state.charge,
    guarding: ({ state }) => state.guarding,
  },
  tactics: {
    legal: ({ name }, { state, sheet }) =>
      name === "heal" ? state.potions > 0 : name !== "wind-up" || state.charge < sheet.windUps,
  },
  turn(fighter, fight) {
    const { state } = fighter;
    const target = fight.target(fighter);
    state.guarding = false;
    const move = fight.chooseMove(fighter, target);
    const { charge } = state;
    state.charge = move.name === "wind-up" ? charge + 1 : 0;
    if (move.name === "guard") state.guarding = true;
    else if (move.name === "heal") {
      state.potions--;
      fight.heal(fighter, HEALING);
    } else if (move.name !== "wind-up") {
      const attack = ATTACKS[move.name];
      const rolled = fight.dice.die(10) <= attack[0] ? fight.dice.die(attack[1]) + attack[2] : 0;
      fight.deal(move, target, damageOf(rolled, fighter.sheet.windUps, charge, target.state.guarding));
    }
  },
});
