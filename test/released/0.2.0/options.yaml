ruleset: ./options.rules.yaml
drafts: { tonic: { heals: 1 } }
gauntlets: { iron: { edge: 1 } }
ai: { sly: { cunning: 1 } }
moves:
  slap: { damage: 1d2 }
  punch: { damage: 1d8 }
archetypes:
  anyone: { abstract: true, target: random, moves: [slap, punch] }
  squire: { extends: anyone, life: 12, glove: iron }
  monk: { extends: anyone, life: 11, potion: tonic }
  thief: { extends: anyone, life: 12, ai: sly, mistakes: 1, options: { ai: scripted, mistakes: 50% } }
teams:
  gang: [{ thief: { life: 4, count: 2, options: { count: 2 } } }]
options:
  ai: random
  drafts:
    pair: { from: [squire, monk, thief], size: 2 }
  gauntlets:
    road: [gang, monk]
matchups:
  - [squire, thief]
  - [pair, road]
