ruleset: ./tabled.ts
fights: 40000
moves:
  jab: { hitOn: 2, power: 0 }
  swing: { hitOn: 4, power: 4 }
archetypes:
  quick: { life: 20, speed: 2, moves: [jab] }
  heavy:
    life: 21
    moves: [jab, swing]
    tactics: [{ use: swing, when: target.dazed or not dazed }, jab]
teams:
  pair: [quick, quick]
matchups: [[quick, heavy], [pair, heavy]]
