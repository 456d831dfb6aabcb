ruleset: ./tie-break.rules.yaml
maxRounds: 3
archetypes: { a: { x: 1 }, b: {} }
