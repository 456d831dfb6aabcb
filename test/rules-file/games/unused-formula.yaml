ruleset: ./unused-formula.rules.yaml
fights: 100
archetypes:
  ann: { life: 20 }
  bob: { life: 20 }
