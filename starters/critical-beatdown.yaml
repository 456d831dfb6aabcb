# yaml-language-server: $schema=./scenario.schema.json
ruleset: critical-beatdown
fights: 100k # for each matchup; a win rate is then good to about 0.3 points

rules:
  freeAttacks: 1 # the most free attacks that stuns give in one turn

moves: # a damage formula may use dice, biometrics, perks and the style's rank
  punch: { type: strike, damage: body + strong }
  liver-shot: { type: targeted, damage: body + strong, stunCheck: true }
  crush: { type: grapple, damage: body + strong, hold: true }
  slam: { type: grapple, damage: 2d6 + body + strong, knockdown: true }

styles: # the moves that a style teaches, and the defenses that its rank adds to
  boxing: { moves: [punch, liver-shot], defends: [strike] }
  wrestling: { moves: [crush, slam], defends: [grapple] }

archetypes:
  brute:
    body: 4 # the three biometrics, from 1 to 6
    reflex: 5
    mental: 4
    perks: [strong, quick, will] # at most one for each biometric
    styles: { wrestling: 4 } # each with its rank
    signature: [crush] # needs its style at rank 4 or more
    tactics: # the first entry that applies picks the move
      - { use: crush, when: not target.held }
      - use: slam

  duelist:
    extends: brute # the same, but for what follows
    body: 5
    styles: { wrestling: null, boxing: 4 } # maps merge, and null removes
    signature: [liver-shot]
    tactics: [] # with none, it plays the move with the most expected damage

# Every pair of archetypes fights. For other matchups, name teams and list the pairs:
# teams:
#   pair: [duelist, duelist]
# matchups:
#   - [brute, duelist]
#   - [brute, pair]

goals: # what balanced means here; `fairfight check` fails when one is missed
  - { archetype: "*", score: [40%, 60%] } # each one's wins, plus half its draws
  - { matchup: ["*", "*"], meanRounds: [2, 15] }
