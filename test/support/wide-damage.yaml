# Blows and totals with too many different values to count one by one.
ruleset: ../../scenarios/custom/d20.ts
moves: { slash: { toHit: 10, damage: 1d400000 + 100000, attacks: 2 } }
archetypes:
  hero: { life: 1000000, armorClass: 15, moves: [slash] }
  boss: { extends: hero }
