# The roster of check-experiments.js: 28 matchups of short fights, some of which end in a draw.
ruleset: critical-beatdown
maxRounds: 2
params: { feints: 0, punches: 1 }
rules: { freeAttacks: 0, lifeMultiplier: 1 }
moves:
  punch: { type: strike, damage: 1d6 + body + strong }
  jab: { type: strike, damage: 1d6 + body, bonus: 1 }
  haymaker: { type: strike, damage: 2d6 + body + strong, bonus: -2 }
  slam: { type: grapple, damage: 1d6 + body + strong }
  feint: { type: strike }
styles:
  street: { moves: [punch, jab, haymaker, slam, feint] }
archetypes:
  base: { abstract: true, body: 5, reflex: 5, mental: 4, perks: [strong, quick, will], styles: { street: 3 } }
  boxer:
    extends: base
    # Only the giant ever has this much life, so `feints` moves boxer vs giant and no other matchup.
    tactics:
      - { use: { punch: $punches, feint: $feints }, when: target.life >= 15 }
      - punch
  giant: { extends: base, bonus: { life: 6, attack: -3 }, tactics: [slam] }
  brawler: { extends: base, tactics: [haymaker] }
  jabber: { extends: base, tactics: [jab] }
  wrestler: { extends: base, styles: { street: 4 }, tactics: [slam] }
  veteran: { extends: base, reflex: 4, styles: { street: 5 }, tactics: [{ use: { punch: 1, feint: 1 } }] }
  rookie: { extends: base, body: 4, styles: { street: 2 }, tactics: [jab] }
  child: { extends: base, body: 2, reflex: 3, mental: 2, perks: [], styles: { street: 1 }, tactics: [jab] }
