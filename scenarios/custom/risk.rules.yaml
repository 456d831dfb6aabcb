apiVersion: 1
description: A battle in RISK (Hasbro). Side A attacks until one side has no armies left.
asymmetric: true

stats:
  armies: { type: whole, least: 1, description: "Armies that fight, not counting one left behind." }
derived: { life: armies }

turn:
  - { if: side == a, then: act }

# Dice are paired from the top. Each pair costs its loser an army, and ties go to the defender.
action:
  - let:
      attack: pool((min(3, life))d6)
      defense: pool((min(2, target.life))d6)
      lost: successes(attack <= defense)
  - damage: successes(attack > defense)
  - { harm: lost, to: self, by: target, as: defense }
