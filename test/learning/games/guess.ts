// Side A attacks high or low, and side B blocks one of them without seeing which. A high blow is twice as likely to win.
import { defineRuleset, life, z } from "fairfight/ruleset";

export default defineRuleset({
  apiVersion: 1,
  asymmetric: true,
  archetype: z.object({ life: life() }),
  moves: () => [{ name: "high" }, { name: "low" }],
  defense: { choices: ["high", "low"] },
  turn(fighter, fight) {
    if (fighter.side === "b") return;
    const target = fight.target(fighter);
    const move = fight.chooseMove(fighter, target);
    const isBlocked = fight.chooseDefense(target, fighter) === move.name;
    if (!isBlocked && (move.name === "high" || fight.dice.die(2) === 1)) fight.deal(move, target, 1);
    else fight.deal(target.moves[0], fighter, 1);
  },
});
