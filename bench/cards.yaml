# The fight of cards.c, from the rules file that ships as an example.
include: [../test/cases/cards.json]
matchups: [[veteran, climb]]
