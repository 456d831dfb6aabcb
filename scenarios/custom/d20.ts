// Combat in the manner of the d20 System: attack rolls against armor class, criticals, several attacks and healing.
import { defineRuleset, type Fighter, formula, type Game, life, nameIn, whole, z } from "fairfight/ruleset";

/** The default heals once an ally is down to this share of its life. */
const BLOODIED_PERCENT = 50;
const ABOVE_ANY_ATTACK = 1_000_000_000;

function lifePercent(fighter: Fighter): number {
  return Math.floor((100 * fighter.life) / fighter.maxLife);
}

/** Whoever on the fighter's side, itself included, has the least share of its life left. */
function mostHurt<G extends Game>(fighter: Fighter<G>): Fighter<G> {
  let worst = fighter;
  for (let i = 0; i < fighter.team.length; i++) {
    const ally = fighter.team[i];
    if (!ally.isOut && lifePercent(ally) < lifePercent(worst)) worst = ally;
  }
  return worst;
}

export default defineRuleset({
  apiVersion: 1,

  archetype: z.object({
    life: life(),
    armorClass: whole(0, 100).describe("An attack roll must reach this to hit."),
    initiative: whole(-100, 100).default(0).describe("Added to a d20 at the start of the fight."),
    criticalOn: whole(2, 20).default(20).describe("The least natural roll that is a critical hit."),
    slots: whole(0, 100).default(0).describe("Spell slots for one fight."),
    moves: z.array(nameIn("moves")).min(1),
  }),

  tables: {
    moves: z
      .object({
        toHit: whole(-100, 100).default(0).describe("Added to the attack roll."),
        damage: formula().optional().describe("Such as 1d8 + 3. A critical hit rolls its dice twice."),
        attacks: whole(1, 20).default(1).describe("Attack rolls in one turn."),
        heal: formula().optional().describe("Life given to the ally who is most hurt."),
        slots: whole(0, 100).default(0).describe("Spell slots that one use costs."),
      })
      .refine(({ damage, heal }) => !damage !== !heal, "needs either damage or heal"),
  },

  moves: (sheet, { tables }) => sheet.moves.map((name) => tables.moves.get(name)),
  state: (sheet) => ({ slots: sheet.slots }),

  // Once a matchup: the least natural roll that hits, and the mean damage of a turn.
  prepare({ toHit, damage, attacks }, { criticalOn }, { armorClass }) {
    const hitOn = Math.max(2, Math.min(criticalOn, armorClass - toHit));
    const mean = damage ? (21 - hitOn) * damage.mean + (21 - criticalOn) * (damage.mean - damage.constant) : 0;
    // In fortieths of a point, since a whole number is passed around without allocating.
    return { hitOn, worth: Math.min(ABOVE_ANY_ATTACK - 1, Math.max(0, Math.round(2 * attacks * mean))) | 0 };
  },

  events: ["attacks", "hits", "criticals"],
  amounts: ["healed"],
  variables: {
    slots: (fighter) => fighter.state.slots,
    worstLifePercent: (fighter) => lifePercent(mostHurt(fighter)),
  },

  tactics: {
    legal: ({ sheet }, fighter) =>
      sheet.slots <= fighter.state.slots && (!sheet.heal || lifePercent(mostHurt(fighter)) < 100),
    worth(move, fighter, target) {
      if (!move.sheet.heal) return move.against(target).worth;
      return lifePercent(mostHurt(fighter)) <= BLOODIED_PERCENT ? ABOVE_ANY_ATTACK : -1;
    },
  },

  order: { initiative: (fighter, fight) => fight.dice.die(20) + fighter.sheet.initiative },

  turn(fighter, fight) {
    let target = fight.target(fighter);
    const move = fight.chooseMove(fighter, target);
    if (!move) return;
    const { toHit, damage, attacks, heal, slots } = move.sheet;
    fighter.state.slots -= slots;

    if (heal) {
      fight.narrate?.(`${fighter.name} uses ${move.name}`);
      move.amounts.healed.add(fight.heal(mostHurt(fighter), Math.max(0, fight.dice.roll(heal))));
    }
    for (let attack = 0; damage && attack < attacks && !fight.over; attack++) {
      if (attack > 0) target = fight.target(fighter);
      const natural = fight.dice.die(20);
      const hits = natural >= move.against(target).hitOn;
      const isCritical = natural >= fighter.sheet.criticalOn;
      fight.narrate?.(
        `${fighter.name} attacks ${target.name} with ${move.name}: ${natural + toHit} (natural ${natural}) against ` +
          `armor class ${target.sheet.armorClass}, ${isCritical ? "a critical hit" : hits ? "a hit" : "a miss"}`,
      );

      let total = hits ? fight.dice.roll(damage) : 0;
      if (isCritical) total += fight.dice.roll(damage) - damage.constant;
      move.events.attacks++;
      if (hits) move.events.hits++;
      if (isCritical) move.events.criticals++;
      fight.deal(move, target, Math.max(0, total));
    }
  },
});
