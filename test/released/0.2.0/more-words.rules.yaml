# The same words, for the kinds of name that own-words.rules.yaml has no room for.
apiVersion: 1
stats: { life: whole, might: 0, stance: [hand, walk] }
derived:
  distance: 2 + might
formulas:
  deck: d6 + (stance == hand)
aims:
  map: { among: enemies, each: true }
moves: { heavy: false }
basicMoves:
  pattern: { aim: map }
reactions:
  maps: { when: time > 2, do: [lose: { time: 1 }] }
defaultMove: first
action:
  - let: { time: deck + distance * move.heavy }
  - { react: maps, shows: time }
  - damage: time
