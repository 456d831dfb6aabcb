description: Teams of an auto-battler against each other, and what three of its units deal to a dummy.
ruleset: ./clash.rules.yaml
fights: 50k
maxRounds: 45s

moves:
  swing: { power: 100% }
  sting: { power: 80%, status: poison }
  meteor: { aim: enemies, power: 400%, cast: 1.5s, cooldown: 8s }
  bash: { power: 120%, status: stun, cooldown: 6s }
  mend: { aim: ally, heal: 300%, cast: 500ms, cooldown: 5s }
  frenzy: { aim: self, status: haste, cooldown: 10s }

archetypes:
  squire: { life: 520, attack: 45, attackSpeed: 0.65, trait: knight, moves: [swing], target: first }
  paladin:
    { life: 900, attack: 60, armor: 20, attackSpeed: 0.6, trait: knight, gold: 3, moves: [mend, swing], target: first }
  ranger: { life: 470, attack: 62, attackSpeed: 0.9, crit: 20%, gold: 2, moves: [frenzy, swing], target: random }
  rogue: { life: 540, attack: 40, attackSpeed: 1.25, crit: 25%, gold: 2, moves: [sting] }
  mage: { life: 520, attack: 38, attackSpeed: 0.6, gold: 4, moves: [meteor, swing], target: random }
  brute: { life: 820, attack: 70, armor: 10, attackSpeed: 0.55, gold: 3, moves: [bash, swing], target: random }
  dummy: { dummy: true, life: 600, armor: 20 } # it never acts or falls

teams:
  order: [squire, paladin, mage]
  wild: [brute, rogue, ranger]
  siege: [brute, mage, rogue]

groups:
  strikers: [ranger, rogue, mage]

matchups: [[siege, wild], [ranger, rogue], [strikers, dummy]]

goals:
  - { matchup: [ranger, rogue], score: [40%, 60%], timeToKill: [6s, 9s] }
