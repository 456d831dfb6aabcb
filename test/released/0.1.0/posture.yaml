ruleset: posture
fights: 100k # for each matchup; a win rate is then good to about 0.3 points

rules:
  bracingPersists: true # a house rule: bracing lasts until an attack is blocked

moves: # weight sets the posture that a hit takes
  maul: { damage: 2d8 + 1, weight: 5, bonus: -1 }
  kick: { damage: 1d4, weight: 4, parryable: false }
  rapier: { damage: 2d4 + 5, weight: 2, bonus: 1 }

archetypes:
  fighter:
    abstract: true # a template, which does not fight
    attack: 5 # added to the Attack Throw
    armorClass: 12 # a throw under this misses
    actions: 2 # attacks in a turn

  brute:
    extends: fighter
    life: 40
    posture: 12 # staggered at 0
    parry: 2
    moves: [maul, kick] # with no tactics, it plays the one with the most expected damage

  duelist:
    extends: fighter
    life: 45
    reactions: 2 # parries and dodges from one turn to the next
    parry: 6
    dodge: 3
    moves: [rapier]
    defense: # the first entry that applies picks the defense; `tactics` picks moves in the same way
      - { use: parry, when: posture > 1 }
      - use: dodge

# Every pair of archetypes fights. For other matchups, name teams and list the pairs:
# teams:
#   pair: [duelist, duelist]
# matchups:
#   - [brute, duelist]
#   - [brute, pair]

goals: # what balanced means here; `fairfight check` fails when one is missed
  - { archetype: "*", score: [40%, 60%] } # each one's wins, plus half its draws
  - { matchup: ["*", "*"], meanRounds: [2, 15] }
