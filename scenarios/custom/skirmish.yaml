description: Bows against swords, on three maps. One is drawn for each fight.
ruleset: ./skirmish.rules.yaml
fights: 50k

maps: # a and b are where the sides start, # is a wall, and f is forest
  field:
    - ".........."
    - "a........b"
    - "a........b"
    - ".........."
    - "a........b"
    - "a........b"
    - ".........."
  bridge:
    - "....##...."
    - "a.f.##.f.b"
    - "a...##...b"
    - ".........."
    - "a...##...b"
    - "a.f.##.f.b"
    - "....##...."
  ruins:
    - "...#..ff.."
    - "a..#..f..b"
    - "a.....#..b"
    - "..f#..#f.."
    - "a..#.....b"
    - "a..f..#..b"
    - "..ff..#..."
map: [field, bridge, ruins]

moves:
  sword: { damage: 1d8+3 }
  bow: { damage: 1d8+2, minRange: 2, range: 6 }
  dagger: { damage: 1d4 }
  fireball: { damage: 2d6, minRange: 2, range: 5, blast: 1, uses: 2 }
  spark: { damage: 1d6, range: 3 }

archetypes:
  soldier: { life: 30, skill: 5, armor: 13, speed: 5, moves: [sword] }
  archer: { life: 18, skill: 5, armor: 11, near: 2, far: 6, moves: [bow, dagger] }
  mage: { life: 18, skill: 5, near: 2, far: 5, moves: [fireball, spark] }

teams:
  swords: [soldier, soldier, soldier]
  bows: [archer, archer, archer, archer]
  mixed: [soldier, archer, mage, soldier]
  wall: [soldier, soldier, soldier, soldier]

matchups: [[bows, swords], [mixed, wall]]
