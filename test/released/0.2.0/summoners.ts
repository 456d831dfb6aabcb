// A turn gauge and summons. A fighter calls a pet while it can, and a high roll sets its target's gauge back.
import { defineRuleset, formula, life, nameIn, whole, z } from "fairfight/ruleset";

export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({
    life: life(),
    speed: whole(1),
    damage: formula(),
    pet: nameIn("archetypes").optional(),
    calls: whole(0).default(0),
  }),
  state: (sheet) => ({ calls: sheet.calls }),
  events: ["calls", "staggers"],
  gauge: { speed: (fighter) => fighter.sheet.speed, full: 100, ticks: 5 },
  summons: ({ pet }) => (pet === undefined ? [] : [{ archetype: pet, most: 1 }]),
  turn(fighter, fight) {
    const { pet, damage } = fighter.sheet;
    if (pet !== undefined && fighter.state.calls > 0 && fight.summon(fighter, pet)) {
      fighter.state.calls--;
      fighter.events.calls++;
      return;
    }
    const target = fight.target(fighter);
    const rolled = fight.dice.roll(damage);
    fight.deal(fighter.moves[0], target, rolled);
    if (rolled >= 6 && !target.isOut) {
      fight.shiftGauge(target, -30);
      fighter.events.staggers++;
    }
  },
});
