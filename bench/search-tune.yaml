description: The four unbalanced archetypes that the search benchmark sweeps and tunes.
include: [../scenarios/unbalanced.yaml]
fights: 100000
