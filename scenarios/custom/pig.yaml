description: When to hold in Pig. Side A rolls first.
ruleset: ./pig.rules.yaml
fights: 200000

archetypes:
  hold-at-20: {}
  timid:
    tactics:
      - { use: hold, when: total >= 10 or score + total >= 100 }
      - roll
  keeps-pace: # takes more risks when behind
    tactics:
      - { use: hold, when: score + total >= 100 }
      - { use: roll, when: score >= 71 or target.score >= 71 }
      - { use: hold, when: total >= 21 + round((target.score - score) / 8) }
      - roll

matchups:
  - [hold-at-20, hold-at-20]
  - [hold-at-20, timid]
  - [timid, hold-at-20]
  - [hold-at-20, keeps-pace]
  - [keeps-pace, hold-at-20]

goals:
  - { matchup: [hold-at-20, hold-at-20], winRate: [52%, 55%] } # going first is worth a little
