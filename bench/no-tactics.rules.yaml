# A small game in which the best move depends on how the fight stands.
apiVersion: 1
stats: { life: whole, might: 0 }
moves: { power: 0d6, accuracy: 100%, heal: 0, status: status, cooldown: 0 }
statuses:
  bleed: { turns: 3, turnStart: [harm: 2] }
  stun: { turns: 1, losesTurn: true }
  rage: { turns: 4 }
action:
  - { if: move.power and chance(move.accuracy), damage: "(move.power + might) * if(rage, 2, 1)" }
  - { if: move.heal, heal: move.heal }
  - { if: move.status and chance(70%), give: move.status }
