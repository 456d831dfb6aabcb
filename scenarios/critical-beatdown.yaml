description: Eight fighters for Critical Beatdown, each one legal as a new character.
ruleset: critical-beatdown
include: [library/critical-beatdown-styles.yaml]
fights: 400000 # for each of the 28 matchups

rules:
  # The game names no limit on the free attacks that stuns give. Without one, a fighter whose opening
  # attack stuns again can chain to the end before the other has moved, and little else about a build
  # matters. critical-beatdown-unlimited.yaml shows that with the same roster.
  freeAttacks: 1

moves:
  # Few styles defend against dynamic moves, and experts lean on them. These are harder to land than in the library.
  flying-knee: { bonus: -4 }
  spear: { bonus: -2 }
  lariat: { bonus: -2 }

archetypes:
  boxer:
    description: Clinches or stuns, and cashes either in with the haymaker.
    body: 5
    reflex: 5
    mental: 4
    perks: [strong, quick, will]
    origin: natural
    styles: { boxing: 6 }
    signature: [liver-shot]
    abilities: { footing: 3 }
    tactics:
      - { use: clinch, when: actions >= 2 and not target.helpless }
      - { use: haymaker, when: opening or target.helpless } # no roll to hit, so its -3 costs nothing
      - use: liver-shot

  wrestler:
    description: Slams, then takes hold of a fallen target.
    body: 5
    reflex: 5
    mental: 4
    perks: [strong, quick, will]
    origin: natural
    styles: { wrestling: 4, boxing: 2 }
    signature: [crush]
    tactics:
      - { use: crush, when: target.down and not target.held }
      - use: slam

  cage-fighter:
    description: Guards against everything, strikes, and ends its turn with the lock.
    body: 5
    reflex: 5
    mental: 6
    perks: [strong, quick, will]
    origin: science
    styles: { cage-fighting: 5 }
    signature: [lock, strikes]
    abilities: { servos: 2 }
    tactics:
      - { use: strikes, when: actions >= 2 or target.held }
      - use: lock

  glass-cannon:
    description: Three actions a turn, and very little life.
    body: 3
    reflex: 6
    mental: 4
    perks: [quick, will]
    origin: science
    styles: { kickboxing: 5 }
    signature: [round-kick]
    abilities: { servos: 1 }
    # No tactics: the default picks the attack with the highest expected damage.

  tank:
    description: Slow, plated, and hard to stun.
    body: 6
    reflex: 4
    mental: 4
    perks: [tough, quick, will]
    origin: science
    styles: { wrestling: 5 }
    signature: [slam, cutter]
    abilities: { plating: 3 }

  kickboxer:
    description: Leaps in with the knee.
    body: 4
    reflex: 6
    mental: 4
    perks: [quick, will]
    origin: natural
    styles: { kickboxing: 5 }
    signature: [leg-sweep]
    abilities: { footing: 2 }
    tactics:
      - use: flying-knee # few styles defend against it

  knife-fighter:
    description: Precise cuts that ignore toughness.
    body: 4
    reflex: 6
    mental: 6
    perks: [tough, precise, will]
    origin: magic
    styles: { knife-work: 5 }
    signature: [slash, thrown-knife]
    abilities: { foresight: 2 }

  mystic:
    description: Attacks the mind, which no style defends.
    body: 4
    reflex: 5
    mental: 6
    perks: [tough, quick, will]
    origin: magic
    styles: { psionics: 5 }
    signature: [mind-spike, force-palm]
    abilities: { foresight: 3 }

goals:
  - { archetype: "*", score: [40%, 60%] }
  - { matchup: ["*", "*"], drawRate: [0%, 1%] }
