apiVersion: 1
description: Heroes, a battler in the manner of a video game, with a turn gauge, elements, mana and statuses.

stats:
  life: whole
  attack: whole
  armor: { default: 0, least: 0 }
  speed: { default: 100, least: 1, most: 500 }
  crit: { default: 0%, most: 100% }
  element: [none, fire, water, grass]
  mana: { default: 0, least: 0 } # at the start, and the most that it can hold
  thorns: 0%

moves:
  aim: [enemy, enemies, self, ally, fallen]
  power: 0% # damage, as a share of attack
  hits: 1
  heal: 0% # healing, as a share of attack
  revive: 0% # the share of its greatest life with which the fallen returns
  status: status
  chance: { default: 100%, most: 100% } # of giving the status
  mana: 0
  cooldown: 0

charts:
  elements:
    fire: { grass: 1.5, water: 0.75 }
    water: { fire: 1.5, grass: 0.75 }
    grass: { water: 1.5, fire: 0.75 }
    otherwise: 1

resources:
  mana: { most: mana, eachTurn: 5, cost: move.mana }
  revived: 0
bookkeeping: [revived]

turns: { gauge: speed }
defaultMove: first

aims:
  enemy: { among: enemies, priority: it.taunt }
  ally: { among: team, where: it.lifePercent < 70 }
  fallen: { among: fallen, where: not it.revived }

action:
  - if: move.revive and target.out
    then:
      - revive: round(target.maxLife * move.revive)
      - set: { target.revived: 1 }
  - if: move.power
    repeat: move.hits
    while: not target.out
    do:
      - let:
          plain: attack * move.power * 100 / (100 + target.armor) * elements[element][target.element]
          critical: chance(crit)
          spread: (89 + d21) / 100
      - damage: max(1, round(plain * if(critical, 1.5, 1) * spread))
      - { if: critical, count: criticals }
  - if: move.heal
    heal: round(attack * move.heal)
  - if: move.status and not target.out and chance(move.chance)
    give: move.status

triggers:
  onBeingHit:
    - { harm: round(damage * thorns), to: target, as: thorns }

statuses:
  poison:
    turns: 3
    stacks: 3
    turnStart:
      - harm: round(maxLife * 4% * stacks)
  stun: { turns: 1, losesTurn: true }
  slow: { turns: 2, change: { speed: round(speed * 70%) } }
  rage: { turns: 3, change: { attack: round(attack * 130%) } }
  taunt: { turns: 2 }
  shield: { turns: 2, absorbs: round(attack * 150%) }
