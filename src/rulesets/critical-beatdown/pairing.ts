import type { Formula } from "fairfight/ruleset";
import type { Technique } from "./moves.js";
import type { Defense, Sheet } from "./sheet.js";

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
interface Forecast {
  readonly expected: Map<number, number>;
  readonly landed: MeanDamage;
  readonly critical: MeanDamage;
}

const forecasts = new WeakMap<Technique, Forecast>();

/** What is constant for one move against one target. */
export interface Pairing {
  readonly defense: Defense;
  /** The target's soak against this move. */
  readonly soak: number;
  readonly forecast: Forecast;
}

export function pairingOf(move: Technique, _attacker: Sheet, target: Sheet): Pairing {
  return {
    defense: target.defenses[move.defendedBy],
    soak: move.edged ? target.soak - target.traits.tough : target.soak,
    forecast: forecasts.get(move) ?? blankForecast(move),
  };
}

function blankForecast(move: Technique): Forecast {
  const { damage, critical } = move;
  const forecast = {
    expected: new Map(),
    landed: new MeanDamage(damage),
    critical: new MeanDamage(damage?.plus(critical)),
  };
  forecasts.set(move, forecast);
  return forecast;
}
