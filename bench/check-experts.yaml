# The roster on which check-experiments.js looks for false alarms among experts: three archetypes with much to learn.
include: [../test/learning/release/critical-beatdown.yaml]
fights: 100000
matchups: [[boxer, wrestler], [boxer, kickboxer], [wrestler, kickboxer]]
goals: null
