apiVersion: 1
description: The fights of Critical Beatdown, by Invisible Ink Graphics.

# Styles, perks, signature moves and abilities are worked into these figures before the fight.
creation:
  game: critical-beatdown
  stats:
    life: whole
    body: whole
    reflex: whole
    mental: whole
    tough: whole
    initiative: whole
    actions: whole
    soak: whole
    stun: whole
    knockdown: whole
    break: whole
    strikeDefense: defenses
    grappleDefense: defenses
    dynamicDefense: defenses
    dodge: defenses
  tables:
    defenses: { number: whole, manner: [Brutal, Slick, Balanced] }
  moves:
    defendedBy: [strike, grapple, dynamic, dodge]
    attackNumber: whole
    rank: whole
    dealsDamage: flag
    damage: dice # Base damage, with every bonus in it.
    critical: dice # What a critical adds.
    stunCheck: flag
    hold: flag
    knockdown: flag
    edged: flag
  rules:
    freeAttacks: whole
    initiative: [each-round, once]
    firstInjury: whole
    furtherInjury: whole

state:
  held: false
  down: false
  injuries: 0
  penalty: 0
  actionsLeft: 0
  freeAttacksLeft: 0
  opening: fighter # The enemy on whom it has one.

formulas:
  helpless(fighter): fighter.held or fighter.down
  against(strike, grapple, dynamic, dodged): >
    if(move.defendedBy == 'strike', strike, move.defendedBy == 'grapple', grapple,
       move.defendedBy == 'dynamic', dynamic, dodged)
  defenseNumber: >
    against(target.strikeDefense.number, target.grappleDefense.number, target.dynamicDefense.number, target.dodge.number)
  manner: >
    against(target.strikeDefense.manner, target.grappleDefense.manner, target.dynamicDefense.manner, target.dodge.manner)
  soaked: target.soak - if(move.edged, target.tough, 0)

turns:
  before:
    - let: { roll: d6 - d6, total: initiative + roll - penalty }
    - say: "{self}: initiative {initiative} + roll {roll}{plus -penalty: penalty} = {total}"
  initiative: total
  tieBreak: initiative
  eachRound: rules.initiative == 'each-round'

aims:
  enemy: { among: enemies, priority: it == opening }

turn:
  - set: { actionsLeft: actions }
  - if: held
    then:
      - set: { held: false, actionsLeft: actionsLeft - 1 }
      - say: "{self} spends an action to escape the hold"
  - if: down and actionsLeft > 0
    then:
      - set: { down: false, actionsLeft: actionsLeft - 1 }
      - say: "{self} spends an action to stand"
  - do: attacks

defaultMove: greedy

action:
  - let:
      first: d6
      second: d6
      contested: not opening and not helpless(target)
      critical: first + second == 12
      rolled: first - second - penalty + if(contested, move.attackNumber - defenseNumber, 0)
      margin: max(0, rolled)
      lands: critical or not contested or rolled >= 0
  - do: sayAttack
  - set: { opening: none }
  - count: attempts
  - if: not contested
    count: uncontested
  - if: first + second == 2
    do: botch
    else:
      - do: sayMargin
      - if: lands
        do: land
        else:
          - do: beDefended

