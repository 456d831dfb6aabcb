import { LEVELS, type Level } from "../../engine/fight/prepared-matchup.js";
import type { Tally } from "../../engine/tally/tally.js";
import { OutputFolder } from "../../output/output-folder.js";
import { outputPath, type TaskOptions } from "../../output/task.js";
import { ChooserLog } from "../../results/choosers.js";
import { estimateAt } from "../../results/figures/figure.js";
import { allPickReadings } from "../../results/figures/picks.js";
import { learningOf, stillLearningWarnings } from "../../results/learning.js";
import { mostFightsOf } from "../../results/precision.js";
import { provenanceOf } from "../../results/results.js";
import { withWorkers } from "../../runner/open-workers.js";
import { aimsAtEven } from "../../scenario/aim.js";
import { selectionOf } from "../../scenario/load.js";
import { byName, isRanked, type Matchup, matchupKey, NO_EXPERTS_IF_DRAWN } from "../../scenario/matchups.js";
import { matchupPacker, type PackedMatchup } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Estimate, type Outcomes, stratifiedScore } from "../../statistics/intervals.js";
import { inputError } from "../../text/mistake.js";
import { scenarioToPlay } from "../run/run.js";
import { LEARN_FILES, writeLearned } from "./files.js";
import { ListSearch, type Studied, withLists } from "./find-lists.js";
import { findingsOf } from "./findings.js";
import { pasteOf } from "./paste.js";
import type { Advice, LearnResults, LevelScores, PickScores } from "./results.js";
import { Runs } from "./runs.js";
import { atLevel, type Corner, cornersBySide, cornersOf, outcomesIn, withSummonsAt } from "./subjects.js";
import { UseCounts } from "./uses.js";

/** Unless `--fights` says otherwise. More would hardly narrow an interval, which is mostly the learners' luck by then. */
const MOST_FIGHTS = 40_000;
const USUAL_BAND = [0.4, 0.6] as const;
/** About how far the whole task has got when each part is done. */
const PROGRESS = { random: 0.02, scripted: 0.03, expert: 0.25, alone: 0.9 } as const;

type Footing = Level | "alone";

/** Plays a scenario at every level, and looks for what its scripts are missing. */
export async function learn(file: string, options: TaskOptions = {}): Promise<LearnResults> {
  return withWorkers(options, async (workers) => {
    const scenario = await scenarioToPlay(file, options);
    if (isRanked(scenario.matchups)) throw inputError(file, NO_EXPERTS_IF_DRAWN);
    if (scenario.cast.contests(scenario.matchups).length === 0)
      throw inputError(
        file,
        "nobody wins against a dummy, so there is nothing to learn; add a matchup against another side",
      );
    const folder = new OutputFolder(outputPath(file, options), Object.values(LEARN_FILES), scenario.inputs);
    return folder.fill(options.signal, async () => {
      const fights = Math.min(mostFightsOf(scenario), options.fights === undefined ? MOST_FIGHTS : Infinity);
      const results = await new Study(scenario, fights, options.only ?? [], new Runs(workers, options)).results();
      writeLearned(folder, scenario, results, options);
      return results;
    });
  });
}

class Study {
  private readonly pack: (matchup: Matchup) => PackedMatchup;
  private readonly sides: Map<string, Corner[]>;
  /** The archetypes that say for themselves that they do not learn, as monsters may. */
  private readonly pinned: ReadonlySet<string>;
  private readonly outcomes = new Map<string, Outcomes>();
  private readonly studied = new Map<Corner, Studied>();
  private readonly picks = new Map<string, Partial<Record<Level, Estimate>>>();
  private readonly log = new ChooserLog();
  private readonly uses = new UseCounts();
  private readonly learned: Parameters<typeof stillLearningWarnings>[0][number][] = [];

  constructor(
    private readonly scenario: Scenario,
    private readonly fights: number,
    only: readonly string[],
    private readonly runs: Runs,
  ) {
    const asked = [...selectionOf(scenario, only).sides];
    const levelOf = (name: string): Level | undefined => scenario.options.archetypes.get(name)?.skill.ai;
    this.pack = matchupPacker(scenario);
    this.sides = new Map([...cornersBySide(scenario)].filter(([name]) => only.length === 0 || asked.includes(name)));
    this.pinned = new Set([...scenario.archetypes.keys()].filter((name) => (levelOf(name) ?? "expert") !== "expert"));
  }

  async results(): Promise<LearnResults> {
    const { scenario, fights, runs } = this;
    for (const level of LEVELS) await this.playLevel(level);
    await this.playAlone();
    const advice: Advice[] = [];
    const advised = [...scenario.archetypes.keys()].filter((name) => !this.pinned.has(name));
    for (const [i, name] of advised.entries()) {
      const corners = cornersOf(name, this.sides, scenario);
      if (corners.length > 0) advice.push(await this.adviceFor(name, corners));
      runs.advance(PROGRESS.alone + ((1 - PROGRESS.alone) * (i + 1)) / advised.length);
    }
    for (const warning of stillLearningWarnings(this.learned)) runs.warn(warning);
    const found = { standings: this.standings(), picks: this.pickScores(), advice, uses: this.uses.shares(scenario) };
    const findings = findingsOf(found);
    // Each level has lessons of its own, which is no news.
    const { learnedAgain: _, ...choosers } = this.log.choosers();
    return {
      formatVersion: 1,
      ...provenanceOf(scenario),
      fights,
      ...found,
      choosers,
      findings,
      warnings: [...runs.warnings],
    };
  }

