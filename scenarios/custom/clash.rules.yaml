apiVersion: 1
description: An auto-battler in real time, with attack speeds, casts, cooldowns and statuses that tick.
defaultMove: first

turns:
  clock:
    first: (d500 - 1) * 1ms
    cast: move.cast
    recovery: 1s / attackSpeed
    retarget: true # a target is picked only as the move lands

stats:
  life: whole
  attack: whole
  armor: 0
  crit: 0%
  attackSpeed: 1.0 # moves a second
  trait: [none, knight]
  gold: 1 # its price

moves:
  aim: [enemy, enemies, self, ally]
  power: 0%
  heal: 0%
  status: status
  cast: 0s
  cooldown: 0s

statuses:
  poison: { lasts: 3s, every: 0.5s, tick: [harm: round(maxLife * 2%)] }
  stun: { lasts: 1.5s, losesTurn: true } # it also interrupts a cast
  haste: { lasts: 4s, change: { attackSpeed: attackSpeed * 150% } }
  rallied: { change: { armor: armor + 40 } }

triggers:
  fightStart:
    - { if: "trait == knight and count(team, it.trait == knight) >= 2", give: rallied }

action:
  - if: move.power > 0
    then:
      - let: { critical: "if(chance(crit), 1.5, 1)", spread: (89 + d21) / 100 }
      - damage: max(1, round(attack * move.power * 100 / (100 + target.armor) * critical * spread))
  - heal: round(attack * move.heal)
  - give: move.status
