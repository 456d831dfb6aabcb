import type { Formula } from "fairfight/ruleset";

/** The mean of some damage dice with a number added, where less than 0 is 0. */
class MeanDamage {
  private readonly known = new Map<number, number>();

  constructor(private readonly dice: Formula | undefined) {}

  with(added: number): number {
    return this.known.get(added) ?? this.workedOut(added);
  }

  private workedOut(added: number): number {
    const mean = this.dice?.expect((rolled) => Math.max(0, rolled + added)) ?? 0;
    this.known.set(added, mean);
    return mean;
  }
}

/** The default tactic's memory of one move. It meets the same few cases, whatever the target and the injuries. */
export class Forecast {
  readonly expected = new Map<number, number>();
  readonly landed: MeanDamage;
  readonly critical: MeanDamage;

  constructor(damage: Formula | undefined, critical: Formula) {
    this.landed = new MeanDamage(damage);
    this.critical = new MeanDamage(damage?.plus(critical));
  }
}
