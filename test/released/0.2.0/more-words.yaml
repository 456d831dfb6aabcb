ruleset: ./more-words.rules.yaml
moves:
  swing: { heavy: true }
archetypes:
  boxer: { life: 18, stance: hand, moves: [] }
  rambler: { life: 13, might: 1, stance: walk, moves: [swing] }
