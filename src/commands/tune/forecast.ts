import type { Goal } from "../../scenario/goals.js";
import type { Estimate } from "../../statistics/intervals.js";
import type { Knob } from "./knobs.js";
import { byCost, type Cost, costOf, missOf, type Patch } from "./patches.js";

/** A patch that was played, with a figure for each goal. */
export interface Measured {
  readonly patch: Patch;
  readonly figures: readonly Estimate[];
}

/** What came of turning one knob alone. An illegal setting has no figures. */
export interface Probe {
  readonly figures: readonly Estimate[] | undefined;
  /** It was illegal or added a warning, and so may well do that in any patch. */
  readonly isSuspect: boolean;
}

/** A patch that has not been played, with its forecast miss. */
export interface Proposal {
  readonly patch: Patch;
  readonly cost: Cost;
  readonly miss: number;
  readonly isSuspect: boolean;
}

/** A turn of one knob from where a measured patch has it. */
interface Turn extends Cost {
  readonly knob: number;
  readonly setting: number;
  readonly shifts: readonly number[];
  readonly isSuspect: boolean;
}

const MOST_PROBES = 12;
const KEPT_OF_EACH_PAIR = 2;

export function byPromise(x: { miss: number; cost: Cost }, y: { miss: number; cost: Cost }): number {
  return x.miss - y.miss || byCost(x.cost, y.cost);
}

/** The settings at which a knob is tried alone: all of them, or numbers evenly spread. */
export function probedSettings({ settings, rest }: Knob): number[] {
  const count = settings[rest].position === undefined ? settings.length : Math.min(settings.length, MOST_PROBES);
  const spread = Array.from({ length: count }, (_, i) => Math.round((i * (settings.length - 1)) / (count - 1 || 1)));
  return [...new Set([...spread, rest])].sort((x, y) => x - y);
}

/**
 * Guesses a patch's figures from those of a measured patch one or two knobs away, by adding what each knob did alone.
 * The guess only picks what to play next: where knobs do not add up, the next measurement corrects it.
 */
export class Forecast {
  /** `probes` has a map for each knob, by setting in rising order, with the knob at rest among them. */
  constructor(
    private readonly knobs: readonly Knob[],
    private readonly goals: readonly Goal[],
    private readonly probes: readonly ReadonlyMap<number, Probe>[],
  ) {}

  /** For each knob and each pair of knobs, the best few turns from `parent` that are admitted and new. */
  proposals(parent: Measured, admits: (cost: Cost) => boolean, isNew: (patch: Patch) => boolean): Proposal[] {
    const { knobs, goals } = this;
    const now = costOf(knobs, parent.patch);
    const turns = knobs.map((_, knob) => this.turnsOf(knob, parent.patch[knob]));
    const shifts = new Float64Array(goals.length);
    const bestOf = (firsts: readonly Turn[], seconds: readonly Turn[]): Proposal[] => {
      const [sound, suspect]: Proposal[][] = [[], []];
      for (const first of firsts) {
        for (const second of seconds) {
          const cost = {
            changes: now.changes + first.changes + second.changes,
            size: now.size + first.size + second.size,
          };
          if (!admits(cost)) continue;
          for (let i = 0; i < shifts.length; i++) shifts[i] = first.shifts[i] + second.shifts[i];
          const guess = {
            cost,
            miss: missOf(goals, parent.figures, shifts),
            isSuspect: first.isSuspect || second.isSuspect,
          };
          const kept = guess.isSuspect ? suspect : sound;
          if (kept.length === KEPT_OF_EACH_PAIR && byPromise(guess, kept[kept.length - 1]) >= 0) continue;
          const patch = parent.patch.with(second.knob, second.setting).with(first.knob, first.setting);
          if (isNew(patch)) kept.push({ ...guess, patch });
          kept.sort(byPromise).splice(KEPT_OF_EACH_PAIR);
        }
      }
      return [...sound, ...suspect];
    };
    const none = {
      knob: 0,
      setting: parent.patch[0],
      changes: 0,
      size: 0,
      shifts: goals.map(() => 0),
      isSuspect: false,
    };
    return turns.flatMap((firsts, knob) =>
      [[none], ...turns.slice(knob + 1)].flatMap((seconds) => bestOf(firsts, seconds)),
    );
  }

  /** To each probed setting, and to those 1, 2, 3, 5, 8 and so on away. */
  private turnsOf(knob: number, from: number): Turn[] {
    const { settings, rest } = this.knobs[knob];
    const targets = new Set(this.probes[knob].keys());
    for (let by = 1; by < settings.length; by = Math.ceil(by * 1.5)) targets.add(from - by).add(from + by);
    const start = this.alone(knob, from);
    return [...targets]
      .filter((setting) => setting !== from && setting >= 0 && setting < settings.length)
      .map((setting) => {
        const { values, isSuspect } = this.alone(knob, setting);
        return {
          knob,
          setting,
          changes: Number(setting !== rest) - Number(from !== rest),
          size: settings[setting].size - settings[from].size,
          shifts: values.map((value, i) => value - start.values[i]),
          isSuspect,
        };
      });
  }

  /** The goals' values with one knob turned, read off the line between the probes on either side. */
  private alone(knob: number, setting: number): { values: number[]; isSuspect: boolean } {
    const { settings, rest } = this.knobs[knob];
    const probes = [...this.probes[knob]];
    const played = probes.flatMap(([at, { figures }]) => (figures ? [{ at, figures }] : []));
    const isNumeric = settings[rest].position !== undefined;
    const wanted = isNumeric || played.some(({ at }) => at === setting) ? setting : rest;
    const below = played.findLast(({ at }) => at <= wanted) ?? played[0];
    const above = played.find(({ at }) => at >= wanted) ?? below;
    const [low, here, high] = [below.at, wanted, above.at].map((at) => settings[at].position ?? 0);
    const share = high > low ? (here - low) / (high - low) : 0;
    const around = [probes.findLast(([at]) => at <= setting), probes.find(([at]) => at >= setting)];
    return {
      values: below.figures.map(({ value }, i) => value + share * (above.figures[i].value - value)),
      isSuspect: around.every((probe) => probe?.[1].isSuspect),
    };
  }
}
