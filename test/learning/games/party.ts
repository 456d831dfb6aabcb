// Fighters strike one enemy, and a healer mends its most hurt ally in place of that. Side A acts first.
import { defineRuleset, life, whole, z } from "fairfight/ruleset";

export default defineRuleset({
  apiVersion: 1,
  asymmetric: true,
  archetype: z.object({ life: life(), heals: whole(0).default(0) }),
  turn(fighter, fight) {
    const { team, sheet } = fighter;
    let hurt = fighter;
    for (const ally of team) if (!ally.isOut && ally.maxLife - ally.life > hurt.maxLife - hurt.life) hurt = ally;
    if (sheet.heals > 0 && hurt !== fighter) fight.heal(hurt, sheet.heals);
    else fight.deal(fighter.moves[0], fight.target(fighter), fight.dice.die(6));
  },
});
