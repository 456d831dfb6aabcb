# Moves, styles and abilities for Critical Beatdown (Invisible Ink Graphics).
# Boxing, wrestling and cage fighting are the game's; the haymaker's -3 to hit and all the rest are ours.

moves:
  punch: { type: strike, damage: body + strong }
  haymaker: { type: strike, damage: 2*body + strong, bonus: -3 }
  liver-shot: { type: targeted, damage: body + strong, stunCheck: true }
  clinch: { type: grapple, hold: true }

  crush: { type: grapple, damage: body + strong, hold: true }
  cutter: { type: grapple, damage: 2d6 + rank, stunCheck: true, knockdown: true }
  slam: { type: grapple, damage: 2d6 + body + strong, knockdown: true }
  lariat: { type: dynamic, damage: body + strong, knockdown: true }
  spear: { type: dynamic, damage: body + reflex + quick }

  strikes: { type: strike, damage: body + strong }
  lock: { type: grapple, damage: body + strong, hold: true }
  shoot: { type: grapple, hold: true }

  round-kick: { type: strike, damage: 1d6 + reflex }
  flying-knee: { type: dynamic, damage: 2d6 + reflex, bonus: -3 }
  leg-sweep: { type: targeted, damage: 1d6, knockdown: true }

  slash: { type: targeted, damage: 1d6 + precise, edged: true }
  thrown-knife: { type: projectile, damage: 1d6, edged: true, bonus: -3 }

  mind-spike: { type: projectile, damage: mental, bonus: -4 }
  force-palm: { type: strike, damage: 1d6 + mental, knockdown: true }

styles:
  boxing: { moves: [punch, haymaker, liver-shot, clinch], defends: [strike] }
  wrestling: { moves: [crush, cutter, slam, lariat, spear], defends: [grapple] }
  cage-fighting: { moves: [strikes, lock, shoot], defends: [strike, grapple, dynamic] }
  kickboxing: { moves: [round-kick, flying-knee, leg-sweep], defends: [strike, dynamic] }
  knife-work: { moves: [slash, thrown-knife], defends: [strike, grapple] }
  psionics: { moves: [mind-spike, force-palm], defends: [grapple, dynamic] }

abilities:
  plating: { origin: science, perRank: { soak: 1 } }
  servos: { origin: science, perRank: { damage: 1 } }
  foresight: { origin: magic, perRank: { initiative: 1, strikeDefense: 1 } }
  hex: { origin: magic, perRank: { attack: 1 } }
  grit: { origin: natural, perRank: { life: 4 } }
  footing: { origin: natural, perRank: { grappleDefense: 1, dynamicDefense: 1 } }
