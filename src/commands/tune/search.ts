import { combinations } from "../../variants/space.js";
import { type Candidate, type Candidates, isAllowed } from "./candidates.js";
import { byPromise, Forecast, type Probe, probedSettings } from "./forecast.js";
import { byCost, type Cost, costOf } from "./patches.js";

/** A space of up to so many patches is tried whole. */
const MOST_TRIED_WHOLE = 2_000;
const BATCH = 16;
const PARENTS = 3;
const SUSPECTS = 6;
const SETTLED_EACH_ROUND = 3;
/** A search gives up after so many rounds that come no nearer. The last, with every knob free, holds on longer. */
const PATIENCE = { usual: 4, last: 12 };
/** A round comes nearer if it brings the least miss under this share of what it was. */
const PROGRESS = 0.95;
/** Enough fights to tell which way to go. */
const GUIDING_FIGHTS = 1_000;
const FINALISTS = 64;

export function isTriedWhole({ knobs }: Candidates): boolean {
  return knobs.reduce((size, { settings }) => size * settings.length, 1) <= MOST_TRIED_WHOLE;
}

/** Candidates that meet the goals on the search's dice, the smallest first. Drop each before asking for the next. */
export function passing(candidates: Candidates): AsyncGenerator<Candidate> {
  return isTriedWhole(candidates) ? inOrderOfCost(candidates) : guided(candidates);
}

async function* inOrderOfCost(candidates: Candidates): AsyncGenerator<Candidate> {
  const { knobs, variants } = candidates;
  const patches = [...combinations(knobs.map(({ settings }) => [...settings.keys()]))]
    .map((patch) => ({ patch, cost: costOf(knobs, patch) }))
    .sort((x, y) => byCost(x.cost, y.cost));
  for (let start = 0; start < patches.length; start += BATCH) {
    const batch = patches.slice(start, start + BATCH).map(({ patch }) => candidates.of(patch));
    await candidates.measure(batch.filter(isAllowed), 0);
    for (const candidate of batch) if (await candidates.passes(candidate)) yield candidate;
    variants.advance(start / patches.length);
  }
}

/** Allows one change, then two, and so on until a patch passes; then looks for a smaller one until none is found. */
async function* guided(candidates: Candidates): AsyncGenerator<Candidate> {
  const { knobs, stages, variants } = candidates;
  const stage = Math.max(
    0,
    stages.findLastIndex((fights, i) => i < stages.length - 1 && fights < 4 * GUIDING_FIGHTS),
  );
  const forecast = await probed(candidates, stage);
  const search = (admits: (cost: Cost) => boolean, patience: number, from: Candidate[]) =>
    descend(candidates, forecast, stage, admits, patience, from);

  for (let most = 1; most <= knobs.length; ) {
    variants.advance(most / (knobs.length + 1));
    let best = await search(({ changes }) => changes <= most, most < knobs.length ? PATIENCE.usual : PATIENCE.last, []);
    if (best === undefined) most++;
    while (best !== undefined) {
      const { cost: bound } = best;
      const smaller: Candidate | undefined = await search((cost) => byCost(cost, bound) < 0, PATIENCE.usual, [best]);
      if (smaller === undefined) yield best;
      best = smaller;
    }
  }
}

/** Turns each knob alone. A setting that adds a warning is played too, since another knob may take the warning away. */
async function probed(candidates: Candidates, stage: number): Promise<Forecast> {
  const { knobs, goals, unchanged } = candidates;
  const probes: Map<number, Probe>[] = [];
  for (const [i, knob] of knobs.entries()) {
    const settings = probedSettings(knob);
    const alone = settings.map((setting) => candidates.of(unchanged.patch.with(i, setting)));
    await candidates.measure(alone, stage);
    const probeOf = (each: Candidate): Probe => ({
      figures: each.stage < 0 ? undefined : each.figures,
      isSuspect: !isAllowed(each),
    });
    probes.push(new Map(settings.map((setting, j) => [setting, probeOf(alone[j])])));
  }
  return new Forecast(knobs, goals, probes);
}

/** Round by round, plays the best forecasts around the nearest candidates so far, until an admitted one passes. */
async function descend(
  candidates: Candidates,
  forecast: Forecast,
  stage: number,
  admits: (cost: Cost) => boolean,
  patience: number,
  from: readonly Candidate[],
): Promise<Candidate | undefined> {
  const expanded = new Set<Candidate>();
  let least = Number.POSITIVE_INFINITY;
  for (let idle = 0; ; ) {
    const admitted = (): Candidate[] => candidates.all.filter((each) => isAllowed(each) && admits(each.cost));
    const hopeful = admitted().filter(({ verdict }) => verdict !== "dropped");
    for (const candidate of hopeful.sort(byPromise).slice(0, SETTLED_EACH_ROUND))
      if (await candidates.passes(candidate)) return candidate;

    const pool = admitted().sort(byPromise);
    if (pool[0].miss < PROGRESS * least) [least, idle] = [pool[0].miss, 0];
    else if (++idle >= patience) return undefined;

    const parents = [...from, ...pool.filter((each) => !expanded.has(each)).slice(0, PARENTS)];
    for (const parent of parents) expanded.add(parent);
    const proposals = parents
      .flatMap((parent) => forecast.proposals(parent, admits, (patch) => !candidates.has(patch)))
      .sort(byPromise);
    const batch: Candidate[] = [];
    let suspects = 0;
    for (const { patch, isSuspect } of proposals) {
      if (batch.length === BATCH) break;
      if (candidates.has(patch) || (isSuspect && suspects++ >= SUSPECTS)) continue;
      if (isAllowed(candidates.of(patch))) batch.push(candidates.of(patch));
    }
    await candidates.measure(batch, stage);
  }
}

/** The candidate with the least miss, by a race in which a quarter go on to each next stage. */
export async function nearest(candidates: Candidates): Promise<Candidate> {
  let field = candidates.all.filter(isAllowed);
  for (let stage = 0, places = FINALISTS; stage < candidates.stages.length && field.length > 1; stage++) {
    await candidates.measure(field, stage);
    field = field.sort(byPromise).slice(0, Math.min(places, Math.ceil(field.length / 4) + 1));
    places = Math.max(2, places / 4);
  }
  return field[0];
}
