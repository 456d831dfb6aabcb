# The fight of clash.c, from the rules file that ships as an example.
include: [../test/cases/clash.json]
matchups: [[wild, raid]]
