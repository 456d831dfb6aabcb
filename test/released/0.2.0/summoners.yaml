ruleset: ./summoners.ts
archetypes:
  witch: { life: 14, speed: 23, damage: 1d4, pet: wolf, calls: 2, target: random }
  wolf: { life: 5, speed: 29, damage: 1d3, target: random }
  brute: { life: 20, speed: 19, damage: 2d4, target: random }
