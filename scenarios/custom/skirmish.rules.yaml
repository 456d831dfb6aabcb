apiVersion: 1
description: A tactics game on a grid. Walk, and then attack someone in sight.
defaultMove: first

map:
  grid: squares
  terrain:
    "#": { blocks: true }
    f: { cost: 2, cover: 4 } # forest

stats:
  life: whole
  speed: 4
  skill: 0
  armor: 10
  near: 1 # the distances at which it likes to fight
  far: 1

moves:
  aim: [enemy]
  damage: dice
  minRange: 1
  range: 1
  blast: 0
  uses: 0

aims:
  enemy: { among: enemies, within: move.range, where: distance(it) >= move.minRange and sees(it) }

formulas:
  isWellPlaced: any(enemies, distance(it) <= far and distance(it) >= near and sees(it))

turn:
  - walk: speed
    highest: if(isWellPlaced, 1000 + 10 * min(enemies, distance(it)) + if(square.cover, 5, 0), -min(enemies, way(it)))
  - act

action:
  - if: move.blast > 0
    then:
      - let: { rolled: move.damage }
      - together: [{ damage: rolled, to: everyone, where: "distance(it, target) <= move.blast" }]
    else:
      - if: d20 + skill >= target.armor + if(distance(target) > 1, target.square.cover, 0)
        damage: move.damage
        else: miss
