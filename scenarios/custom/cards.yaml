description: Two decks against monsters, and a climb on which the novice is offered a card after each encounter.
ruleset: ./cards.rules.yaml
fights: 50000

moves:
  # The cards. A new one is one more row.
  strike: { damage: 6 }
  guard: { aim: self, block: 5 }
  bash: { cost: 2, damage: 8, vulnerable: 2 }
  sweep: { aim: enemies, damage: 7 }
  feint: { damage: 8, draw: 1 }
  brace: { aim: self, block: 7, draw: 1 }
  fury: { aim: self, strength: 1, exhaust: true }
  flurry: { damage: 3, hits: 3 }
  # What the monsters do.
  chant: { aim: self, strength: 3 }
  claw: { damage: 6 }
  curse: { damage: 3, vulnerable: 2 }
  maul: { damage: 17 }
  shell: { aim: self, block: 9 }

archetypes:
  novice:
    description: Has no tactics, and so learns what to play and what to take.
    life: 60
    deck: { strike: 5, guard: 4, bash: 1 }
    rewards: [sweep, feint, brace, fury, flurry]
  veteran:
    description: Plays the first card in its list that it can, until there is none.
    life: 60
    deck: { strike: 3, guard: 4, bash: 1, feint: 1, fury: 1, flurry: 2 }
    tactics: [fury, feint, bash, flurry, strike, guard]
    cardWorth: true

  rat: { life: 17, pattern: { claw: 2, curse: 1 } } # drawn by weight
  zealot: { life: 125, pattern: [chant, claw, claw] } # one after another
  warden: { life: 150, pattern: [shell, maul, { claw: 1, maul: 1 }] }

teams:
  rats: [rat, rat, rat]
gauntlets:
  climb: [rat, rats, zealot, zealot]

matchups:
  - [veteran, warden]
  - [novice, climb]
