# The fight of skirmish.c, from the rules file that ships as an example.
include: [../test/cases/skirmish-bridge.json]
matchups: [[mixed, wall]]
