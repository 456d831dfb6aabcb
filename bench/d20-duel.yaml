# A plug-in's duel with a known answer: whoever acts first wins 0.537775 of fights (solved exactly with icepool).
ruleset: ../scenarios/custom/d20.ts
moves:
  longsword: { toHit: 5, damage: 1d8 + 3 }
archetypes:
  red: { life: 60, armorClass: 15, moves: [longsword] }
  blue: { extends: red }
matchups:
  - [red, blue]
