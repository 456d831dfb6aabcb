apiVersion: 1
description: The fights of Weapons of the Gods. Its damage, turns and movement are fairfight's rulings.

creation:
  game: weapons-of-the-gods
  stats:
    life: whole
    chi: whole
    jade: whole
    aura: whole
    river: whole
    armor: whole
    lightfoot: whole
    weakness: whole
    ambush: flag
    blind: flag
    skills: pools
    isArmed: flag
    weapon: weapons
    unarmed: weapons
  tables:
    pools:
      {
        initiative: whole,
        dodge: whole,
        athletics: whole,
        finesse: whole,
        hardiness: whole,
        awareness: whole,
        tactics: whole,
      }
    weapons: { skill: [fight, melee, ranged], pool: whole, speed: whole, strike: whole, damage: whole, twoHanded: flag }
    hazards:
      kind: [none, hazard, mosquitoes, birds, swords, drowning, scalding, lava]
      dice: whole
      modifier: whole
      armor: flag
      freeDefense: flag
  moves:
    critical: [none, disarm, disorient, down, embarrass, entangle, stun, grapple, knock-back, maim]
    inflicts: [none, burning, blindness, poison]
    rounds: 0 # How long its burning or blindness lasts.
    area: flag
    calledShot: 0
  rules:
    distance: whole
    hazard: hazards
    chiPerRound: whole
    stackPenalties: flag
    criticalMargin: whole
    marginPerDie: whole
    damageStep: whole

state:
  position: 0
  chi: chi
  jade: jade
  banked: list # The dice in its River.
  surprised: false
  prone: false
  disarmed: false
  maimed: false
  embarrassed: false
  embarrassedNext: false
  disoriented: 0 # Rounds left, counting this one.
  burning: 0 # Burns to come.
  blind: if(blind, forGood, 0) # Its own turns left of each of these three.
  bound: 0
  poisoned: 0
  stunned: false # The binding is a stun, and not an entanglement.
  grappler: fighter
  bindingDifficulty: 0
  grappleDifficulty: 0
  poisonDifficulty: 0
  enduring: false
  prepared: false
  result: 0 # The total of its latest skill roll.

# Of the weapon in hand.
derived:
  isUnarmed: not isArmed or disarmed or (maimed and weapon.twoHanded)
  skill: if(isUnarmed, unarmed.skill, weapon.skill)
  weaponDice: if(isUnarmed, unarmed.pool, weapon.pool)
  speed: if(isUnarmed, unarmed.speed, weapon.speed)
  strike: if(isUnarmed, unarmed.strike, weapon.strike)
  damageBonus: if(isUnarmed, unarmed.damage, weapon.damage)
  mobility: if(maimed and not weapon.twoHanded, max(0, lightfoot - 5), lightfoot)

charts:
  difficulty: { 1: 15, 2: 18, 3: 20, 4: 30, 6: 40, otherwise: 0 } # By converted points.

