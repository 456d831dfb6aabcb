import { provenanceOf } from "../../results/results.js";
import { stratifiedScore } from "../../statistics/intervals.js";
import { InputError, inputError } from "../../text/mistake.js";
import { parseCount } from "../../text/numbers.js";
import { grouped } from "../../text/wording.js";
import { type SearchOptions, spaceToPlay, withVariants } from "../../variants/search.js";
import { reasonOf } from "../../variants/space.js";
import { keyOf } from "../../variants/variants.js";
import { MOST_CELLS } from "../../variants/vary.js";
import { type BuildSource, buildSourceOf } from "./builds.js";
import { edgesOf, spreadOf } from "./choices.js";
import { EXPLORE_FILES, writeExplore } from "./files.js";
import { type Build, Race } from "./race.js";
import type { ExploreResults } from "./results.js";
import { unreadChoices } from "./unread.js";

export interface ExploreOptions extends SearchOptions {
  /** How many builds to race; 5,000 by default. */
  readonly builds?: number | string;
  /** How many of the strongest to report; 3 by default. */
  readonly top?: number | string;
}

const MOST_TOP = 100;
/** After so many recipes in a row that are repeats or are passed over, the space is taken to be used up. */
const MOST_IN_VAIN = 2_000;

interface PassedOver {
  illegal: number;
  warned: number;
  reason?: string;
}

/** Races builds against the roster, dropping the weak after each round, and measures the strongest on fresh dice. */
export async function explore(file: string, options: ExploreOptions = {}): Promise<ExploreResults> {
  const wanted = countOf("builds", options.builds ?? 5_000, MOST_CELLS);
  const top = countOf("top", options.top ?? 3, MOST_TOP);
  // For rolled builds `only` names the opponents, which need not have a matchup of their own.
  const space = await spaceToPlay(file, options.vary?.length ? options : { ...options, only: [] }, false);
  const source = buildSourceOf(space, wanted, options.only);

  return withVariants(space, options, Object.values(EXPLORE_FILES), async (variants, folder) => {
    const passedOver: PassedOver = { illegal: 0, warned: 0 };
    const race = new Race(space, source, variants, top, Math.min(wanted, source.size));
    const builds = await race.firstRound(legalBuilds(source, wanted, options.allowWarnings ?? false, passedOver));
    if (builds.length === 0) throw inputError(file, `there is no build to race: ${passedOver.reason}`);
    const unread = unreadChoices(space, source.name, builds);
    for (const field of unread)
      variants.warn(`no rule reads ${source.name}'s ${field}, so varying it changes no fight`);
    const opening = builds.map(({ strata }) => stratifiedScore(strata));
    const strongest = await race.confirm(await race.laterRounds(builds));
    const { illegal, warned } = passedOver;
    const edges = edgesOf(builds.map(({ choices }, i) => ({ choices, score: opening[i].value })));
    const results: ExploreResults = {
      formatVersion: 1,
      ...provenanceOf(space.base),
      archetype: source.archetype,
      opponents: source.opponents,
      strongest,
      spread: spreadOf(opening.map(({ value }) => value)),
      choices: edges.filter(({ field }) => !unread.includes(field)),
      choosers: variants.choosers,
      search: { builds: builds.length, illegal, warned, rounds: race.rounds, fights: variants.fights },
    };
    const entries = builds.map(({ choices, rounds }, i) => ({ choices, rounds, score: opening[i] }));
    writeExplore(folder, space.base, results, entries, {
      ...options,
      warnings: variants.warnings,
      choosers: results.choosers,
    });
    return results;
  });
}

function countOf(option: string, typed: number | string, most: number): number {
  const count = parseCount(String(typed)) ?? 0;
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw inputError(`--${option} ${typed}`, `expected a whole number from 1 to ${grouped(most)}`);
}

/** Up to `wanted` different builds, checked as the scenario's own archetypes are. */
function* legalBuilds(source: BuildSource, wanted: number, allowWarnings: boolean, over: PassedOver): Generator<Build> {
  const { name, alone } = source;
  const seen = new Set<string>();
  const isNew = (key: string): boolean => seen.size < seen.add(key).size;
  let [number, inVain] = [0, 0];
  for (const recipe of source.recipes()) {
    if (number === wanted || (source.size > wanted && inVain++ === MOST_IN_VAIN)) return;
    if (!isNew(keyOf(recipe.choices))) continue;
    const variant = alone.variant(recipe.set(name));
    if (variant instanceof InputError) {
      over.illegal++;
      over.reason ??= reasonOf(variant);
      continue;
    }
    const [warning] = alone.warningsAddedBy(variant);
    const data = JSON.stringify(variant.resolved.archetypes[name]);
    if (warning !== undefined && !allowWarnings) {
      over.warned++;
      over.reason ??= `${warning} (--allow-warnings races such builds too)`;
    } else if (isNew(keyOf(data))) {
      inVain = 0;
      yield { ...recipe, number: ++number, data, strata: [], rounds: 0 };
    }
  }
}
