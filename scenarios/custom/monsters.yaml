description: Two trainers with three monsters each. The rival has tactics, and the player learns what to use and when to switch.
ruleset: ./monsters.rules.yaml
fights: 60000

params: { rivalLevel: 24 } # the level of all three

moves:
  tackle: { power: 40 }
  dart: { power: 30, priority: 1 }
  ember: { element: fire, power: 50, status: burn, chance: 30% }
  torrent: { element: water, power: 65, accuracy: 85% }
  leech: { element: grass, power: 45, drain: 50% }
  roar: { aim: self, status: rage }

archetypes:
  cinderpup: { level: 20, element: fire, vigor: 40, might: 55, hide: 40, agility: 65, moves: [ember, dart, roar] }
  brookling: { level: 20, element: water, vigor: 45, might: 48, hide: 55, agility: 45, moves: [torrent, tackle] }
  sproutle: { level: 20, element: grass, vigor: 50, might: 50, hide: 50, agility: 40, moves: [leech, tackle] }

  ashcat:
    {
      level: $rivalLevel,
      element: fire,
      vigor: 42,
      might: 58,
      hide: 38,
      agility: 60,
      moves: [ember, tackle],
      tactics: [{ use: tackle, when: target.element == water }, ember],
    }
  tidefin:
    {
      level: $rivalLevel,
      element: water,
      vigor: 45,
      might: 50,
      hide: 48,
      agility: 55,
      moves: [torrent, dart],
      tactics: [{ use: dart, when: target.element == grass }, torrent],
    }
  thornback:
    {
      level: $rivalLevel,
      element: grass,
      vigor: 48,
      might: 46,
      hide: 60,
      agility: 35,
      moves: [leech, tackle],
      tactics: [{ use: leech, when: target.element == water }, tackle],
    }

teams: # the first of each is sent out first
  player: [cinderpup, brookling, sproutle]
  rival: [ashcat, tidefin, thornback]

matchups:
  - [player, rival]
