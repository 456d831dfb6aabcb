description: Five duelists for the Posture system, and three of them as a party against a boss.
ruleset: posture
fights: 100000 # for each of the 11 matchups

rules:
  # A house rule. As published, bracing ends at the fighter's next turn, so failing a parry is often
  # better than succeeding. posture-hopeless-parrier.yaml shows how far that goes.
  bracingPersists: true

moves:
  # A plain hit takes half its weight in posture. A blocked one takes weight x dice, so the maul costs 10.
  rapier: { damage: 2d4 + 5, weight: 2, bonus: 1 }
  longsword: { damage: 2d6 + 4, weight: 3 }
  maul: { damage: 2d8 + 1, weight: 5, bonus: -1 }
  twin-cut: { damage: 1d6 + 3, weight: 2, hits: 2 } # two Parry Throws, and armor counts twice
  frost-blade: { damage: 1d8 + 4, weight: 2, inflicts: chill }
  kick: { damage: 1d4, weight: 4, parryable: false }
  fire-bolt: { damage: 1d6, ranged: true, parryable: false, inflicts: burning } # ranged: never a counterattack
  claws: { damage: 1d8 + 3, hits: 2 } # no weight: it takes half the life lost in posture
  stomp: { damage: 1d6 + 1, weight: 4, parryable: false } # light, since the party's parries cannot stop it

archetypes:
  fighter:
    abstract: true # a template, which does not fight
    attack: 5
    armorClass: 12
    actions: 2 # one reaction stops one attack, so it takes a second to get through

  fencer:
    description: Parries twice a round, and lives on the counterattacks.
    extends: fighter
    life: 42
    parry: 7
    dodge: 3
    initiative: 3
    reactions: 2
    moves: [rapier]
    defense:
      - use: parry # even with its last point of posture, as experts do
      - use: dodge

  breaker:
    description: Kicks past a last parry, and brings the maul down on anyone who is bracing.
    extends: fighter
    life: 43
    posture: 12
    parry: 2
    armorClass: 10
    moves: [maul, kick]
    tactics:
      - { use: kick, when: target.reactions == 1 and not target.bracing and not target.staggered and not counter }
      - use: maul
    defense: [parry] # a failed parry costs nothing at once, and leaves it bracing

  frost-knight:
    description: In light plate. Chills first, which weakens every throw, and then cuts.
    extends: fighter
    life: 38
    posture: 14
    parry: 4
    initiative: -1
    armorClass: 13
    armor: 1
    moves: [longsword, frost-blade]
    tactics:
      - { use: frost-blade, when: not target.chilled and not target.bracing }
      - use: longsword
    defense:
      - use: parry
      - { use: none, when: not burning } # keeps its reaction for a parry

  skirmisher:
    description: Dodges the clumsy attacks, and spreads its damage over many small hits.
    extends: fighter
    life: 54
    posture: 8
    parry: 3
    dodge: 6
    initiative: 5
    armorClass: 14
    reactions: 2
    moves: [twin-cut]
    defense:
      - { use: dodge, when: attackThrow <= 12 } # the Attack Throw is known before the choice
      - use: parry
      - use: dodge # for what cannot be parried

  pyromancer:
    description: Its fire cannot be parried, and keeps burning until the target dodges.
    extends: fighter
    life: 35
    posture: 8
    dodge: 4
    initiative: 1
    moves: [fire-bolt]
    # No tactics or defense: the defaults go for the most damage and the least loss.

  ogre:
    description: The boss. A monster has no reactions, and loses a hit's whole weight in posture.
    size: monster
    life: 275
    posture: 20
    attack: 6
    armor: 1
    actions: 3
    moves: [claws, stomp]
    tactics:
      - { use: stomp, when: target.bracing or target.reactions > 0 } # claws would be blocked, or parried and answered
      - use: claws # three times the damage, for a target that cannot defend itself

teams:
  party: [frost-knight, fencer, pyromancer]

groups:
  duelists: [fencer, breaker, frost-knight, skirmisher, pyromancer]

matchups:
  - [duelists] # a round robin
  - [party, ogre]

goals:
  - { archetype: duelists, score: [45%, 55%] }
  - { matchup: [duelists, duelists], score: [15%, 85%], meanRounds: [4, 13] }
  - { matchup: [party, ogre], winRate: [65%, 85%], meanRounds: [5, 12] } # the party should usually win
