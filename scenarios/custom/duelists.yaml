description: Three ways to win a duel of dice pools.
ruleset: ./duelists.rules.yaml

moves:
  thrust: { dice: 2, harm: 1 }
  lunge: { dice: 5, harm: 1, effort: 2 }
  cleave: { dice: 1, harm: 3, heavy: true, effort: 1 }

archetypes:
  fencer: { body: 3, skill: 5, reflexes: 3, moves: [thrust] }
  brute: { body: 4, skill: 3, reflexes: 2, armor: 2, moves: [cleave] }
  acrobat:
    body: 4
    skill: 4
    reflexes: 4
    moves: [lunge, thrust]
    tactics:
      - { use: lunge, when: target.stamina == 0 }
      - thrust
    defense:
      - { use: dodge, when: net >= 2 or move.heavy }
      - parry

goals:
  - { archetype: "*", score: [40%, 60%] }
