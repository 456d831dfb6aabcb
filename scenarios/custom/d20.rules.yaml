apiVersion: 1
description: Fantasy combat in the manner of the d20 System, with saving throws, spell slots and death saves.

tables:
  items: { armorClass: 0, toHit: 0, damage: 0, saves: 0 } # bonuses

stats:
  life: whole
  armorClass: whole
  level: { default: 1, least: 1, most: 20 }
  might: 0 # each ability is its modifier, such as 3 or -1
  agility: 0
  mind: 0
  criticalOn: { default: 20, least: 2, most: 20 }
  slots: { default: 0, least: 0 } # spell slots for a day
  hero: false # heroes make death saves
  item: items

moves:
  aim: [enemy, enemies, self, ally, team, fallen]
  ability: [might, agility, mind] # what its attack roll, or its save's difficulty, rests on
  attacks: 1
  damage: 0d6 # such as 1d8 + might; a critical hit rolls the dice twice
  save: [none, might, agility, mind] # in place of an attack roll; a save halves the damage and stops the status
  heal: 0d6
  status: status
  summons: archetype
  slots: 0
  cooldown: 0

charts:
  proficiencyAt: { 1: 2, 5: 3, 9: 4, 13: 5, 17: 6 }

derived:
  proficiency: proficiencyAt[level]
  armor: armorClass + item.armorClass

formulas:
  modifier(of, which): if(which == 'might', of.might, which == 'agility', of.agility, of.mind)
  bonus: proficiency + modifier(self, move.ability)
  edge: (target.prone or target.paralyzed) - (poisoned or prone) # advantage and disadvantage cancel
  saves(who, which, difficulty): d20 + modifier(who, which) + who.item.saves + if(who.blessed, d4, 0) >= difficulty

resources:
  slots: { most: slots, cost: move.slots }
  passed: 0 # death saves
  failed: 0
bookkeeping: [passed, failed]

turns: { initiative: d20 + agility, tieBreak: agility }

aims:
  ally: { among: team, where: it.life < it.maxLife }

legal: not move.summons or summons == 0

beforeAction:
  - let: { blast: "if(move.save, move.damage, 0)" } # one roll for all that an area catches
  - summon: move.summons

action:
  - if: move.save
    then:
      - let: { saved: "saves(target, move.save, 8 + bonus)" }
      - { if: saved, count: saves }
      - if: move.damage
        damage: if(saved, floor(blast / 2), blast)
      - { if: not saved, give: move.status, amount: 8 + bonus }
      - stop
  - if: move.damage
    then:
      - { repeat: move.attacks, while: not target.out, do: attack }
      - stop
  - { if: target.out, revive: move.heal, else: { if: move.heal, heal: move.heal } }
  - give: move.status

procedures:
  attack:
    - let:
        natural: if(edge > 0, 2d20kh1, edge < 0, 2d20kl1, d20)
        total: natural + bonus + item.toHit + if(blessed, d4, 0)
    - if: natural >= criticalOn or (natural > 1 and total >= target.armor)
      then:
        - let: { critical: natural >= criticalOn }
        - count: hits
        - { if: critical, count: criticals }
        - damage: move.damage + item.damage + if(critical, dice(move.damage), 0)
        - give: move.status
      else: miss

statuses:
  prone: { turns: 1 }
  poisoned: { turns: 2 }
  blessed: { turns: 10 }
  paralyzed:
    turns: 10
    amount: 10 # the difficulty of shaking it off
    losesTurn: true
    turnEnd:
      - if: saves(self, 'mind', amount)
        remove: paralyzed

triggers:
  onGoingOut:
    - set: { passed: 0, failed: 0 }
    - { if: not hero, then: leave }
  downTurn:
    - { if: passed == 3, then: stop } # stable
    - say: "{self}'s death save"
    - let: { natural: d20 }
    - { if: natural == 20, revive: 1 }
    - { if: natural >= 10, gain: { passed: 1 }, else: { gain: { failed: 1 + (natural == 1) } } }
    - { if: failed >= 3, then: [count: deaths, leave] }

rest: # a short rest
  - revive: 1
  - heal: (ceil(level / 2))d8
  - remove: all
  - restore: cooldowns
