description: Four adventurers duel each other, then face an ogre chief and a goblin band as a party.
ruleset: ./d20.ts
fights: 200000

moves:
  longsword: { toHit: 6, damage: 1d8 + 3, attacks: 2 }
  greataxe: { toHit: 6, damage: 1d12 + 3, attacks: 2 }
  mace: { toHit: 6, damage: 2d8 + 4 }
  cure-wounds: { heal: 3d8 + 4, slots: 1 }
  fire-bolt: { toHit: 7, damage: 2d10 }
  scorching-ray: { toHit: 7, damage: 2d6 + 1, attacks: 3, slots: 1 }
  great-club: { toHit: 8, damage: 3d8 + 6, attacks: 2 }
  scimitar: { toHit: 5, damage: 1d8 + 3 }

archetypes:
  knight: { life: 48, armorClass: 18, criticalOn: 19, moves: [longsword] }
  barbarian: { life: 54, armorClass: 14, initiative: 2, moves: [greataxe] }
  cleric:
    life: 42
    armorClass: 18
    slots: 2
    moves: [mace, cure-wounds]
    tactics:
      - { use: cure-wounds, when: worstLifePercent <= 50 and target.life > 10 } # unless one blow may settle it
      - use: mace
  wizard: { life: 42, armorClass: 15, initiative: 2, slots: 3, moves: [scorching-ray, fire-bolt] }

  ogre-chief: { life: 225, armorClass: 15, initiative: -1, moves: [great-club], target: random }
  goblin: { life: 28, armorClass: 15, initiative: 2, moves: [scimitar], target: random }

teams:
  party: [knight, barbarian, cleric, wizard]
  goblin-band: [goblin, goblin, goblin, goblin, goblin, goblin, goblin, goblin, goblin]

groups:
  adventurers: [knight, barbarian, cleric, wizard]
  encounters: [ogre-chief, goblin-band]

matchups:
  - [adventurers]
  - [party, encounters]

goals:
  - { archetype: adventurers, score: [40%, 60%] }
  - { matchup: [party, encounters], winRate: [75%, 95%], meanRounds: [4, 10] }
