export interface DiceTerm {
  readonly count: number;
  readonly sides: number;
  readonly subtracted: boolean;
}

/** Past this much work, a distribution is approximated instead of being worked out exactly. */
const MOST_EXACT_STEPS = 2_000_000;
const APPROXIMATE_POINTS = 201;

interface Distribution {
  readonly totals: readonly number[];
  readonly chances: readonly number[];
}

/** A sum of whole numbers, dice and names, such as `2d6 + 2*body - 1`. */
export class Formula {
  /** The sides of its die, if it adds just one, which is quicker to roll; otherwise 0. */
  readonly loneDie: number;
  private distribution: Distribution | undefined = undefined;

  constructor(
    readonly constant: number,
    readonly dice: readonly DiceTerm[],
    /** Each name in the formula, with its multiplier. */
    readonly names: ReadonlyMap<string, number>,
  ) {
    this.loneDie = dice.length === 1 && dice[0].count === 1 && !dice[0].subtracted ? dice[0].sides : 0;
  }

  /** How many dice are rolled. */
  get diceCount(): number {
    return this.dice.reduce((count, term) => count + term.count, 0);
  }

  /** The lowest total that it can roll. */
  get least(): number {
    return this.dice.reduce(
      (sum, { count, sides, subtracted }) => sum + count * (subtracted ? -sides : 1),
      this.constant,
    );
  }

  /** The highest total that it can roll. */
  get most(): number {
    return this.dice.reduce(
      (sum, { count, sides, subtracted }) => sum + count * (subtracted ? -1 : sides),
      this.constant,
    );
  }

  get mean(): number {
    return this.dice.reduce(
      (mean, { count, sides, subtracted }) => mean + ((subtracted ? -count : count) * (sides + 1)) / 2,
      this.constant,
    );
  }

  /** The same formula with a number in place of each name. */
  bind(values: Readonly<Record<string, number>>): Formula {
    let constant = this.constant;
    for (const [name, multiplier] of this.names) constant += multiplier * values[name];
    return new Formula(constant | 0, this.dice, new Map());
  }

  /** The sum of two formulas, or of a formula and a whole number. Bind their names first. */
  plus(other: Formula | number): Formula {
    if (typeof other === "number") return new Formula(this.constant + other, this.dice, this.names);
    return new Formula(this.constant + other.constant, [...this.dice, ...other.dice], this.names);
  }

  /** The mean of `outcome` over all rolls: exact, except for hundreds of dice or thousands of sides. Not for use in a turn. */
  expect(outcome: (total: number) => number): number {
    this.distribution ??= distributionOf(this);
    const { totals, chances } = this.distribution;
    return totals.reduce((mean, total, i) => mean + chances[i] * outcome(total), 0);
  }

  toString(): string {
    const terms = [
      ...this.dice.map(({ count, sides, subtracted }) => `${subtracted ? "-" : ""}${count}d${sides}`),
      ...[...this.names].map(([name, times]) => (times === 1 ? name : `${times}*${name}`)),
    ];
    if (this.constant !== 0 || terms.length === 0) terms.push(String(this.constant));
    return terms.join(" + ").replaceAll("+ -", "- ");
  }
}

function distributionOf(formula: Formula): Distribution {
  const { least } = formula;
  const spread = formula.most - least;
  const faces = formula.dice.reduce((sum, { count, sides }) => sum + count * sides, 0);
  if (spread * faces > MOST_EXACT_STEPS) return approximately(formula, spread);

  // A die is symmetric, so a subtracted one only moves the least total.
  let chances = [1];
  for (const { count, sides } of formula.dice) {
    for (let die = 0; die < count; die++) {
      const next = new Array<number>(chances.length + sides - 1).fill(0);
      chances.forEach((chance, total) => {
        for (let face = 0; face < sides; face++) next[total + face] += chance / sides;
      });
      chances = next;
    }
  }
  return { totals: chances.map((_, i) => least + i), chances };
}

/** A normal curve with the formula's mean and variance, cut to the totals that it can roll. */
function approximately(formula: Formula, spread: number): Distribution {
  const sd = Math.sqrt(formula.dice.reduce((sum, { count, sides }) => sum + (count * (sides * sides - 1)) / 12, 0));
  const reach = Math.min(spread / 2, 5 * sd);
  const offsets = Array.from(
    { length: APPROXIMATE_POINTS },
    (_, i) => reach * ((2 * i) / (APPROXIMATE_POINTS - 1) - 1),
  );
  const weights = offsets.map((offset) => Math.exp(-((offset / sd) ** 2) / 2));
  const weight = weights.reduce((sum, each) => sum + each);
  return {
    totals: offsets.map((offset) => Math.round(formula.mean + offset)),
    chances: weights.map((each) => each / weight),
  };
}
