apiVersion: 1
stats: { life: whole, might: 0, armor: 0, charm: charms }
tables:
  charms: { edge: 0 }
moves: { damage: dice, accuracy: 75% }
resources:
  bandages: { most: 1 }
defaultMove: first
action:
  - if: chance(move.accuracy)
    then: [damage: "max(1, move.damage + might + charm.edge - target.armor)", count: hits]
    else: miss
rest:
  - { if: not out and bandages > 0, then: [{ heal: 4, to: self }, lose: { bandages: 1 }] }
