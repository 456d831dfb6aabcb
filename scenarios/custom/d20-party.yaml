description: A party of four faces a goblin band, an ogre and a necromancer, and then a whole day of encounters.
ruleset: ./d20.rules.yaml
fights: 100000

params: { goblins: 12 }

items:
  keen-blade: { toHit: 1, damage: 1 }
  warding-ring: { armorClass: 1, saves: 1 }

moves:
  longsword: { damage: 1d8 + might, attacks: 2 }
  trip: { damage: 1d8 + might, attacks: 2, status: prone, cooldown: 2 }
  sneak-attack: { ability: agility, damage: 4d6 + agility }
  sacred-flame: { ability: mind, save: agility, damage: 2d8 }
  cure-wounds: { aim: ally, heal: 2d8 + mind, slots: 1 }
  healing-word: { aim: fallen, heal: 2d4 + mind, slots: 1 }
  spirit-wolf: { aim: self, summons: wolf, slots: 1 }
  fire-bolt: { ability: mind, damage: 2d10 }
  fireball: { aim: enemies, ability: mind, save: agility, damage: 6d6, slots: 2 }
  hold: { ability: mind, save: mind, status: paralyzed, slots: 1 }
  bite: { ability: agility, damage: 2d4 + agility }
  scimitar: { ability: agility, damage: 1d6 + agility }
  great-club: { damage: 3d8 + might, attacks: 3 }
  withering-touch: { ability: mind, damage: 4d8, attacks: 2, status: poisoned }
  grave-mist: { aim: enemies, ability: mind, save: might, damage: 5d6, cooldown: 3 }
  raise-bones: { aim: self, summons: skeleton, cooldown: 2 }

archetypes:
  adventurer: { abstract: true, level: 5, hero: true }
  fighter:
    extends: adventurer
    life: 49
    armorClass: 18
    might: 4
    criticalOn: 19
    item: keen-blade
    moves: [trip, longsword]
    tactics: [trip, longsword] # the first that is legal
  rogue:
    extends: adventurer
    life: 38
    armorClass: 16
    agility: 4
    mind: 1
    moves: [sneak-attack]
    tactics: [sneak-attack] # on the weakest enemy
  cleric:
    extends: adventurer
    life: 40
    armorClass: 18
    might: 2
    mind: 4
    slots: 5
    moves: [healing-word, cure-wounds, spirit-wolf, sacred-flame]
    tactics:
      - healing-word
      - { use: cure-wounds, aim: { where: it.lifePercent < 30, lowest: it.life } }
      - { use: spirit-wolf, when: round == 1 }
      - sacred-flame
  wizard:
    extends: adventurer
    life: 30
    armorClass: 13
    agility: 2
    mind: 4
    slots: 5
    item: warding-ring
    moves: [fireball, hold, fire-bolt]
    tactics:
      - { use: fireball, when: enemies >= 3 }
      - { use: hold, aim: it.life > 60 and not it.paralyzed }
      - fire-bolt
  wolf: { life: 11, armorClass: 13, agility: 2, moves: [bite], tactics: [bite] }

  goblin:
    life: 36
    armorClass: 15
    level: 5
    agility: 2
    moves: [scimitar]
    target: random
    tactics:
      - { use: scimitar, aim: { where: it.lifePercent < 50, lowest: it.life } } # they gang up on the wounded
      - scimitar
  ogre: { life: 260, armorClass: 15, level: 9, might: 6, agility: -1, mind: 5, moves: [great-club], target: random }
  necromancer:
    life: 220
    armorClass: 16
    level: 9
    agility: 2
    mind: 6
    moves: [grave-mist, raise-bones, withering-touch]
    tactics:
      - { use: grave-mist, when: enemies >= 2 }
      - { use: raise-bones, when: round <= 2 }
      - withering-touch
  skeleton: { life: 18, armorClass: 13, agility: 2, moves: [scimitar], target: random }

teams:
  party: [fighter, rogue, cleric, wizard]
  goblin-band: { goblin: $goblins }
  scouts: { goblin: 6 }
  crypt: [{ skeleton: 6 }, { skeleton: { name: bone-captain, life: 50, armorClass: 15 } }]
  young-ogre: [{ ogre: { name: whelp, life: 170, might: 4 } }]

gauntlets:
  day: [scouts, crypt, young-ogre] # with a short rest after each

groups:
  encounters: [goblin-band, ogre, necromancer]

matchups:
  - [party, encounters]
  - [party, day]

goals:
  - { matchup: [party, encounters], winRate: [75%, 97%], meanRounds: [3, 10] }
  - { matchup: [party, day], winRate: [75%, 97%] }
  - { encounter: crypt, passRate: [95%, 100%] }
