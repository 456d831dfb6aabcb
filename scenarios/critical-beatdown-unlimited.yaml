description: The same roster under the rules as published, with no limit on free attacks.
include: [critical-beatdown.yaml]
fights: 100000

rules:
  freeAttacks: unlimited

goals: null # the roster was balanced with the limit, so its goals do not apply here
