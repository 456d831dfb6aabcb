description: Ten heroes, drafted at random into teams of three.
ruleset: ./heroes.rules.yaml
fights: 200000

moves:
  strike: { power: 100% }
  flurry: { power: 55%, hits: 3, cooldown: 2 }
  bash: { power: 90%, status: stun, chance: 40%, cooldown: 2 }
  blaze: { aim: enemies, power: 85%, mana: 25 }
  venom: { power: 60%, status: poison, chance: 85%, cooldown: 1 }
  frost: { aim: enemies, power: 45%, status: slow, chance: 50%, mana: 20, cooldown: 2 }
  mend: { aim: ally, heal: 160%, status: shield, mana: 15, cooldown: 1 }
  raise: { aim: fallen, revive: 35%, mana: 30, cooldown: 4 }
  provoke: { aim: self, status: taunt, cooldown: 3 }
  roar: { aim: self, status: rage, cooldown: 4 }

archetypes: ./heroes-roster.csv

groups:
  heroes: [knight, pyromancer, priest, berserker, stalker, tidecaller, druid, duelist, golem, warlock]

drafts:
  arena: { from: heroes, size: 3 }

matchups:
  - [arena, arena]

goals:
  - { archetype: heroes, score: [45%, 55%] }
