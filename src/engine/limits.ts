/** The largest inputs that are accepted. docs/scenarios.md lists them. */
export const LIMITS = {
  fileBytes: 10_000_000,
  depth: 32,
  archetypes: 1_000,
  fightersOnASide: 50,
  matchups: 100_000,
  rounds: 10_000,
  fights: 1e12,
  formulaDice: 1_000,
  formulaValue: 1_000_000,
  damage: 1e9,
  life: 1e9,
  histogramValues: 100_000,
} as const;
