apiVersion: 1
asymmetric: true
stats: { life: 100, x: 0 }
turns: { initiative: 1, tieBreak: round }
action: [damage: x]
