apiVersion: 1
description: Trainers send out one monster at a time, and may switch it for another. Both choose in secret.
bench: { fighting: 1 }
turns: { initiative: 1000 * move.priority + speed, chooseFirst: true }

stats:
  level: 10
  element: [plain, fire, water, grass]
  vigor: whole # these four grow with its level
  might: whole
  hide: whole
  agility: whole
formulas:
  grown(stat): floor(stat * level / 25) + 5
derived:
  life: grown(2 * vigor) + level
  attack: grown(might)
  armor: grown(hide)
  speed: grown(agility)

moves:
  aim: [enemy, self, bench]
  element: [plain, fire, water, grass]
  power: 0
  accuracy: 100%
  priority: 0
  drain: 0%
  status: status
  chance: 100%
basicMoves:
  switch: { aim: bench, priority: 5, do: [switch] }

charts:
  elements:
    fire: { grass: 2, water: 0.5, fire: 0.5 }
    water: { fire: 2, grass: 0.5, water: 0.5 }
    grass: { water: 2, fire: 0.5, grass: 0.5 }
    otherwise: 1

statuses:
  burn: { turns: 3, ifHeld: extend, turnEnd: [harm: ceil(maxLife / 16)] }
  rage: { turns: 4, change: { attack: round(attack * 150%) } }

action:
  - { if: not chance(move.accuracy), then: [miss, stop] }
  - let: { blow: "move.power * (level + 5) / 50 * attack / target.armor * elements[move.element][target.element]" }
  - { if: move.power > 0, damage: ceil(blow * (84 + d16) / 100) }
  - { if: move.status and chance(move.chance), give: move.status }

triggers:
  onHit: [{ heal: floor(lifeLost * move.drain), to: self }]
