# Takes for names of its own the words that later parts of the language are likely to want.
apiVersion: 1
tables:
  maps: { distance: 0, time: 0 }
stats: { life: whole, deck: 2, map: maps }
rules: { time: 2, map: 1 }
moves: { pattern: 1, distance: 1, hand: 0, walk: false, deck: 1d4 }
resources:
  hand: { most: deck, eachTurn: 1, cost: move.hand }
charts:
  pattern: [0, 1, 3]
formulas:
  distance(far): abs(far - map.distance)
statuses:
  time: { stacks: 3 }
procedures:
  walk: [{ give: time, to: self }, count: walk]
defaultMove: first
action:
  - { if: move.walk, do: walk }
  - if: d6 > distance(move.distance) + target.map.time
    then:
      - damage: move.deck + pattern[move.pattern] + rules.map + (time >= rules.time)
    else: miss
