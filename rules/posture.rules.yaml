apiVersion: 1
description: The fights of a parry, block and dodge system built on Posture.

creation:
  game: posture
  stats:
    life: whole
    posture: whole
    size: [humanoid, monster]
    parry: whole
    dodge: whole
    initiative: whole
    armorClass: whole
    armor: whole
    actions: whole
    reactions: whole
  moves:
    attack: whole # The fighter's bonus and the move's together.
    damage: dice
    diceCount: whole
    weight: whole # 0 if it has none.
    hits: whole
    blockCost: { type: whole, most: 1000000000 }
    ranged: flag
    parryable: flag
    inflicts: [none, burning, chill]
  rules:
    throw: dice
    parryCost: whole
    postureRecovery: whole
    bracingPersists: flag
    failedDodgeCostsPosture: flag
    staggerRepeatsDamage: flag
    burnDamage: dice
    chillPenalty: whole
    conditionTurns: whole

state:
  posture: posture
  reactions: reactions
  bracing: false
  burningTurns: 0
  chillTurns: 0
  hasParried: false
  countering: fighter # Whom its latest attack answers, if that is a counterattack.
  hitsLeft: 0 # Of its attack under way,
  dealt: 0 # and the life that this has taken so far.

formulas:
  # Nothing gives posture back to a staggered fighter before it recovers.
  staggered(fighter): fighter.posture == 0
  chill(fighter): if(fighter.chillTurns > 0, rules.chillPenalty, 0)
  canReact(fighter): fighter.reactions > 0 and not staggered(fighter)
  canParry(fighter, attacker): canReact(fighter) and move.parryable and not attacker.countering
  postureDamage(fighter, lost): >
    if(move.weight == 0, floor(lost / 2), fighter.size == monster, move.weight, floor(move.weight / 2))

  # The rest are for the default tactics. They count all of a fighter's posture as half of an attack's full damage.
  reaches(needed): average(rules.throw >= needed)
  toHit(blow, attacker, defender): reaches(defender.armorClass - blow.attack + chill(attacker))
  lifeOfHit(blow, defender): average(max(0, blow.damage - defender.armor))
  postureOfHit(defender): >
    if(move.weight == 0, average(floor(max(0, move.damage - defender.armor) / 2)), postureDamage(defender, 0))
  fullDamage: average(max(0, move.damage))
  unanswered(blow, attacker, defender): toHit(blow, attacker, defender) * blow.hits * lifeOfHit(blow, defender)
  priceOfPosture(share): share * move.hits * fullDamage / 2
  burn: average(max(0, rules.burnDamage))
  lossOfShare(share): >
    move.hits * lifeOfHit(move, self) + if(share == 1 and rules.staggerRepeatsDamage, fullDamage, 0)
    + if(move.inflicts == burning, rules.conditionTurns, burningTurns) * burn + priceOfPosture(share)
  lossToHits(takesPosture): >
    lossOfShare(if(takesPosture and posture > 0, min(1, move.hits * postureOfHit(self) / max(1, posture)), 0))
  ways(all, some): product(upTo(some), (all - it + 1) / it)
  exactly(some, all, rate): ways(all, some) * rate ^ some * (1 - rate) ^ (all - some)
  parriesToStagger: ceil(posture / max(1, rules.parryCost))
  # A counterattack takes one success or more, but too few to stagger. The hits after a stagger get through.
  counters(rate): sum(upTo(move.hits), if(it * rules.parryCost < posture, exactly(it, move.hits, rate), 0))
  through(rate): >
    sum(upTo(move.hits), if(rules.parryCost > 0 and it >= parriesToStagger,
      (move.hits - it) * rate * exactly(parriesToStagger - 1, it - 1, rate), 0))
  worthOfParry(rate): >
    counters(rate) * max(moves, if(it.ranged, 0, unanswered(it, self, target)))
    - through(rate) * lifeOfHit(move, self) - burningTurns * burn
    - priceOfPosture(min(1, move.hits * rate * rules.parryCost / max(1, posture)))
  # A reaction that is spent on a counterattack is gone for the attacker's own turn.
  priceOfReaction: >
    if(target.countering and move.parryable and reactions <= target.actions, unanswered(move, target, self), 0)

