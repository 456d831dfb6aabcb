import { mostFightsOf } from "../../results/precision.js";
import { stratumOf } from "../../results/standings.js";
import type { Batch } from "../../runner/simulate.js";
import type { PackedMatchup } from "../../scenario/packed-matchup.js";
import { type Outcomes, stratifiedScore } from "../../statistics/intervals.js";
import { onSearchDice } from "../../variants/search.js";
import type { Space } from "../../variants/space.js";
import type { Variants } from "../../variants/variants.js";
import { type BuildSource, freeName, type Recipe } from "./builds.js";
import { type Finalist, placesAfter, roundsOf, survivors } from "./results.js";

export interface Build extends Recipe {
  readonly number: number;
  /** The resolved archetype, as JSON. */
  readonly data: string;
  /** Its outcomes in each matchup over the rounds so far. */
  strata: Outcomes[];
  rounds: number;
}

/** Successive halving, by quarters: each round gives three times the fights to a quarter of the builds. */
export class Race {
  /** Those played so far. */
  readonly rounds: { builds: number; fights: number }[] = [];
  private readonly matchups: number;
  private readonly confirmation: number;
  private readonly schedule: readonly number[];
  /** The fights for each matchup that the whole race is likely to take, for its progress. */
  private readonly planned: number;
  private done = 0;

  constructor(
    private readonly space: Space,
    private readonly source: BuildSource,
    private readonly variants: Variants,
    private readonly top: number,
    private readonly entries: number,
  ) {
    this.matchups = source.matchups(source.name, "").length;
    this.confirmation = mostFightsOf(space.base);
    this.schedule = roundsOf(this.confirmation, this.matchups);
    let [runners, planned] = [entries, top * this.confirmation];
    for (const fights of this.schedule) [runners, planned] = [placesAfter(runners, top), planned + runners * fights];
    this.planned = planned;
  }

  /** Each build gets dice of its own here, so that luck averages out over the builds that share a choice. */
  async firstRound(builds: Iterable<Build>): Promise<Build[]> {
    const [fights] = this.schedule;
    return this.round(builds, this.entries, fights, ({ number }) => (number - 1) * fights);
  }

  /** The strongest. These rounds share their dice among the builds, which makes close ones easier to tell apart. */
  async laterRounds(builds: readonly Build[]): Promise<Build[]> {
    let runners = survivors(builds, this.top);
    let used = builds.length * this.schedule[0];
    for (const fights of this.schedule.slice(1)) {
      if (runners.length <= this.top) break;
      runners = survivors(await this.round(runners, runners.length, fights, () => used), this.top);
      used += fights;
    }
    return runners.slice(0, this.top);
  }

  /** Plays the builds on the scenario's own dice, which the race never rolls: these are the fights of a `run`. */
  async confirm(builds: readonly Build[]): Promise<Finalist[]> {
    const { source, confirmation: fights } = this;
    const finalists: Finalist[] = [];
    const nameOf = ({ number }: Build): string => freeName(this.space, `${source.archetype ?? "build"}-${number}`);
    const playedAs = (build: Build): string => source.archetype ?? nameOf(build);
    const expected = builds.length * fights;
    for await (const [build, strata] of this.play(builds, playedAs, (packed) => ({ packed, fights }), expected, 1)) {
      finalists.push({
        name: nameOf(build),
        build: build.number,
        archetype: source.archetype === undefined ? build.choices : JSON.parse(build.data),
        choices: build.choices,
        set: build.set(playedAs(build)),
        fights: fights * this.matchups,
        score: stratifiedScore(strata),
      });
    }
    return finalists.sort((x, y) => y.score.value - x.score.value);
  }

  private async round(
    builds: Iterable<Build>,
    count: number,
    fights: number,
    skipped: (build: Build) => number,
  ): Promise<Build[]> {
    const runners: Build[] = [];
    const batch = (packed: PackedMatchup, build: Build): Batch => onSearchDice(packed, fights, skipped(build));
    this.done += count * fights;
    const outcomes = this.play(builds, () => this.source.name, batch, count * fights, this.done / this.planned);
    for await (const [build, strata] of outcomes) {
      build.strata = strata.map((added, i) => {
        const { fights = 0, wins = 0, draws = 0 } = build.strata[i] ?? {};
        return { fights: fights + added.fights, wins: wins + added.wins, draws: draws + added.draws };
      });
      build.rounds++;
      runners.push(build);
    }
    this.rounds.push({ builds: runners.length, fights: fights * this.matchups });
    return runners;
  }

  private async *play(
    builds: Iterable<Build>,
    nameOf: (build: Build) => string,
    batch: (packed: PackedMatchup, build: Build) => Batch,
    expectedEach: number,
    until: number,
  ): AsyncGenerator<[Build, Outcomes[]]> {
    const { source } = this;
    function* planned() {
      for (const build of builds) {
        const name = nameOf(build);
        const matchups = source.matchups(name, build.data);
        yield { build, matchups, set: build.set(name), batches: matchups.map(({ packed }) => batch(packed, build)) };
      }
    }
    for await (const { variant, played } of this.variants.play(planned(), expectedEach * this.matchups, until)) {
      yield [variant.build, played.map((each, i) => stratumOf(each, variant.matchups[i].side))];
    }
  }
}
