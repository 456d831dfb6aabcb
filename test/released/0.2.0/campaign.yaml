# A draft, a gauntlet and an expert. The pupil's script pokes, where it should always smash.
ruleset: ./campaign.rules.yaml
charms:
  pebble: {}
  fang: { edge: 1 }
moves:
  poke: { damage: 1d2, accuracy: 25% }
  smash: { damage: 1d6 + 2 }
archetypes:
  anyone: { abstract: true, target: random, moves: [smash] }
  knight: { extends: anyone, life: 12, armor: 1 }
  rogue: { extends: anyone, life: 9, might: 2 }
  monk: { extends: anyone, life: 11 }
  rat: { extends: anyone, life: 4, might: -2 }
  ogre: { extends: anyone, life: 20 }
  pupil: { extends: anyone, life: 11, moves: [poke, smash], ai: expert, effort: 0.05 }
groups:
  heroes: [knight, rogue, monk]
teams:
  party: [knight, rogue]
drafts:
  arena: { from: heroes, size: 2, loadout: { charm: charms } }
gauntlets:
  day: [{ rat: 2 }, ogre]
matchups:
  - [arena, arena]
  - [party, day]
  - [pupil, monk]
goals:
  - { archetype: knight, score: [35%, 70%] }
  - { encounter: 1, passRate: [90%, 100%] }
  - { matchup: [pupil, monk], score: [40%, 60%] }
