apiVersion: 1
description: The fights of the Xerakhan forum game, with five types of damage and points to aim at.

# Tiers, feats and the charts of points are worked into these figures before the fight.
creation:
  game: xerakhan
  stats:
    life: whole
    guard: whole
    speed: whole
    accuracy: whole
    evasion: whole
    flaws: byType
    majjyckWeakness:
      list: true
      type: &points [arm, leg, torso, sternum, stomach, heart, lungs, kidneys, spine, armpit, inner-thigh, neck, head]
  tables:
    byType: { majjyck: 0, martial: 0, melee: 0, skill: 0, tech: 0 }
    effects: { kind: [none, burn, stun, weaken], turns: whole, amount: whole }
  moves:
    type: [majjyck, martial, melee, skill, tech]
    point: *points
    toHit: whole # The point's chance, plus accuracy.
    damage: dice
    feat: whole
    strike: [normal, critical, hypercritical] # Unless the target has a Majjyck weakness there.
    multiplier: whole
    route: [guard-first, martial-core, martial-elsewhere, skill] # How it meets guard.
    effect: effects
  rules:
    minChance: whole
    maxChance: whole

state:
  guard: guard

# A new effect replaces a running one of its kind, even a stronger one.
statuses:
  burn:
    replay: own
    turnStart:
      - { harm: amount, as: burn, by: none }
  stun: { replay: own }
  weaken: { amount: 1, replay: own }

formulas:
  hitChance: clamp(move.toHit - target.evasion, rules.minChance, rules.maxChance)
  isWeakSpot: move.type == majjyck and has(target.majjyckWeakness, move.point)
  strike: if(isWeakSpot, hypercritical, move.strike)
  multiplier: if(isWeakSpot, 2, move.multiplier)
  flaw: >
    if(move.type == majjyck, target.flaws.majjyck, move.type == martial, target.flaws.martial,
       move.type == melee, target.flaws.melee, move.type == skill, target.flaws.skill, target.flaws.tech)
  sizeOf(roll): multiplier * max(0, roll + move.feat + flaw - weaken.amount)

turns:
  before:
    - say: "{self}: speed {speed}"
  initiative: speed

turn:
  - if: stun > 0
    say: "{self} is stunned, and cannot attack"
    else: [act]
  - { if: burn.turns == 1 and enemies > 0, say: "{self} stops burning" }
  - { if: stun.turns == 1, say: "{self} is no longer stunned" }
  - { if: weaken.turns == 1 and enemies > 0, say: "{self} is no longer weakened" }

# A strike's size counts a little, to choose among those that guard would stop.
defaultMove: greedy + hitChance / 100000 * average(sizeOf(move.damage))

action:
  - let: { roll: d100, needed: hitChance }
  - count: attempts
  - do: sayAttack
  - if: roll <= needed
    do: hit
    else:
      - count: misses
      - miss

procedures:
  hit:
    - { if: strike == normal, count: normalStrikes }
    - { if: strike == critical, count: criticals }
    - { if: strike == hypercritical, count: hypercriticals }
    - let:
        rolledBase: move.damage
        size: sizeOf(rolledBase)
        guardLost: >
          if(move.route == 'martial-core', 0,
             move.route == skill, if(size >= target.guard, target.guard, 0),
             min(size, target.guard))
        lifeLost: >
          if(move.route == 'guard-first', size - guardLost,
             move.route == 'martial-elsewhere' and target.guard > 0, 0,
             size)
    - do: sayDamage
    - if: guardLost > 0
      then:
        - lose: { target.guard: guardLost }
        - count: { guardDamage: guardLost }
        - { if: target.guard == 0, count: guardBreaks }
    - if: move.effect.kind and strike != normal
      then:
        - count: effects
        - do: sayEffect
        - give: move.effect.kind
          turns: move.effect.turns
          amount: if(move.effect.kind == stun, 0, move.effect.amount)
    - damage: lifeLost

  sayAttack:
    - say: "{self} uses {move} ({move.type}) on {target}"
    - say: "  roll {roll} against {needed}% ({move.point} {move.toHit - accuracy}{plus accuracy: accuracy}{...}"
    - say: "{plus -target.evasion: evasion}{if needed != move.toHit - target.evasion: , held at the limit}): {...}"
    - say: "{if roll > needed: a miss|a {strike} strike}"
  sayDamage:
    - let: { isSum: "multiplier > 1 and (move.feat or flaw or weaken)" }
    - say: "  {if isSum: (}base {rolledBase}{if most(move.damage) > average(move.damage):  ({move.damage})}{...}"
    - say: "{plus move.feat: feat}{plus flaw: flaw}{plus -weaken.amount: weaken}{if isSum: )}{...}"
    - say: "{if multiplier > 1:  x {multiplier}} = damage {size}"
    - if: target.guard > 0 and size > 0
      then:
        - if: guardLost == 0
          say: "  it passes by {target}'s guard of {target.guard}"
          else:
            - say: "  {if move.route == skill: it passes by {target}'s guard, and breaks it too}{...}"
            - say: "{if move.route != skill: {target}'s guard takes {guardLost}{if guardLost == target.guard:  and breaks}}{...}"
            - say: " ({target.guard} -> {target.guard - guardLost}){...}"
            - say: "{if lifeLost + guardLost < size: , and the other {size - guardLost} is lost}"
  sayEffect:
    - say: "  {target} is {if move.effect.kind == burn: burning, at {move.effect.amount} a turn,}{...}"
    - say: "{if move.effect.kind == stun: stunned}{if move.effect.kind == weaken: weakened by {move.effect.amount}} {...}"
    - say: "for {move.effect.turns} turn{if move.effect.turns > 1: s}"

variables:
  fighter: { guard: guard, burning: burn > 0, stunned: stun > 0, weakened: weaken > 0 }

events: [attempts, misses, normalStrikes, criticals, hypercriticals, guardBreaks, effects]

replay: own
