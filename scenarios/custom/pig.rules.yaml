apiVersion: 1
description: Pig, the dice game. Roll as often as you dare, and be the first to bank 100.
asymmetric: true # side A goes first

rules: { goal: 100 }
derived: { life: 1 } # nobody is hurt
resources: { score: 0, total: 0 } # what is banked, and this turn's rolls

turn:
  - { while: true, do: act }
  - set: { total: 0 }

basicMoves:
  hold:
    when: total > 0
    do:
      - gain: { score: total }
      - { if: score >= rules.goal, then: win }
      - endTurn
  roll:
    do:
      - let: { face: d6 }
      - if: face == 1
        then: [count: busts, endTurn]
        else:
          - gain: { total: face }

# With no tactics, a player holds at 20, or as soon as that wins.
defaultMove: (move == hold) == (total >= 20 or score + total >= rules.goal)
