/** The largest inputs that are accepted. docs/reference/scenarios.md lists them. */
export const LIMITS = {
  fileBytes: 10_000_000,
  depth: 32,
  archetypes: 20_000,
  fightersOnASide: 50,
  /** For one fighter, with those that its summons can summon. */
  summons: 20,
  /** Heroes and items in one draft. */
  picks: 300,
  /** A draft's heroes, each with every mix of the items that it may draw. */
  builds: 5_000,
  encounters: 50,
  /** Rows of a map, and squares in a row; and the squares of all maps that are in play. */
  mapSide: 128,
  squares: 50_000,
  matchups: 100_000,
  rounds: 10_000,
  /** In a round of a gauge, so that those of a whole fight can be counted in a small integer. */
  ticks: 100_000,
  fights: 1e12,
  formulaDice: 1_000,
  /** A die stops exploding after this many times, which a fair one all but never reaches. */
  explosions: 100,
  formulaValue: 1_000_000,
  damage: 1e9,
  life: 1e9,
  /** A histogram with more different values than this is counted in bins. */
  histogramValues: 100_000,
  histogramBins: 10_000,
} as const;

/** The limits of a rules file. docs/reference/rules-files.md lists them. */
export const RULES_LIMITS = {
  characters: 200_000,
  /** In one section, such as `stats` or `statuses`. */
  names: 200,
  reactions: 30,
  terrains: 50,
  /** Steps that wait at once for their time. */
  delayed: 1_000,
  valuesDelayed: 8,
  /** Steps and parts of expressions, with formulas and procedures spelled out. */
  parts: 100_000,
  /** Steps and parts within each other, counted likewise. */
  nesting: 200,
  chartCells: 100_000,
  /** In all charts together. */
  cells: 2_000_000,
  /** Times round one loop. */
  repeats: 10_000,
  /** A number that character creation hands over, unless its field has bounds. Twenty of them still add up to an int. */
  handed: 100_000_000,
  /** In a list that a fighter keeps. */
  listed: 100,
  /** In a deck, and made in a fight beyond those of the decks. */
  cards: 200,
  /** That one fighter plays between the starts of its turns. */
  cardsInTurn: 1_000,
  /** The ways for its dice to fall that one average goes through, and how many averages may lie within each other. */
  paths: 4_096,
  averages: 3,
  /** Triggers, moves and procedures that set each other off. */
  triggers: 50,
  /** Steps and parts of expressions that are worked out in one round, and for one archetype's sheet. */
  steps: 100_000_000,
  stepsOfSheet: 1_000_000,
  /** For the dice pools and groups of the steps under way, and again for the shares of statuses. */
  memoryBytes: 32_000_000,
} as const;

/** What keeps reading short and small. */
export const INPUT_LIMITS = {
  /** Words, marks, runs of spaces and line breaks in one YAML or JSON file. */
  tokens: 2_000_000,
  /** In a scenario, once aliases and `extends` are spelled out. */
  values: 1_000_000,
  /** Pairs that the entries of `matchups` spell out, repeats included. */
  pairs: 1_000_000,
  /** Figures that the goals judge. */
  bands: 500_000,
  /** A workbook with its pictures and other sheets, and each part that all of its sheets share. */
  workbookBytes: 100_000_000,
  sheetRows: 25_000,
  sheetColumns: 1_000,
  /** In the rectangle that holds a sheet's values. */
  sheetCells: 1_000_000,
  /** Reading stops after this many. */
  mistakes: 1_000,
} as const;