turns:
  before:
    - let: { total: rules.throw + initiative - chill(self) }
    - say: "{self}: initiative {...}"
    - do: sayThrow(self, initiative, total)
    - say: ""
  initiative: total

aims:
  enemy: { among: enemies, priority: it == countering }

turn:
  - let: { recovered: "if(staggered(self), base(posture), min(base(posture), posture + rules.postureRecovery))" }
  - if: recovered > posture
    then:
      - say: "{self} {if posture == 0: recovers from the stagger, with full|regains {recovered - posture}} posture {...}"
      - say: "({posture} -> {recovered})"
  - set: { posture: recovered }
  - restore: reactions
  - if: bracing and not rules.bracingPersists
    then:
      - set: { bracing: false }
      - say: "{self} stops bracing"
  - if: burningTurns > 0
    harm: rules.burnDamage
    as: burning
    by: none
  - repeat: actions
    do:
      - if: staggered(self)
        then:
          - say: "{self} is staggered, and loses the rest of its turn"
          - endTurn
      - set: { countering: none }
      - act
  - if: not out and enemies > 0
    then:
      - { if: burningTurns == 1, say: "{self} stops burning" }
      - { if: chillTurns == 1, say: "{self} is no longer chilled" }
      - set: { burningTurns: "max(0, burningTurns - 1)", chillTurns: "max(0, chillTurns - 1)" }

legal: not (countering and move.ranged)

# The life that the move should take. One that should take none counts a little, so that the strongest is chosen.
defaultMove: >
  toHit(move, self, target) * if(
    target.bracing and move.hits * move.blockCost >= target.posture,
      fullDamage + (move.hits - ceil(target.posture / max(1, move.blockCost))) * lifeOfHit(move, target),
    target.bracing or (target.hasParried and canParry(target, self)),
      move.hits * lifeOfHit(move, target) / 100,
    rules.staggerRepeatsDamage and not staggered(target) and move.hits * postureOfHit(target) >= target.posture,
      move.hits * lifeOfHit(move, target) + fullDamage,
    move.hits * lifeOfHit(move, target))

# A tie goes to the first, which keeps a reaction that would gain nothing.
reactions:
  none:
    worth: -lossToHits(true)
  parry:
    when: canParry(self, target)
    worth: worthOfParry(reaches(attackThrow - parry + chill(self)))
  dodge:
    when: canReact(self)
    worth: (reaches(attackThrow - dodge + chill(self)) - 1) * lossToHits(rules.failedDodgeCostsPosture) - priceOfReaction

action:
  - let: { attackThrow: rules.throw + move.attack - chill(self) }
  - set: { hitsLeft: move.hits, dealt: 0 }
  - count: attempts
  - { if: countering, count: counterattacks }
  - do: sayAttack
  - if: attackThrow < target.armorClass
    then:
      - count: misses
      - miss
      - stop
  - if: target.bracing
    then:
      - do: block
      - stop
  - { react: [parry, dodge], shows: attackThrow }
  - { if: reaction == parry, do: parry }
  - { if: reaction == dodge, do: dodge }
  - { if: reaction == none, do: plainHits(true) }

