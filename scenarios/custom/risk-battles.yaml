description: The attacker's chance in a RISK battle, for 1, 3, 5 and 10 armies on either side.
ruleset: ./risk.rules.yaml
fights: 200000

archetypes:
  one: { armies: 1 }
  three: { armies: 3 }
  five: { armies: 5 }
  ten: { armies: 10 }

groups:
  all: [one, three, five, ten]

# Side A attacks, so [three, five] and [five, three] are different battles.
matchups:
  - [all] # each against each other, both ways round
  - [one, one]
  - [three, three]
  - [five, five]
  - [ten, ten]

goals:
  - { matchup: [three, three], winRate: [45%, 49%] } # a small, even battle favors the defender
  - { matchup: [ten, ten], winRate: [55%, 59%] } # and a large one the attacker
  - { matchup: [all, all], drawRate: [0%, 0.1%] }
