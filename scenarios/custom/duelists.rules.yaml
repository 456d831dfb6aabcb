apiVersion: 1
description: A game of dice pools. Successes against successes, armor that soaks, and wounds that cost dice.

stats:
  body: 3
  skill: 3
  reflexes: 3
  armor: 0

moves:
  dice: 0 # added to the attack's pool
  harm: 0 # added to the successes that get through
  heavy: false # cannot be parried
  effort: 0

charts:
  penalty: { 0: 2, 34: 1, 67: 0 } # dice lost, by the percentage of life left

derived:
  life: 6 + 2 * body
  wounds: penalty[lifePercent]

formulas:
  test(pool): successes((pool - wounds)d10! >= 7)

resources:
  stamina: { most: body, eachTurn: 1, cost: move.effort }

turns: { initiative: d10 + reflexes, eachRound: true }

basicMoves:
  riposte: { when: false, do: [damage: 1] }

action:
  - let:
      net: test(skill + move.dice)
  - if: net > 0
    react:
    shows: net
  - if: net > 0
    then:
      - let:
          soaked: successes((target.armor)d10 >= 7)
      - damage: net + move.harm - soaked
    else: miss

reactions:
  parry: # turn the blade, and answer if it is beaten aside
    when: stamina >= 1 and not move.heavy
    worth: skill
    do:
      - lose: { stamina: 1, net: test(skill) }
      - if: net <= -2
        use: riposte
        to: target
  dodge:
    when: stamina >= 2
    worth: reflexes + 1
    do:
      - lose: { stamina: 2, net: test(reflexes + 2) }
