description: Six fighters for Xerakhan that cover its five damage types, in duels and as two teams.
ruleset: xerakhan
fights: 100000 # for each of the 16 matchups

moves:
  # The aim sets the odds: a limb is hit 90% of the time, the torso 60% for double damage, and a
  # hypercritical point 35% (the head 25%) for triple.
  body-blow: { type: martial, tier: armored, aim: torso } # Martial at a core point passes guard by
  low-kick: { type: martial, tier: armored, aim: leg }
  cleave: { type: melee, tier: two-handed, aim: torso }
  hamstring: { type: melee, tier: two-handed, aim: leg }
  neck-dart: { type: skill, damage: 2, aim: neck } # Skill always passes guard by
  arm-dart: { type: skill, damage: 2, aim: arm }
  heart-shot: { type: tech, damage: 1d4 + 1, aim: heart }
  leg-shot: { type: tech, damage: 1d4 + 1, aim: leg }
  # Majjyck is not multiplied at a core point, but leaves its effect.
  ember: { type: majjyck, tier: arcane, aim: torso, effect: { kind: burn, amount: 2, turns: 3 } }
  fireball: { type: majjyck, tier: ascendant, aim: arm }
  wither: { type: majjyck, tier: abyssal, aim: torso, effect: { kind: weaken, amount: 1, turns: 3 } }
  daze: { type: majjyck, tier: abyssal, aim: head, effect: { kind: stun, turns: 2 } }

archetypes:
  brawler:
    description: Goes for the body, where guard is no help.
    life: 24
    guard: 4
    speed: 3
    accuracy: 5
    feats: { martial: 1 }
    moves: [body-blow, low-kick]
    tactics: # where no entry applies, the default picks the attack that should take the most life
      - { use: low-kick, when: target.life <= 2 and target.guard == 0 }

  reaver:
    description: Slow and superstitious, with a two-handed axe.
    life: 25
    guard: 3
    speed: 1
    accuracy: 5
    flaws: { tech: 1 }
    majjyckWeakness: [head]
    moves: [cleave, hamstring]
    tactics:
      - { use: hamstring, when: target.life <= 3 and target.guard == 0 } # the surest way to finish
      - use: cleave

  assassin:
    description: Quick, hard to hit and frail.
    life: 20
    speed: 6
    accuracy: 20
    evasion: 15
    moves: [neck-dart, arm-dart]
    tactics:
      - { use: arm-dart, when: target.life <= 2 }
      - use: neck-dart

  gunner:
    description: Chips the guard away, then gambles on the heart.
    life: 24
    guard: 5
    speed: 2
    accuracy: 5
    moves: [heart-shot, leg-shot]
    tactics:
      - { use: leg-shot, when: target.guard > 0 or target.life <= 3 }
      - use: heart-shot

  pyromancer:
    description: Keeps its target burning.
    life: 26
    guard: 1
    speed: 4
    flaws: { melee: 1 }
    moves: [ember, fireball]
    tactics:
      - { use: ember, when: not target.burning and target.life > 4 }
      - use: fireball

  hexer:
    description: Frail, but a stunned enemy does not hit back. In a team it hexes whoever has the most life.
    life: 17
    guard: 3
    speed: 5
    accuracy: 15
    majjyckFocus: [head] # doubles daze
    target: strongest
    moves: [wither, daze]
    tactics:
      - { use: wither, when: target.life <= 6 } # the surer way to finish
      - { use: wither, against: [assassin], when: not target.weakened } # halves its darts
      - use: daze

teams:
  vanguard: [reaver, brawler, gunner]
  cabal: [hexer, pyromancer, assassin]

groups:
  duelists: [brawler, reaver, assassin, gunner, pyromancer, hexer]

matchups:
  - [duelists] # a round robin
  - [vanguard, cabal]

goals:
  - { archetype: duelists, score: [45%, 55%] }
  - { matchup: [duelists, duelists], score: [20%, 80%], meanRounds: [4, 12] }
  - { matchup: [vanguard, cabal], score: [35%, 65%] }
