# yaml-language-server: $schema=./scenario.schema.json
ruleset: ./my-game.ts # code, which fairfight runs; it sets the fields of rules, moves and archetypes
fights: 100k # for each matchup; a win rate is then good to about 0.3 points

rules:
  hitOn: 7 # two dice and the move's accuracy must reach this

moves:
  club: { damage: 1d8 + 2 }
  smash: { damage: 2d8 + 2, accuracy: -2, stamina: 1 }
  rapier: { damage: 1d6 + 2, accuracy: 2 }

archetypes:
  brute:
    life: 34
    stamina: 2
    moves: [club, smash]
    tactics: # the first entry that applies picks the move
      - { use: smash, when: target.life > 8 }
      - use: club

  duelist:
    life: 22
    armor: 1
    speed: 2
    moves: [rapier]

# Every pair of archetypes fights. For other matchups, name teams and list the pairs:
# teams:
#   pair: [duelist, duelist]
# matchups:
#   - [brute, duelist]
#   - [brute, pair]

goals: # what balanced means here; `fairfight check` fails when one is missed
  - { archetype: "*", score: [40%, 60%] } # each one's wins, plus half its draws
  - { matchup: ["*", "*"], meanRounds: [2, 15] }
