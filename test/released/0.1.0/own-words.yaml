ruleset: ./own-words.ts
fights: 3000
rules: { ai: 0 }
ai:
  random: { cunning: 0 }
  expert: { cunning: 1 }
drafts:
  tonic: { heals: 3 }
gauntlets:
  leather: { damage: d6 + 1, aim: 1 }
  iron: { damage: 2d6, aim: -1, cost: 2, cooldown: 3 }
statuses:
  knighted: { guard: 1 }
archetypes:
  squire:
    life: 20
    ai: random
    drafts: { tonic: 2 }
    gauntlets: [leather, iron]
    tactics:
      - { use: iron, when: target.ai > ai and drafts > 0 and gauntlets == 2 and target.statuses > 0 and encounter == 1 }
      - { use: iron, when: gauge > 4 and chance > min }
      - leather
    defense: [{ use: duck, when: drafts == 0 }, stand]
  knight: { life: 22, ai: expert, gauntlets: [iron], statuses: [knighted], target: random }
teams:
  drafts: [squire, squire]
matchups: [[squire, knight], [drafts, knight]]
