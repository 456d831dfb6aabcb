# Has tables and fields with the names of fairfight's own keys, so its scenario writes those under `options`.
apiVersion: 1
tables:
  drafts: { heals: 0 }
  gauntlets: { edge: 0 }
  ai: { cunning: 0 }
stats: { life: whole, count: 1, mistakes: 0, ai: ai, potion: drafts, glove: gauntlets }
moves: { damage: dice }
defaultMove: first
action:
  - damage: move.damage + glove.edge + ai.cunning + count - mistakes
  - { heal: potion.heals, to: self, if: not target.out }
