apiVersion: 1
description: A deck-building game. Draw five cards, spend three energy, and see what the monster will do next.
asymmetric: true
turns: { initiative: 1000 * (side == a) - place } # side A in listed order, and then side B

stats:
  life: whole
  energy: 3
  draw: 5
  deck: deck
  rewards: deck # what it may be offered between the encounters of a climb
  pattern: pattern # for a monster, which has no deck

moves: # a card is a move
  aim: [enemy, enemies, self]
  cost: 1
  damage: 0
  hits: 1
  vulnerable: 0
  block: 0
  strength: 0
  energy: 0
  draw: 0
  exhaust: false

resources:
  energy: { start: 0, cost: move.cost }
  block: 0
  vulnerable: 0
state: { strength: 0 }

piles:
  drawPile: { start: deck, hidden: true, refill: discards }
  hand: { most: 10, hidden: enemies }
  discards: {}

turn:
  - if: deck
    then:
      - set: { energy: base(energy) }
      - { draw: draw, from: drawPile, into: hand }
      - while: true
        do: [{ act: true, from: hand, into: "if(move.exhaust, none, discards)", mayPass: true }]
      - { put: all, from: hand, into: discards }
    else: [use: pattern]

action:
  - if: move.damage > 0
    repeat: move.hits
    do: [damage: "floor((move.damage + strength) * if(target.vulnerable > 0, 1.5, 1))"]
  - gain: { target.vulnerable: move.vulnerable }
afterAction:
  - gain: { block: move.block, strength: move.strength, energy: move.energy }
  - { draw: move.draw, from: drawPile, into: hand }

triggers:
  fightStart: [restore: [block, vulnerable, strength]]
  turnStart: [restore: block]
  turnEnd: [lose: { vulnerable: 1 }]
  beforeBeingHit:
    - let: { blocked: "max(0, min(block, damage))" }
    - lose: { block: blocked, damage: blocked }

rest: [{ offer: 3, from: rewards, into: deck, mayPass: true }]