procedures:
  # One for each action, and then a free one for each opening.
  attacks:
    - set: { freeAttacksLeft: rules.freeAttacks }
    - while: actionsLeft > 0 or (opening and freeAttacksLeft > 0)
      do:
        - if: actionsLeft == 0
          lose: { freeAttacksLeft: 1 }
        - act
        - set: { actionsLeft: "max(0, actionsLeft - 1)" }
    - if: opening
      say: "{self} has no free attack left, so the opening is lost"
    - set: { opening: none, actionsLeft: 0 }

  botch:
    - say: "  double 1, a botch: the turn ends{...}"
    - say: "{if contested: , and {target} gets a bonus turn}{if helpless(target): , and {target} is up and free}"
    - miss
    - count: botches
    - set: { actionsLeft: 0 }
    - if: contested
      then:
        - set: { target.actionsLeft: 1, target.opening: self }
        - do: attacks
          by: target
      else:
        - set: { target.held: false, target.down: false }

  # Only a Brutal target is hurt by an attack that does not land.
  beDefended:
    - count: defended
    - if: manner == Brutal and move.dealsDamage
      then:
        - let: { rolledBase: move.damage, absorbed: target.body + soaked, dealt: "max(0, rolledBase - absorbed)" }
        - do: sayBase
        - say: " - absorbed {absorbed} (body + soak) = damage {dealt}"
        - damage: dealt
      else:
        - miss

  land:
    - count: landed
    - if: critical
      count: criticals
    - let:
        rolledBase: if(move.dealsDamage, move.damage, 0)
        extra: if(critical and move.dealsDamage, move.critical, 0)
        absorbed: if(not helpless(target), soaked, manner == Slick, 0, target.body + soaked)
        dealt: if(move.dealsDamage, max(0, rolledBase + margin + extra - absorbed), 0)
    - if: move.dealsDamage
      then:
        - do: sayBase
        - say: " + margin {margin}{if critical:  + critical {extra} ({move.critical})} - absorbed {absorbed} {...}"
        - say: "({if not helpless(target): soak|{if manner == Slick: helpless and Slick|body + soak}}) = damage {dealt}"
    - damage: dealt
    - if: not target.out
      do: thresholds

  thresholds:
    - if: move.hold
      then:
        - set: { target.held: true }
        - count: holds
        - say: "  {target} is held"
    - if: dealt >= target.knockdown or (move.knockdown and dealt > 0)
      then:
        - set: { target.down: true }
        - count: knockdowns
        - say: "  {if dealt >= target.knockdown: {dealt} reaches KNOCKDOWN {target.knockdown}|a knockdown move}{...}"
        - say: ": {target} is down"
    - if: dealt >= target.break
      then:
        - gain: { target.penalty: "if(target.injuries == 0, rules.firstInjury, rules.furtherInjury)" }
        - gain: { target.injuries: 1 }
        - count: injuries
        - say: "  {dealt} reaches BREAK {target.break}: {target} is injured, and now has a penalty of {target.penalty}"
    - if: dealt >= target.stun or (move.stunCheck and critical)
      then:
        - set: { opening: target }
        - say: "  {if dealt >= target.stun: {dealt} reaches STUN {target.stun}|a critical passes the stun check}{...}"
        - say: ": {target} is stunned"
      else:
        - if: move.stunCheck
          do: stunCheck
    - if: opening
      count: stuns

  stunCheck:
    - let: { roll: 2d6, total: roll + move.rank + margin - penalty }
    - if: total >= target.stun
      set: { opening: target }
    - say: "  stun check {roll} (2d6) + rank {move.rank} + margin {margin}{plus -penalty: penalty} = {total} {...}"
    - say: "against STUN {target.stun}: {if opening: {target} is stunned|no stun}"

  sayAttack:
    - say: "{self} uses {move} on {target}{if not contested:  (}{...}"
    - say: "{if opening: opening{if actionsLeft == 0: , free attack}{if helpless(target): , }}{...}"
    - say: "{if target.down: target down{if target.held: , }}{if target.held: target held}{if not contested: )}"
  sayMargin:
    - say: "  {if contested: attack {move.attackNumber} +|uncontested,} roll {first - second} ({first}-{second}){...}"
    - say: "{plus -penalty: penalty}{if contested:  - defense {defenseNumber} ({manner})} = margin {rolled}: {...}"
    - say: "{if critical: a critical|{if lands: lands|defended}}"
  sayBase:
    - say: "  base {rolledBase}{if most(move.damage) > average(move.damage):  ({move.damage})}{...}"

triggers:
  fightEnd:
    - if: won
      then:
        - let: { credits: "if(life == maxLife, 5, 2 * life >= maxLife, 3, 1)" }
        - count: { credits: credits }
        - if: life == maxLife
          count: perfectWins
        - say: "{self} earns {credits} credit{if credits > 1: s}"

variables:
  fighter: { down: down, held: held, helpless: helpless(self), injuries: injuries }
  tactics: { actions: actionsLeft, opening: opening }

events: [holds, knockdowns, stuns, injuries, botches, uncontested, attempts, landed, defended, criticals, perfectWins]

replay: own