procedures:
  block:
    - set: { target.bracing: false }
    - while: hitsLeft > 0 and not staggered(target)
      do:
        - say: "  {target} blocks: weight {max(1, move.weight)} x {move.diceCount} {...}"
        - say: "{if move.diceCount == 1: die|dice} = {move.blockCost} posture"
        - count: blocked
        - do: takePosture(move.blockCost)
        - lose: { hitsLeft: 1 }
    - if: staggered(target)
      do: letThrough(max(0, move.damage))
    - do: plainHits(true)

  parry:
    - lose: { target.reactions: 1 }
    - set: { target.hasParried: true }
    - let: { succeeded: false, failed: false }
    - while: hitsLeft > 0 and not staggered(target)
      do:
        - let: { total: rules.throw + target.parry - chill(target) }
        - say: "  {target}: parry {...}"
        - do: sayThrow(target, target.parry, total)
        - say: " against {attackThrow}: {if total >= attackThrow: parried|a soft fail}"
        - if: total >= attackThrow
          then:
            - set: { succeeded: true }
            - count: parried
            - do: takePosture(rules.parryCost)
          else:
            - set: { failed: true }
            - count: softFails
        - lose: { hitsLeft: 1 }
    - do: plainHits(true)
    - if: failed and not staggered(target)
      then:
        - set: { target.bracing: true }
        - say: "  {target} is bracing"
    - if: succeeded and not staggered(target)
      then:
        - set: { target.countering: self }
        - { do: act, by: target }

  dodge:
    - lose: { target.reactions: 1 }
    - let: { total: rules.throw + target.dodge - chill(target) }
    - say: "  {target}: dodge {...}"
    - do: sayThrow(target, target.dodge, total)
    - say: " against {attackThrow}: {if total >= attackThrow: dodged|too slow}"
    - if: total >= attackThrow
      then:
        - if: target.burningTurns > 0
          say: "  {target} shakes off Burning{if target.chillTurns > 0:  and Chill}"
          else:
            - { if: target.chillTurns > 0, say: "  {target} shakes off Chill" }
        - set: { target.burningTurns: 0, target.chillTurns: 0 }
        - { repeat: move.hits, do: [count: dodged] }
        - miss
      else:
        - do: plainHits(rules.failedDodgeCostsPosture)

  # The hits that are left. All that the attack takes is recorded as one damage.
  plainHits(takesPosture):
    - repeat: hitsLeft
      do:
        - let: { rolled: "max(0, move.damage)", lost: "max(0, rolled - target.armor)" }
        - say: "  a plain hit: damage {rolled}{if move.diceCount > 0:  ({move.damage})}{...}"
        - say: "{if target.armor > 0:  - armor {target.armor} = {lost}}"
        - count: plainHits
        - gain: { dealt: lost }
        - if: takesPosture and not staggered(target)
          then:
            - do: takePosture(postureDamage(target, lost))
            - if: staggered(target) and rules.staggerRepeatsDamage
              do: letThrough(rolled)
    - if: hitsLeft > 0 and move.inflicts
      then:
        - if: move.inflicts == burning
          set: { target.burningTurns: rules.conditionTurns }
          else:
            - set: { target.chillTurns: rules.conditionTurns }
        - say: "  {target} is {if move.inflicts == burning: burning|chilled} {...}"
        - say: "for {rules.conditionTurns} turn{if rules.conditionTurns > 1: s}"
    - damage: dealt

  letThrough(full):
    - say: "  the stagger lets the full damage through: {full}{if move.diceCount > 0:  ({move.damage})}, with no armor"
    - gain: { dealt: full }

  takePosture(cost):
    - if: cost > 0
      then:
        - let: { taken: "min(cost, target.posture)" }
        - say: "  {target} loses {cost} posture ({target.posture} -> {target.posture - taken}){...}"
        - say: "{if taken == target.posture:  and is staggered}"
        - lose: { target.posture: taken }
        - count: { postureDamage: taken }
        - { if: staggered(target), count: staggers }

  sayThrow(fighter, bonus, sum):
    - say: "{sum - bonus + chill(fighter)} ({rules.throw}){plus bonus:}{plus -chill(fighter): chill}{...}"
    - say: "{if bonus != 0 or chill(fighter) > 0:  = {sum}}{...}"
  sayAttack:
    - say: "{self} {if countering: counterattacks {target} with {move}|uses {move} on {target}}{...}"
    - say: "{if staggered(target):  (target staggered)|{if target.bracing:  (target bracing)}}"
    - say: "  attack {...}"
    - do: sayThrow(self, move.attack, attackThrow)
    - say: " against armor class {target.armorClass}: {if attackThrow < target.armorClass: a miss|would hit}"

variables:
  fighter:
    posture: posture
    reactions: reactions
    staggered: staggered(self)
    bracing: bracing
    burning: burningTurns > 0
    chilled: chillTurns > 0
  tactics: { counter: countering }
  defense: { counter: target.countering, attackThrow: attackThrow }

events: [attempts, misses, plainHits, parried, softFails, blocked, dodged, counterattacks, staggers]

replay: own
