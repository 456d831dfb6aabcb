description: The eight archetypes that the search benchmark races builds against.
include: [../scenarios/critical-beatdown.yaml]
fights: 100000
