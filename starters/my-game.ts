// Your game's rules. Only `archetype` and `turn` are required; fairfight's docs/reference/plugins.md describes the rest.
// It runs with no build step. Install fairfight beside it, and an editor completes and checks every line.
import { defineRuleset, formula, life, nameIn, whole, z } from "fairfight/ruleset";

export default defineRuleset({
  apiVersion: 1,

  // What a scenario may say. After changing these three, renew the editor's schema:
  //   npx fairfight schema scenario.yaml > scenario.schema.json
  archetype: z.object({
    life: life(),
    armor: whole(0).default(0).describe("Taken off the damage of each hit."),
    speed: whole().default(0).describe("Added to a d6 for turn order."),
    stamina: whole(0).default(0).describe("Pays for tiring moves, and does not come back in a fight."),
    moves: z.array(nameIn("moves")).min(1),
  }),
  rules: z.object({
    hitOn: whole(2, 12).default(7).describe("Two dice and the move's accuracy must reach this."),
  }),
  tables: {
    moves: z.object({
      damage: formula().describe("Such as 1d8 + 2."),
      accuracy: whole().default(0).describe("Added to the roll to hit."),
      stamina: whole(0).default(0).describe("What one use costs."),
    }),
  },

  moves: (sheet, { tables }) => sheet.moves.map((name) => tables.moves.get(name)),
  // All that changes in a fight, but for life. It is put back before each one.
  state: (sheet) => ({ stamina: sheet.stamina }),
  // Counted in events.csv.
  events: ["hits", "misses"],
  // What a scenario's tactics can read, as in `when: stamina > target.stamina`.
  variables: { stamina: (fighter) => fighter.state.stamina },
  // Where an archetype's tactics pick nothing, it plays its first legal move.
  tactics: { legal: (move, fighter) => move.sheet.stamina <= fighter.state.stamina },
  order: { initiative: (fighter, fight) => fight.dice.die(6) + fighter.sheet.speed },

  // This runs millions of times. Roll only fight.dice, and make no objects or lists here.
  turn(fighter, fight) {
    const target = fight.target(fighter);
    const move = fight.chooseMove(fighter, target);
    if (!move) return;
    fighter.state.stamina -= move.sheet.stamina;

    const roll = fight.dice.sum(2, 6) + move.sheet.accuracy;
    const hits = roll >= fight.rules.hitOn;
    fight.narrate?.(`${fighter.name} tries ${move.name}, rolls ${roll} and ${hits ? "hits" : "misses"}`);
    if (hits) move.events.hits++;
    else move.events.misses++;

    // A miss is recorded too, as 0.
    fight.deal(move, target, hits ? Math.max(0, fight.dice.roll(move.sheet.damage) - target.sheet.armor) : 0);
  },
});