  private packed(matchup: Matchup, a: Level, b: Level): PackedMatchup {
    const packed = atLevel(atLevel(this.pack(matchup), "a", a, this.pinned), "b", b, this.pinned);
    return withSummonsAt(packed, a === b ? a : "scripted", this.pinned);
  }

  private alone({ matchup, letter }: Corner): PackedMatchup {
    return letter === "a" ? this.packed(matchup, "expert", "scripted") : this.packed(matchup, "scripted", "expert");
  }

  private keep(footing: Footing, corner: Corner, tally: Tally): void {
    this.outcomes.set(keyOf(footing, corner), outcomesIn(tally, corner.letter));
  }

  private async playLevel(level: Level): Promise<void> {
    const { fights } = this;
    const batches = this.scenario.matchups.map((matchup) => ({
      matchup,
      fights,
      packed: this.packed(matchup, level, level),
    }));
    const keep = (tally: Tally, { matchup }: { matchup: Matchup }): void => {
      for (const letter of ["a", "b"] as const) this.keep(level, { matchup, letter }, tally);
      for (const reading of matchup.a === matchup.b ? allPickReadings(tally) : []) {
        const { of: name = "", fights: seen, sd } = reading;
        const widened = { ...reading, sd: sd * Math.sqrt(1 + seen * (learningOf(tally).learning?.meanLuck ?? 0)) };
        const label = this.scenario.drafts.size > 1 ? `${name} (${matchup.a})` : name;
        this.picks.set(label, { ...this.picks.get(label), [level]: estimateAt(widened) });
      }
      if (level !== "random") this.uses.add(level, tally);
      if (level === "scripted") this.log.add({ ...matchup, players: tally.players, dummy: tally.dummy });
      this.learned.push({ ...matchup, ...learningOf(tally) });
    };
    await this.runs.play(batches, keep, PROGRESS[level]);
  }

  /** A side at a time, so that what was learned is still at hand when its experts are asked about it. */
  private async playAlone(): Promise<void> {
    const { fights, runs, sides } = this;
    for (const [i, corners] of [...sides.values()].entries()) {
      const batches = corners.map((corner) => ({
        corner,
        fights,
        packed: this.alone(corner),
        brief: "outcomes" as const,
      }));
      const keep = (tally: Tally, { corner }: { corner: Corner }): void => {
        this.keep("alone", corner, tally);
        this.learned.push({ ...corner.matchup, ...learningOf(tally) });
      };
      await runs.play(batches, keep, PROGRESS.expert + ((PROGRESS.alone - PROGRESS.expert) * (i + 1)) / sides.size);
      const notes = await Promise.all(batches.map(({ packed, corner }) => runs.notes(packed, corner)));
      for (const [j, corner] of corners.entries())
        this.studied.set(corner, {
          ...corner,
          packed: this.packed(corner.matchup, "scripted", "scripted"),
          notes: notes[j],
        });
    }
  }

  private async adviceFor(archetype: string, corners: readonly Corner[]): Promise<Advice> {
    const { scenario, fights, runs } = this;
    const studied = corners.map((corner) => this.studied.get(corner) as Studied);
    const advice = {
      archetype,
      sides: [...new Set(corners.map(({ matchup, letter }) => matchup[letter]))],
      scripted: this.score("scripted", corners),
      learnsAlone: this.score("alone", corners),
    };
    const lists = await new ListSearch(scenario, archetype, studied, runs, fights).find();
    if (lists === undefined) return advice;
    const batches = studied.map((corner) => ({
      corner,
      fights,
      packed: { ...withLists(archetype, lists, corner), holdsLesson: true },
      brief: "outcomes" as const,
    }));
    const score = stratifiedScore(await runs.play(batches, (tally, { corner }) => outcomesIn(tally, corner.letter)));
    return score.value > advice.scripted.value
      ? { ...advice, lists, paste: pasteOf(this.scenario, archetype, lists), score }
      : advice;
  }

  private score(footing: Footing, corners: readonly Corner[]): Estimate {
    return stratifiedScore(corners.map((corner) => this.outcomes.get(keyOf(footing, corner)) as Outcomes));
  }

  private pickScores(): PickScores[] {
    const rows = [...this.picks].flatMap(([name, { random, scripted, expert }]): PickScores[] => {
      const goal = this.scenario.goals.find((each) => each.of === name && each.measure === "score");
      const band = goal ? ([goal.low, goal.high] as const) : USUAL_BAND;
      return random && scripted && expert ? [{ name, random, scripted, expert, band }] : [];
    });
    return rows.sort((x, y) => y.expert.value - x.expert.value || byName(x.name, y.name));
  }

  private standings(): LevelScores[] {
    const usualBand = aimsAtEven(this.scenario) ? USUAL_BAND : undefined;
    const rows = [...this.sides].map(([name, corners]): LevelScores => {
      const [random, scripted, expert, learnsAlone] = [...LEVELS, "alone" as const].map((each) =>
        this.score(each, corners),
      );
      const goal = this.scenario.goals.find((each) => each.side === name && each.measure === "score" && !each.matchup);
      const isMirror = corners[0].matchup.a === corners[0].matchup.b;
      return {
        name,
        random,
        scripted,
        expert,
        learnsAlone,
        ...(isMirror ? { isMirror } : { band: goal ? [goal.low, goal.high] : usualBand }),
      };
    });
    return rows.sort((x, y) => y.expert.value - x.expert.value || byName(x.name, y.name));
  }
}

function keyOf(footing: Footing, { matchup, letter }: Corner): string {
  return `${footing} ${letter} ${matchupKey(matchup)}`;
}
