import { Evaluator, type Run } from "../engine/expression/evaluate.js";
import type { Formula } from "../engine/expression/formula.js";
import { MEASURE } from "../fight/codes.js";
import { measured } from "../fight/host/measures.js";
import type { EntrySheet, Sheet } from "../fight/sheet.js";
import type { Game } from "../language/tree/game.js";
import { RuleError, type Term, type TermOf } from "../language/tree/terms.js";
import { LIMITS, RULES_LIMITS } from "../limits.js";
import { grouped } from "../text/wording.js";

/** What a use of a field of dice counts for. */
const STEPS_OF_FORMULA = 100;
/** A sheet may measure as much as a round may. */
const SHARE_OF_MEASURING = RULES_LIMITS.stepsOfSheet / RULES_LIMITS.steps;

/** Works out what a game settles before the fight: derived stats, life, and the bounds of resources. */
export class BeforeFight extends Evaluator {
  private sheet: Record<string, unknown> = {};
  private stepsLeft = 0;
  private readonly derived: ReadonlyMap<string, Run>;
  private readonly underWay = new Set<string>();
  private readonly life: Run;
  private readonly bounds: readonly (Run | undefined)[][];
  private readonly bases = new Map<string, Run>();

  constructor(private readonly game: Game) {
    super();
    this.derived = new Map(game.derived.map(({ key, term }) => [key, this.run(term)]));
    this.life = this.run(game.life);
    this.bounds = game.resources.map(({ least, most, start }) =>
      [least, most, start].map((term) => term && this.run(term)),
    );
  }

  /** Adds the derived stats to a sheet that has its fields. Throws a `RuleError`. */
  complete(sheet: Record<string, unknown>): Pick<Sheet, "life" | "resources"> {
    this.sheet = sheet;
    this.stepsLeft = RULES_LIMITS.stepsOfSheet;
    this.underWay.clear();
    for (const key of this.derived.keys()) this.derivedAt(key);
    const resources = this.bounds.map((runs) => {
      const [least = 0, given, start = given ?? 0] = runs.map((run) => run?.());
      const most = Math.max(least, given ?? LIMITS.life);
      return { least, most, start: Math.max(least, Math.min(most, start)) };
    });
    return { life: this.life(), resources };
  }

  /** Dice may name a derived stat that has not had its turn. */
  private derivedAt(key: string): unknown {
    const { sheet, underWay } = this;
    if (key in sheet) return sheet[key];
    if (underWay.has(key)) throw new CircleError();
    underWay.add(key);
    sheet[key] = (this.derived.get(key) as Run)() + 0;
    return sheet[key];
  }

  protected override spend(steps: number, line: number | undefined): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft >= 0) return;
    throw new RuleError(
      `this takes too long to work out: more than ${grouped(RULES_LIMITS.stepsOfSheet)} steps for one archetype`,
      line,
    );
  }

  protected override outside(term: Term): Run<unknown> {
    if (term.kind === "text") return () => term.text;
    if (term.kind === "fact" && term.fact === "sheet") return () => this.sheet;
    const record = this.run<EntrySheet>(term.parts[0]);
    if (term.kind === "formula") return this.measured(term, record as Run<unknown> as Run<Formula>);
    // No entry has the name "", which the kernel knows as 0.
    if (term.kind !== "field") return () => record().name || 0;
    const { key } = term.field;
    return () => record()[key] ?? this.derivedAt(key);
  }

  private measured({ use, line }: TermOf<"formula">, field: Run<Formula>): Run {
    return () => {
      const formula = field();
      const values = formula.everyName.map((name) => {
        const base = this.baseOf(name);
        if (base === undefined)
          throw new RuleError(
            `this is worked out before the fight, and so cannot read ${name} in the formula ${formula}`,
            line,
          );
        return base();
      });
      const { value, steps } = measured(formula, values, MEASURE[use as keyof typeof MEASURE]);
      this.spend(STEPS_OF_FORMULA + steps * SHARE_OF_MEASURING, line);
      return value;
    };
  }

  /** Before the fight, a stat is as its sheet has it. */
  private baseOf(name: string): Run | undefined {
    const { formulaNames } = this.game;
    const reading = formulaNames.get(name.startsWith("base(") ? name : `base(${name === "maxLife" ? "life" : name})`);
    if (reading && !this.bases.has(name)) this.bases.set(name, this.run(reading.term));
    return this.bases.get(name);
  }
}

export class CircleError extends Error {
  constructor() {
    super("its dice go in a circle: they name a derived stat that is worked out from those dice");
  }
}
