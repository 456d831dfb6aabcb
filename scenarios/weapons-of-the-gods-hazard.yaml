description: The heroes in a storm of birds, against a hermit who lets the birds do the work.
include: [weapons-of-the-gods.yaml]

rules:
  # Two damage dice on everyone, every round, less armor. It gives no free defense, so a fighter resists it only by
  # spending the full action to `endure` (hardiness), or the free action to prepare (the tactics skill).
  # Try --set rules.hazard=scalding, or write your own: { dice: 2, modifier: 5, armor: true, freeDefense: false }
  hazard: birds

archetypes: # merged into those of the included file; the birds take about 3 life a round, so everyone has more
  swordsman: { life: 19 } # has the tactics skill, and so prepares without being told
  general: { life: 20, moves: [cleave] } # no crowds here
  monk: { life: 32 }

  hermit:
    extends: hero
    description: Endures while behind, and attacks once the birds have evened the score.
    life: 21
    weapon: cudgel
    skills: { fight: 6, hardiness: 7 }
    moves: [sweep]
    tactics:
      - { use: endure, when: life <= target.life }
      - use: sweep

groups:
  heroes: [swordsman, general, monk, hermit]

matchups:
  - [heroes]

goals:
  - { archetype: heroes, score: [40%, 60%] }
  # The hazard strikes everyone at once, so it can end a fight in a draw.
  - { matchup: [heroes, heroes], meanRounds: [3, 14], drawRate: [0%, 10%] }
