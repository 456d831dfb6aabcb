// A battle in RISK (Hasbro): side A attacks until one side has no armies left.
import { type Dice, defineRuleset, life, z } from "fairfight/ruleset";

/** Rolls a d6 for each army and keeps the best two. It writes into the fighter's state, so that it allocates nothing. */
function roll(best: { high: number; next: number }, armies: number, dice: Dice): void {
  best.high = best.next = 0;
  for (let i = 0; i < armies; i++) {
    const face = dice.die(6);
    best.next = Math.max(best.next, Math.min(best.high, face));
    best.high = Math.max(best.high, face);
  }
}

export default defineRuleset({
  apiVersion: 1,
  asymmetric: true,
  archetype: z.object({ armies: life().describe("Armies that fight, not counting one left behind.") }),
  sheet: ({ armies }) => ({ life: armies }),
  moves: () => [{ name: "dice", innate: true }],
  state: () => ({ high: 0, next: 0 }),

  turn(attacker, fight) {
    if (attacker.side === "b") return;
    const defender = fight.target(attacker);
    const attack = attacker.state;
    const defense = defender.state;
    roll(attack, Math.min(3, attacker.life), fight.dice);
    roll(defense, Math.min(2, defender.life), fight.dice);

    // Dice are paired from the top. Each pair costs its loser an army, and ties go to the defender.
    const pairs = Math.min(2, attacker.life, defender.life);
    let won = attack.high > defense.high ? 1 : 0;
    if (pairs === 2 && attack.next > defense.next) won++;

    fight.narrate?.(`${attacker.name} rolls ${attack.high} against ${defense.high}`);
    if (pairs === 2) fight.narrate?.(`and ${attack.next} against ${defense.next}`);
    fight.deal(attacker.moves[0], defender, won);
    fight.deal(defender.moves[0], attacker, pairs - won);
  },
});
