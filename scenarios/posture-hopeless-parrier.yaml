# A failed parry takes no life and no posture. It leaves the fighter bracing, but bracing ends at the
# fighter's own turn, before the next attack comes. So one attack a round never hurts a fighter who
# parries, however badly. To see the repair, run this again with
#   --set rules.bracingPersists=true
description: A flaw in the Posture rules as published. A fighter who fails every parry is safe from one attack a round.
ruleset: posture
fights: 20000

moves:
  longsword: { damage: 2d6 + 2, weight: 3 }
  tree-trunk: { damage: 3d10, weight: 6 }

archetypes:
  hopeless:
    description: Tries to parry everything, and never succeeds.
    life: 30
    attack: 5
    parry: -100
    moves: [longsword]
    defense: [parry]

  giant:
    description: Has five times the life, and hits nearly twice as hard.
    size: monster
    life: 150
    attack: 8
    moves: [tree-trunk]

matchups:
  - [hopeless, hopeless] # always a draw
  - [hopeless, giant] # the giant never wins
