# The fight of heroes.c, from the rules file that ships as an example.
ruleset: ../scenarios/custom/heroes.rules.yaml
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
archetypes:
  knight: { life: 1500, attack: 150, armor: 60, speed: 85, thorns: 20%, moves: [provoke, bash, strike] }
  pyromancer:
    { life: 900, attack: 260, armor: 15, speed: 105, crit: 10%, element: fire, mana: 50, moves: [blaze, strike] }
  priest: { life: 950, attack: 150, armor: 25, speed: 100, element: water, mana: 60, moves: [raise, mend, strike] }
  berserker:
    { life: 1650, attack: 270, armor: 25, speed: 100, crit: 12.5%, element: fire, moves: [roar, flurry, strike] }
  stalker:
    {
      life: 1200,
      attack: 240,
      armor: 20,
      speed: 135,
      crit: 25%,
      element: grass,
      moves: [venom, strike],
      target: random,
    }
  tidecaller: { life: 1400, attack: 250, armor: 30, speed: 100, element: water, mana: 40, moves: [frost, bash, strike] }
teams:
  order: [knight, pyromancer, priest]
  wild: [berserker, stalker, tidecaller]
matchups:
  - [order, wild]