formulas:
  forGood: 100000000
  # The game numbers a d10 from 0 to 9. A set is worth ten times its size, plus its face.
  worthOfSet(set): 10 * count(set) + set[1] - 1
  worth(roll): worthOfSet(bestSet(roll))
  faces(roll): each(inSets(roll), it - 1)
  pointsOf(total): floor(max(0, total) / rules.damageStep)
  damageDice(margin): min(12, 1 + floor(margin / rules.marginPerDie))
  lengthOf(points): if(points < 6, points, forGood)
  gap: abs(position - target.position)
  spendable(fighter): if(fighter.poisoned > 0, 0, fighter.chi + fighter.jade)
  auraOf(fighter): if(fighter.disoriented > 0, 0, min(fighter.aura, spendable(fighter)))
  canDodge(fighter): fighter.bound == 0 and not fighter.grappler
  hazardTakesEffort: rules.hazard.kind and not rules.hazard.freeDefense
  isOnTarget(total): move.calledShot == 0 or total >= move.calledShot
  weaknessOf(fighter): if(move.calledShot > 0, fighter.weakness, 0)
  damageModifier(attacker, defender): attacker.damageBonus + weaknessOf(defender) - defender.armor
  converts(isCritical): >
    move.inflicts == poison
    or (isCritical and (move.critical == entangle or move.critical == stun or (move.critical == grapple and isUnarmed)))

  # Only the worst penalty on a roll counts, unless they stack.
  worse(one, other): if(rules.stackPenalties, one + other, max(one, other))
  shame(fighter): if(fighter.embarrassed, 10, 0)
  footing(fighter): if(fighter.prone, 5, 0)
  weaponFooting(fighter): if(fighter.skill == ranged, 0, footing(fighter))
  surprise(fighter): if(fighter.surprised, 10, 0)
  grip: if(grappler, 10, 0)
  sight: if(blind == 0, 0, skill == ranged, 10, 5)
  range: if(skill != ranged or gap == 1, 0, gap <= 2, 5, 10)
  awkwardness(defender, attacker): >
    if(defender.skill == ranged, if(defender.blind > 0, 20, 15), attacker.skill == ranged, 10, 0)
  attackPenalty: worse(worse(shame(self), weaponFooting(self)), worse(grip, worse(sight, range)))
  dodgePenalty(defender): worse(worse(shame(defender), footing(defender)), surprise(defender))
  blockPenalty(defender, attacker): >
    worse(worse(shame(defender), weaponFooting(defender)), worse(surprise(defender), awkwardness(defender, attacker)))
  blockBonus(defender, attacker): if(defender.surprised or awkwardness(defender, attacker) > 0, 0, defender.strike)
  # For a replay: a penalty as it counts, given the largest of those that are told before it.
  told(size, earlier): if(rules.stackPenalties or (size == penalty and earlier < size), -size, 0)

  # The rest are for the default tactics. A hit that would deal no points still stings a little.
  meanPoints(margin, modifier, cancelled): >
    average(max(0, pointsOf(worthOfSet(bestSet((damageDice(margin))d10)) + modifier) - cancelled))
  lossAt(margin, modifier): if(margin > 0, meanPoints(margin, modifier, 0) + 0.01, 0)
  loss(dice, lead, modifier): average(lossAt(lead - worthOfSet(bestSet((dice)d10)), modifier))
  lifeAt(margin, modifier, cancelled): >
    if(margin > 0 and not converts(margin >= rules.criticalMargin), meanPoints(margin, modifier, cancelled), 0)
  lifeLost(dice, lead, modifier, cancelled): average(lifeAt(lead - worthOfSet(bestSet((dice)d10)), modifier, cancelled))
  lifeAgainst(total, defender, dodging, blocking, modifier): >
    if(not isOnTarget(total), 0,
       canDodge(defender)
         and loss(defender.skills.dodge, total - dodging, modifier) < loss(defender.weaponDice, total - blocking, modifier),
       lifeLost(defender.skills.dodge, total - dodging, modifier, auraOf(defender)),
       lifeLost(defender.weaponDice, total - blocking, modifier, auraOf(defender)))
  expected(defender): >
    average(lifeAgainst(worthOfSet(bestSet((weaponDice)d10, banked)) + (strike - attackPenalty), defender,
      defender.mobility - dodgePenalty(defender), blockBonus(defender, self) - blockPenalty(defender, self),
      damageModifier(self, defender)))

triggers:
  fightStart:
    - set: { position: "if(side == b, rules.distance, position)" }
    - if: any(enemies, it.ambush)
      then:
        - do: check('awareness', skills.awareness, 0, 18, 'to notice the ambush')
        - set: { surprised: result < 18 }
  # The hazard comes to everyone at once, and so does burning.
  roundStart:
    - { if: round > 1, do: recover }
    - { if: rules.hazard.kind, do: faceHazard }
    - wait
    - { if: burning > 0, do: burn }
  onGoingOut:
    - set: { grappler: none }
    - do: releaseAll

# An empty River takes what it can of the best set, and the dice that remain are read.
turns:
  before:
    - let:
        roll: pool((skills.initiative)d10)
        best: bestSet(roll)
        banking: if(not banked and count(best) >= 2, min(count(best), river, skills.initiative - 1), 0)
    - if: banking > 0
      set: { banked: "first(best, banking)" }
    - let:
        value: if(banking > 0, worth(without(roll, banked)), worthOfSet(best))
        penalty: worse(shame(self), footing(self))
        total: value + speed - penalty
    - say: "{self}: initiative [{faces(roll)}]{if banking > 0:  banks [{faces(banked)}] in the River, leaving} {value}{...}"
    - say: "{plus speed: speed}{plus told(shame(self), 0): embarrassed}{plus told(footing(self), shame(self)): prone}{...}"
    - say: "{if speed != 0 or penalty > 0:  = {total}}"
  initiative: total
  eachRound: true

