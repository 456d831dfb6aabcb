description: A Critical Beatdown roster kept in a spreadsheet.
ruleset: critical-beatdown
include: [library/critical-beatdown-styles.yaml]
fights: 100000

rules:
  freeAttacks: 1

# A .tsv or .xlsx file does as well, and roster.xlsx#Heroes names a sheet. See docs/guides/spreadsheets.md.
archetypes: spreadsheet-roster.csv
