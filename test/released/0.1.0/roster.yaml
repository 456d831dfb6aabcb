ruleset: critical-beatdown
include: [lib/styles.yaml]
fights: 40000
archetypes: roster.csv
goals:
  - { matchup: ["*", "*"], meanRounds: [1, 30] }