turn:
  - do: freeAction
  - if: bound > 0 or surprised
    say: "{self} is {if bound == 0: surprised|{if stunned: stunned|entangled}}, and has no full action"
    else: [act]
  - if: enemies > 0
    then:
      - { if: bound == 1, say: "{self} is no longer {if stunned: stunned|entangled}" }
      - { if: poisoned == 1, say: "{self} is no longer poisoned" }
      - { if: blind == 1, say: "{self} can see again" }
      - { if: bound > 0 and bound < forGood, lose: { bound: 1 } }
      - { if: poisoned > 0 and poisoned < forGood, lose: { poisoned: 1 } }
      - { if: blind > 0 and blind < forGood, lose: { blind: 1 } }

# These are aimed like any other move, so that all of a turn's choices are weighed against one target.
basicMoves:
  extinguish:
    when: burning > 0
    do:
      - set: { burning: 0 }
      - say: "{self} puts out the flames"
  endure:
    when: hazardTakesEffort
    do:
      - set: { enduring: true }
      - say: "{self} braces to endure the hazard"

# The life that the attack is expected to take from everyone that it reaches, against the default defense.
defaultMove: >
  if(move == extinguish or move == endure, -1,
     move.area, sum(enemies, if(it.position == target.position, expected(it), 0)),
     expected(target))

# The fewer points the better, whether they would go to life, chi or a condition.
reactions:
  none: false
  block:
    worth: >
      -if(isOnTarget(attackTotal),
          loss(weaponDice, attackTotal - blockBonus(self, target) + blockPenalty(self, target), damageModifier(target, self)), 0)
  dodge:
    when: canDodge(self)
    worth: >
      -if(isOnTarget(attackTotal),
          loss(skills.dodge, attackTotal - mobility + dodgePenalty(self), damageModifier(target, self)), 0)

action:
  - if: skill != ranged and gap > 0
    then:
      - do: approach
      - stop
  - say: "{self} uses {move} on {target} ({if isUnarmed: unarmed|{weapon}}{if gap > 0: , gap {gap}}{...}"
  - say: "{if move.area: , area}{if move.calledShot > 0: , called shot {move.calledShot}})"
  - let: { attackTotal: 0, spot: target.position }
  - do: attackRoll
  - if: move.area
    do: resolve
    to: enemies
    where: it.position == spot
    else:
      - do: resolve

