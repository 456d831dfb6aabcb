ruleset: xerakhan
fights: 100k # for each matchup; a win rate is then good to about 0.3 points

rules:
  maxChance: 95 # no attack is surer than this, in percent

moves: # the tier sets the base damage, and the aim sets the chance to hit and whether a hit is critical
  cleave: { type: melee, tier: two-handed, aim: torso }
  hamstring: { type: melee, tier: two-handed, aim: leg }
  dart: { type: skill, damage: 2, aim: neck }
  ember: { type: majjyck, tier: arcane, aim: torso, effect: { kind: burn, amount: 2, turns: 3 } }

archetypes:
  brute:
    life: 25
    guard: 3 # takes damage before life does, and never refills
    speed: 1 # the fastest acts first
    flaws: { majjyck: 1 } # added to the damage that it takes, by type
    moves: [cleave, hamstring]
    tactics: # the first entry that applies picks the move
      - { use: hamstring, when: target.life <= 3 }
      - use: cleave

  duelist:
    life: 25
    speed: 5
    evasion: 5 # percentage points off the chance to hit it
    feats: { skill: 1 } # added to the damage that it deals, by type
    moves: [dart, ember]
    tactics: # where no entry applies, it plays the move that should take the most life
      - { use: ember, when: round == 1 }

# Every pair of archetypes fights. For other matchups, name teams and list the pairs:
# teams:
#   pair: [duelist, duelist]
# matchups:
#   - [brute, duelist]
#   - [brute, pair]

goals: # what balanced means here; `fairfight check` fails when one is missed
  - { archetype: "*", score: [40%, 60%] } # each one's wins, plus half its draws
  - { matchup: ["*", "*"], meanRounds: [2, 15] }
