description: Five heroes for Weapons of the Gods, and a gang of bandits for them to cut through.
ruleset: weapons-of-the-gods
fights: 50000 # for each of the 15 matchups

rules:
  distance: 1 # the sides start a step apart: whoever closes the gap gives up an attack

weapons: # artful ones roll melee, brutal ones fight, and ranged ones ranged
  longsword: { kind: artful, speed: 5, strike: 10, damage: 5 }
  kwan-dao: { kind: artful, strike: 5, damage: 15, twoHanded: true }
  crossbow: { kind: ranged, speed: 5, strike: 10, damage: 10, twoHanded: true }
  burning-fan: { kind: artful, speed: 10, strike: 10 }
  cudgel: { kind: brutal, strike: 10, damage: 5 }

moves: # `critical` needs a hit by 10 or more; `inflicts` comes with any hit
  cut: {}
  sweep: { critical: down }
  twist: { critical: disarm }
  cleave: { critical: maim }
  whirlwind: { area: true, critical: knock-back } # one roll against every enemy who stands with the target
  palm: { critical: disorient }
  nerve-strike: { critical: stun } # a stun takes no life: the damage sets how long it lasts
  shove-bolt: { critical: knock-back }
  eye-shot: { calledShot: 30 } # adds the target's weakness to the damage roll
  flame: { inflicts: burning, rounds: 2 }
  ash: { inflicts: blindness, rounds: 2 }

archetypes:
  hero:
    abstract: true # a template: it does not fight
    chi: 3
    jade: 2
    aura: 1 # cancels a point of each hit, for 1 chi
    river: 2
    lightfoot: 10
    weakness: 5
    skills: { initiative: 4, fight: 3, dodge: 4, athletics: 3, hardiness: 3, awareness: 3 } # dice pools

  swordsman:
    extends: hero
    description: Takes the weapon away, and uses tactics to keep it on the floor.
    life: 12
    weapon: longsword
    skills: { melee: 5, tactics: 3 }
    moves: [twist, sweep]
    tactics:
      - { use: twist, when: not target.disarmed }
      - use: sweep

  general:
    extends: hero
    description: Armored, with a heavy blade that reaches a whole rank.
    life: 10
    armor: 5
    lightfoot: 5
    weapon: kwan-dao
    skills: { initiative: 3, melee: 6, dodge: 5 }
    moves: [cleave, whirlwind]
    # No tactics: the default weighs the damage to everyone reached, so a crowd gets the whirlwind.

  monk:
    extends: hero
    description: Bare hands, light feet and a deep well of chi.
    life: 12
    chi: 8
    aura: 2
    river: 4
    skills: { initiative: 6, fight: 12, dodge: 6 }
    moves: [palm, nerve-strike]
    tactics:
      - { use: { palm: 2, nerve-strike: 1 }, when: not target.bound } # at random, by weight
      - use: palm
    defense: [dodge] # while dodging is not legal, the default blocks

  archer:
    extends: hero
    description: Shoots from hiding, and drives off whoever gets close.
    life: 9
    ambush: true
    weapon: crossbow
    skills: { ranged: 5, dodge: 3 }
    moves: [shove-bolt, eye-shot]
    tactics:
      - { use: shove-bolt, when: gap == 0 }
      - use: eye-shot

  fire-dancer:
    extends: hero
    description: Sets an enemy alight, then blinds it while it burns.
    life: 13
    weapon: burning-fan
    skills: { melee: 4 }
    moves: [flame, ash]
    tactics:
      - { use: flame, when: not target.burning }
      - use: ash

  bandit:
    life: 5
    weapon: cudgel
    skills: { initiative: 2, fight: 4, dodge: 2, athletics: 2, awareness: 2 }
    moves: [cut]

teams:
  gang: [bandit, bandit, bandit]

groups:
  heroes: [swordsman, general, monk, archer, fire-dancer]

matchups:
  - [heroes] # a round robin
  - [heroes, gang]

goals:
  - { archetype: heroes, score: [42%, 65%] } # the gang counts too, which lifts them all
  - { matchup: [heroes, heroes], score: [20%, 80%], meanRounds: [3, 12], drawRate: [0%, 1%] }
  - { matchup: [general, gang], winRate: [75%, 95%] } # a crowd is what the whirlwind is for
  - { matchup: [archer, gang], winRate: [90%, 100%] } # meant to be uneven: bandits can neither dodge nor block a bolt
  - { archetype: gang, score: [20%, 40%] }
