ruleset: ./own-words.rules.yaml
rules: { time: 1 }
maps:
  field: { distance: 3 }
  cave: { distance: 1, time: 1 }
moves:
  volley: { pattern: 3, distance: 3, hand: 2 }
  step: { pattern: 2, walk: true, deck: 1d3 }
archetypes:
  archer:
    life: 16
    deck: 3
    map: field
    moves: [step, volley]
    tactics: [{ use: volley, when: hand >= 2 and deck > target.deck and target.time < 3 }]
  miner: { life: 15, map: cave, moves: [step] }
