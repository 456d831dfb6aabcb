# The game of duel.ts as a rules file, in which moves can be tried.
apiVersion: 1
asymmetric: true
stats: { life: 1, potions: 0, windUps: 1 }
resources: { drunk: 0, charge: 0, guarding: 0 }

turn: [{ set: { guarding: 0 } }, act]

procedures:
  blow(rolled):
    - let: { full: "if(charge == windUps, rolled * (windUps + 2), rolled)" }
    - damage: if(target.guarding > 0, floor(full / 3), full)
    - set: { charge: 0 }

basicMoves:
  strike: { do: [do: "blow(if(d10 <= 9, d3 + 1, 0))"] }
  swing: { do: [do: "blow(if(d10 <= 5, d6 + 2, 0))"] }
  wind-up: { when: charge < windUps, do: [gain: { charge: 1 }] }
  guard: { do: [set: { guarding: 1, charge: 0 }] }
  heal: { aim: self, when: drunk < potions, do: [{ heal: 7 }, { gain: { drunk: 1 } }, { set: { charge: 0 } }] }
