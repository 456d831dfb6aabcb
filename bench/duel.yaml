# The benchmark duel: the same fight that duel.c plays with its numbers written in.
ruleset: critical-beatdown
moves:
  punch: { type: strike, damage: body + strong }
  liver-shot: { type: targeted, damage: body + strong, stunCheck: true }
  crush: { type: grapple, damage: body + strong, hold: true }
  slam: { type: grapple, damage: 2d6 + body + strong, knockdown: true }
styles:
  boxing: { moves: [punch, liver-shot], defends: [strike] }
  wrestling: { moves: [crush, slam], defends: [grapple] }
rules:
  freeAttacks: 1
archetypes:
  boxer:
    body: 5
    reflex: 5
    mental: 5
    perks: [strong, quick, will]
    styles: { boxing: 6 }
    signature: [punch]
    tactics:
      - { use: liver-shot, when: actions >= 2 and not opening }
      - use: punch
  wrestler:
    body: 4
    reflex: 5
    mental: 5
    perks: [tough, quick, will]
    styles: { wrestling: 4 }
    signature: [crush]
    tactics:
      - { use: crush, when: not target.helpless }
      - use: slam
matchups:
  - [boxer, wrestler]