procedures:
  approach:
    - if: grappler
      say: "{self} is grappled, and cannot move toward {target}"
      else:
        - gain: { position: "if(target.position > position, 1, -1)" }
        - say: "{self} steps toward {target} (gap {gap})"

  # The whole River joins the roll, if that raises its worth.
  attackRoll:
    - let:
        roll: pool((weaponDice)d10)
        alone: worth(roll)
        value: if(banked, worthOfSet(bestSet(roll, banked)), alone)
        penalty: attackPenalty
    - set: { attackTotal: value + strike - penalty }
    - say: "  attack: {skill} [{faces(roll)}]{if value > alone:  with the River's [{faces(banked)}]} {value}{...}"
    - say: "{plus strike: strike}{plus told(shame(self), 0): embarrassed}{plus told(grip, shame(self)): grappled}{...}"
    - say: "{plus told(weaponFooting(self), 0): prone}{...}"
    - say: "{plus told(sight, max(shame(self), grip, weaponFooting(self))): blind}{...}"
    - say: "{plus told(range, max(shame(self), grip, sight)): {if gap == 0: point-blank|{if gap == 2: medium|long} range}}{...}"
    - say: "{if strike != 0 or penalty > 0:  = {attackTotal}}"
    - { if: value > alone, restore: banked }

  resolve:
    - count: attempts
    - { react: [block, dodge], shows: attackTotal }
    - let:
        dodges: reaction == dodge
        roll: pool((if(dodges, target.skills.dodge, target.weaponDice))d10)
        value: worth(roll)
        bonus: if(dodges, target.mobility, blockBonus(target, self))
        penalty: if(dodges, dodgePenalty(target), blockPenalty(target, self))
        margin: attackTotal - (value + bonus - penalty)
    - do: sayDefense
    - if: margin > 0 and isOnTarget(attackTotal)
      do: hit
      else:
        - say: "  {if margin > 0: {attackTotal} is under the called shot's {move.calledShot}: a miss}{...}"
        - say: "{if margin == 0: a tie: defended}{if margin < 0: defended by {-margin}}"
        - miss

  hit:
    - let:
        isCritical: margin >= rules.criticalMargin
        dice: damageDice(margin)
        damageRoll: pool((dice)d10)
        total: worth(damageRoll) + damageModifier(self, target)
        rolledPoints: pointsOf(total)
        cancelled: min(rolledPoints, auraOf(target))
        points: rolledPoints - cancelled
    - count: hits
    - { if: isCritical, count: criticals }
    - say: "  a {if isCritical: critical|hit} by {margin}, damage [{faces(damageRoll)}] {worth(damageRoll)}{...}"
    - say: "{plus damageBonus: {if isUnarmed: unarmed|{weapon}}}{plus weaknessOf(target): weakness}{plus -target.armor: armor}{...}"
    - say: "{if damageBonus or weaknessOf(target) or target.armor:  = {total}}: {rolledPoints} point{if rolledPoints != 1: s}"
    - if: cancelled > 0
      then:
        - do: cancel(target, cancelled)
        - count: { auraCancelled: cancelled }
    - damage: if(converts(isCritical), 0, points)
    - { if: isCritical and move.critical and not target.out, do: critical }
    - { if: move.inflicts and not target.out, do: inflict }

  critical:
    - if: move.critical == disarm and not target.isUnarmed
      then:
        - set: { target.disarmed: true }
        - count: disarms
        - say: "  {target} is disarmed"
    - if: move.critical == disorient
      then:
        - set: { target.disoriented: 2 }
        - count: disorientations
        - say: "  {target} is disoriented: no Chi Aura until the next round ends"
    - if: move.critical == down and not target.prone
      do: knockDown
    - if: move.critical == embarrass
      then:
        - set: { target.embarrassedNext: true }
        - count: embarrassments
        - say: "  {target} will be embarrassed next round"
    - if: (move.critical == entangle or move.critical == stun) and points > 0
      then:
        - set: { target.stunned: move.critical == stun, target.bound: lengthOf(points) }
        - set: { target.bindingDifficulty: "difficulty[points]" }
        - { if: target.stunned, count: stuns, else: [count: entanglements] }
        - do: sayConverted(if(target.stunned, 'stunned', 'entangled'))
    - if: move.critical == grapple and isUnarmed and points > 0
      then:
        - set: { target.grappler: self, target.grappleDifficulty: "difficulty[points]" }
        - count: grapples
        - say: "  {points} point{if points > 1: s} converted: {target} is grappled by {self}, difficulty {difficulty[points]}"
    - if: move.critical == 'knock-back'
      do: knockBack
    - if: move.critical == maim and not target.maimed
      then:
        - set: { target.maimed: true }
        - count: maimings
        - say: "  {target} is maimed{if target.weapon.twoHanded: , and cannot use the {target.weapon}}{...}"
        - say: "{if target.mobility < target.lightfoot: : lightfoot is now {target.mobility}}"

  knockDown:
    - if: spendable(target) >= 5
      then:
        - say: "  {target} pays 5 chi to stay up{...}"
        - do: pay(target, 5)
        - count: knockdownsResisted
      else:
        - set: { target.prone: true }
        - count: knockdowns
        - say: "  {target} is knocked prone"

  knockBack:
    - if: spendable(target) >= 2 * dice
      then:
        - say: "  {target} pays {2 * dice} chi not to be knocked back{...}"
        - do: pay(target, 2 * dice)
        - count: knockBacksResisted
      else:
        - gain: { target.position: "if(target.position > position or (gap == 0 and target.side == b), dice, -dice)" }
        - count: knockBacks
        - say: "  {target} is knocked back {dice} step{if dice > 1: s} (gap {gap})"
        - { if: target.grappler, say: "{target.grappler} loses the grapple on {target}" }
        - set: { target.grappler: none }
        - { do: releaseAll, by: target }

  inflict:
    - if: move.inflicts == 'burning'
      then:
        - set: { target.burning: move.rounds }
        - count: burns
        - say: "  {target} will burn {...}"
        - do: sayLength(move.rounds)
        - say: ""
    - if: move.inflicts == blindness and target.blind < forGood
      then:
        - set: { target.blind: move.rounds }
        - count: blindings
        - say: "  {target} is blind {...}"
        - do: sayLength(move.rounds)
        - say: ""
    - if: move.inflicts == poison and points > 0
      then:
        - set: { target.poisoned: lengthOf(points), target.poisonDifficulty: "difficulty[points]" }
        - count: poisonings
        - do: sayConverted('poisoned')

  # The first of these that applies. Only one who keeps a grapple holds on to it.
  freeAction:
    - if: bound > 0 or grappler or poisoned > 0 or prone or disarmed or (maimed and jade >= 2)
      then:
        - do: tendToItself
        - do: releaseAll
      else:
        - if: any(enemies, it.grappler == self)
          say: "{self} keeps the grapple"
          else:
            - if: hazardTakesEffort and skills.tactics > 0
              then:
                - set: { prepared: true }
                - say: "{self} prepares for the hazard"

  tendToItself:
    - let:
        trouble: if(bound > 0, 'bound', grappler, 'grappled', poisoned > 0, 'poisoned', prone, 'prone', disarmed, 'disarmed', 'maimed')
        isHardy: trouble == 'poisoned' or (trouble == 'bound' and stunned)
        isFine: (trouble == 'bound' or trouble == 'grappled') and skills.finesse > skills.athletics
        needed: if(trouble == 'bound', bindingDifficulty, trouble == 'grappled', grappleDifficulty, trouble == 'poisoned', poisonDifficulty, 15)
    - if: trouble == 'prone' or trouble == 'disarmed'
      do: beHindered
    - if: trouble == 'maimed'
      then:
        - lose: { jade: 2 }
        - set: { maimed: false }
        - say: "{self} pays 2 jade to cure the maiming{...}"
        - do: sayChi(self)
      else:
        - do: >
            check(if(isHardy, 'hardiness', isFine, 'finesse', 'athletics'),
                  if(isHardy, skills.hardiness, isFine, skills.finesse, skills.athletics),
                  if(isHardy or isFine, 0, mobility), needed,
                  if(trouble == 'bound', if(stunned, 'to shake off the stun', 'to get untangled'),
                     trouble == 'grappled', 'to escape the grapple', trouble == 'poisoned', 'to recover from poison',
                     trouble == 'prone', 'to stand', 'to retrieve the weapon'))
        - if: result >= needed
          then:
            - { if: trouble == 'bound', set: { bound: 0 } }
            - { if: trouble == 'grappled', set: { grappler: none } }
            - { if: trouble == 'poisoned', set: { poisoned: 0 } }
            - { if: trouble == 'prone', set: { prone: false } }
            - { if: trouble == 'disarmed', set: { disarmed: false } }

  # The first of the enemies' best tacticians may raise the difficulty.
  beHindered:
    - let: { tactician: self, largest: 0 }
    - to: enemies
      do:
        - if: it.skills.tactics > largest
          set: { tactician: it, largest: it.skills.tactics }
    - if: largest > 0
      then:
        - do: skillRoll('tactics', skills.tactics, 0, 'to hinder a recovery')
          by: tactician
        - set: { needed: "max(needed, tactician.result)" }

  releaseAll:
    - if: any(enemies, it.grappler == self)
      to: enemies
      where: it.grappler == self
      do:
        - say: "{self} loses the grapple on {it}"
        - set: { it.grappler: none }

  recover:
    - set: { surprised: false, embarrassed: embarrassedNext, embarrassedNext: false }
    - set: { disoriented: "max(0, disoriented - 1)" }
    - if: rules.chiPerRound > 0 and poisoned == 0 and (chi < base(chi) or jade < base(jade))
      then:
        - set: { chi: "min(base(chi), chi + rules.chiPerRound)", jade: "min(base(jade), jade + rules.chiPerRound)" }
        - say: "{self} regains chi{...}"
        - do: sayChi(self)

  faceHazard:
    - let:
        damageRoll: pool((rules.hazard.dice)d10)
        shielding: if(rules.hazard.armor, armor, 0)
        total: worth(damageRoll) + rules.hazard.modifier - shielding
        isHardy: rules.hazard.freeDefense or enduring
        resists: isHardy or prepared
    - say: "{self} faces {rules.hazard.kind}: [{faces(damageRoll)}] {worth(damageRoll)}{...}"
    - say: "{plus rules.hazard.modifier: {rules.hazard.kind}}{plus -shielding: armor}{...}"
    - say: "{if rules.hazard.modifier or shielding:  = {total}}: {pointsOf(total)} point{if pointsOf(total) != 1: s}"
    - set: { enduring: false, prepared: false }
    - if: resists
      do: check(if(isHardy, 'hardiness', 'tactics'), if(isHardy, skills.hardiness, skills.tactics), 0, total, 'to resist')
    - let: { points: "if(resists and result >= total, 0, pointsOf(total))", cancelled: "min(points, auraOf(self))" }
    - if: cancelled > 0
      then:
        - do: cancel(self, cancelled)
        - count: { hazardCancelled: cancelled }
    - { harm: points - cancelled, as: "{rules.hazard.kind}", by: none }

  burn:
    - lose: { burning: 1 }
    - let: { roll: pool(1d10), points: pointsOf(worth(roll)), cancelled: "min(points, auraOf(self))" }
    - say: "{self} burns: [{faces(roll)}] {worth(roll)}: {points} point{if points != 1: s}"
    - if: cancelled > 0
      then:
        - do: cancel(self, cancelled)
        - count: { burningCancelled: cancelled }
    - { harm: points - cancelled, as: burning, by: none }

  skillRoll(named, dice, bonus, purpose):
    - let:
        roll: pool((dice)d10)
        blindness: if(named == 'awareness' and blind > 0, 5, 0)
        penalty: worse(shame(self), blindness)
    - set: { result: worth(roll) + bonus - penalty }
    - say: "{self} rolls {named} {purpose}: [{faces(roll)}] {worth(roll)}{plus bonus: lightfoot}{...}"
    - say: "{plus told(shame(self), 0): embarrassed}{plus told(blindness, shame(self)): blind}{if bonus or penalty:  = {result}}"

  check(named, dice, bonus, goal, purpose):
    - do: skillRoll(named, dice, bonus, purpose)
    - say: "  {result} {if result >= goal: reaches {goal}: succeeds|is under {goal}: fails}"

  # Jade is spent last.
  pay(fighter, cost):
    - lose: { fighter.jade: "max(0, cost - fighter.chi)", fighter.chi: "min(cost, fighter.chi)" }
    - do: sayChi(fighter)

  cancel(fighter, cost):
    - say: "  {fighter}'s Chi Aura cancels {cost}{...}"
    - do: pay(fighter, cost)

  sayChi(fighter):
    - say: " (now chi {fighter.chi}{if base(fighter.jade) > 0: , jade {fighter.jade}})"
  sayLength(length):
    - say: "for {if length == forGood: the whole fight|{length} round{if length > 1: s}}{...}"
  sayConverted(condition):
    - say: "  {points} point{if points > 1: s} converted: {target} is {condition} {...}"
    - do: sayLength(lengthOf(points))
    - say: ", difficulty {difficulty[points]}"
  sayDefense:
    - let: { clumsy: "if(dodges, 0, awkwardness(target, self))" }
    - say: "  {target} {if dodges: dodges:|blocks: {target.skill}} [{faces(roll)}] {value}{...}"
    - say: "{plus bonus: {if dodges: lightfoot|strike}}{plus told(shame(target), 0): embarrassed}{...}"
    - say: "{plus told(clumsy, shame(target)): blocking {if clumsy == 10: a shot|{if clumsy == 20: blind }with a ranged weapon}}{...}"
    - say: "{plus told(surprise(target), max(shame(target), clumsy)): surprised}{...}"
    - say: "{plus told(if(dodges, footing(target), weaponFooting(target)), 0): prone}{...}"
    - say: "{if bonus or penalty:  = {value + bonus - penalty}}"

variables:
  fighter:
    chi: chi + jade
    prone: prone
    disarmed: disarmed
    bound: bound > 0
    grappled: grappler
    maimed: maimed
    disoriented: disoriented > 0
    embarrassed: embarrassed or embarrassedNext
    blind: blind > 0
    burning: burning > 0
    poisoned: poisoned > 0
  tactics: { gap: gap }
  defense: { gap: gap }

events:
  [
    attempts,
    hits,
    criticals,
    disarms,
    disorientations,
    knockdowns,
    embarrassments,
    entanglements,
    stuns,
    grapples,
    knockBacks,
    maimings,
    burns,
    blindings,
    poisonings,
    knockdownsResisted,
    knockBacksResisted,
    auraCancelled,
    hazardCancelled,
    burningCancelled,
  ]

replay: own
