ruleset: weapons-of-the-gods
fights: 100k # for each matchup; a win rate is then good to about 0.3 points

rules:
  hazard: none # or one that harms everybody each round, such as lava

weapons: # an artful one rolls melee, a brutal one fight, and a ranged one ranged
  cudgel: { kind: brutal, strike: 10, damage: 10 }
  longsword: { kind: artful, speed: 5, strike: 10, damage: 5 }

moves: # `critical` is what a hit by 10 or more does
  smash: { critical: down }
  twist: { critical: disarm }
  cut: {}

archetypes:
  hero:
    abstract: true # a template, which does not fight
    chi: 3
    aura: 1 # cancels a point of each hit, for 1 chi
    river: 2 # dice that it may bank from initiative for an attack
    skills: { initiative: 4, fight: 3, dodge: 4, athletics: 3, hardiness: 3 } # dice pools

  brute:
    extends: hero
    life: 11
    weapon: cudgel
    skills: { fight: 5 } # merged with the template's
    moves: [smash]

  duelist:
    extends: hero
    life: 14
    weapon: longsword
    skills: { melee: 5 }
    moves: [twist, cut]
    tactics: # the first entry that applies picks the move
      - { use: twist, when: not target.disarmed }
      - use: cut

# Every pair of archetypes fights. For other matchups, name teams and list the pairs:
# teams:
#   pair: [duelist, duelist]
# matchups:
#   - [brute, duelist]
#   - [brute, pair]

goals: # what balanced means here; `fairfight check` fails when one is missed
  - { archetype: "*", score: [40%, 60%] } # each one's wins, plus half its draws
  - { matchup: ["*", "*"], meanRounds: [2, 15] }
