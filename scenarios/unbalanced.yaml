description: Four Critical Beatdown fighters who are out of balance on purpose. docs/guides/balancing.md mends them.
ruleset: critical-beatdown
include: [library/critical-beatdown-styles.yaml]

rules:
  freeAttacks: 1

archetypes:
  rookie: # what all four start from
    abstract: true
    body: 5
    reflex: 5
    mental: 4
    perks: [strong, quick, will]

  boxer:
    extends: rookie
    origin: natural
    styles: { boxing: 4 }
    signature: [liver-shot]
    abilities: { grit: 1 }
    bonus: { life: 0 } # the knob to turn first

  wrestler:
    extends: rookie
    origin: natural
    styles: { wrestling: 5 }
    signature: [slam]
    abilities: { grit: 1 }
    bonus: { life: 0 }

  kickboxer:
    extends: rookie
    origin: science
    styles: { kickboxing: 5 }
    signature: [round-kick]
    abilities: { servos: 2 }
    bonus: { life: 0 }

  mystic:
    extends: rookie
    mental: 5
    origin: magic
    styles: { psionics: 4 }
    signature: [force-palm]
    abilities: { foresight: 2 }
    bonus: { life: 0 }

goals:
  - { archetype: "*", score: [45%, 55%] }
