import type { Compiled } from "../../engine/api/definition.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Drill, Network, Practiced } from "../../engine/learning/lesson.js";
import type { KernelArena, KernelOptions } from "../host/arena.js";
import { type Machine, machineOf } from "../host/machine.js";
import { namesOfInputs, plainPlayerOf } from "../lower/inputs.js";
import type { Playable } from "../lower/program.js";
import { Notebook } from "./notebook.js";

export type Open = (matchup: PreparedMatchup, options?: KernelOptions) => KernelArena;

/**
 * For one matchup at an effort of 1. A practice ends when its fights or its work are spent. Over a fight of the usual length,
 * a reward loses the share `haste`. The `temperature` is that of all of a side's choices in a fight together, so that mixing them
 * gives little away in a fight of any length. With less, two who outguess each other would need more fights to settle.
 */
const REGIMEN = {
  usual: { fights: 20_000, work: 7e6, passes: 2, lastLeadWeight: 0.2, haste: 0.1, temperature: 0.3 },
  expert: { fights: 150_000, work: 42e6, passes: 3, lastLeadWeight: 0.02, haste: 0.02, temperature: 0.15 },
};
/** More fights teach more than closer trials do. `passes` is for the fights that count. */
const PASSES_AT_PRACTICE = 2;
const FIRST_LEAD_WEIGHT = 0.4;
const FIRST_CURIOSITY = 0.2;
/** Walks are mostly the script's at first, and less and less so over this share of the practice. */
const [FIRST_GUIDANCE, SHARE_GUIDED] = [0.8, 0.25];
const FIRST_RATE = 0.003;
const [FIRST_TRACE, LAST_TRACE] = [0.8, 0.4];
/** Two who must outguess each other learn more slowly and replay nothing, since each would answer what the other has ceased to do. */
const REPLAYS = 3;
const MOST_TEMPERATURE = 0.12;

/** Each learner's fights have numbers of their own, far past any that are counted. */
const FIRST_FIGHT = 2 ** 52;
const FIGHTS_OF_LEARNER = 2 ** 44;
const FIGHTS_OF_VISIT = 20;
const SURVEY = { least: 200, most: 4_000, shareOfWork: 1 / 20 };
/** Fewer teach nothing. */
const LEAST_FIGHTS = 200;
const MOST_ARENAS_KEPT = 64;
/** Steps of the golden ratio visit any number of matchups evenly. */
const GOLDEN = 0.6180339887498949;

export function learningIn(game: Playable, open: Open): Pick<Compiled, "learning"> {
  return {
    learning: {
      inputs: namesOfInputs(game),
      learnsDefault: game.learnsDefault,
      plain: plainPlayerOf(game),
      hidesChoices: game.turns.chooseFirst || game.standIns !== undefined,
      practice: (drill, pulse) => new Practice(machineOf(game, false), open, drill, pulse).run(),
    },
  };
}

/** One learner's practice. What it learns depends on the drill alone. */
class Practice {
  private readonly regimen: (typeof REGIMEN)["usual"];
  private readonly notebook: Notebook;
  private readonly arenas = new Map<number, KernelArena>();
  /** For each matchup in which there was a choice: whether side A had one, and whether side B had. */
  private readonly choosers = new Map<number, [a: boolean, b: boolean]>();
  private visits = 0;
  private fights = 0;
  private choices = 0;

  constructor(
    private readonly machine: Machine,
    private readonly open: Open,
    private readonly drill: Drill,
    private readonly pulse?: Int32Array,
  ) {
    const { archetypes, isOfExperts, effort, seed, learner } = drill;
    const { fights, work, ...regimen } = REGIMEN[isOfExperts ? "expert" : "usual"];
    const manner = { passes: PASSES_AT_PRACTICE, temperature: 0, leadWeight: FIRST_LEAD_WEIGHT };
    this.regimen = { ...regimen, fights: fights * effort, work: work * effort };
    this.notebook = new Notebook(machine, archetypes, manner, seed, learner);
  }

  private get work(): number {
    return this.machine.heap.read("Practice", "work", this.machine.program.addresses.practice);
  }

  run(): Practiced {
    const { heap, program } = this.machine;
    const { practice } = program.addresses;
    try {
      heap.write("Practice", practice, { isOn: true, isSurveying: true, guidance: FIRST_GUIDANCE });
      const affordable = this.survey();
      heap.write("Practice", practice, { isSurveying: false, work: 0 });
      const learns = this.choosers.size > 0 && affordable >= LEAST_FIGHTS * Math.min(1, this.drill.effort);
      return { ...(learns ? this.learn() : { fights: affordable }), choosers: [...this.choosers] };
    } finally {
      heap.write("Practice", practice, { isOn: false, isSurveying: false, awaited: 0 });
    }
  }

  /** Gives about how many fights the work would do for. */
  private survey(): number {
    const wanted = Math.max(SURVEY.least, Math.min(SURVEY.most, 2 * FIGHTS_OF_VISIT * this.drill.matchups));
    const mostWork = this.regimen.work * SURVEY.shareOfWork;
    while (this.fights < wanted && this.work < mostWork) this.visit(mostWork);
    return Math.floor(Math.min(this.regimen.fights, (this.fights * this.regimen.work) / this.work));
  }

  private learn(): Omit<Practiced, "choosers"> {
    const { heap, program } = this.machine;
    const { network } = this.notebook;
    const { mixes, isOfExperts, learner } = this.drill;
    const { fights, work, passes, lastLeadWeight, haste } = this.regimen;
    const surveyed = this.fights;
    let halfway: Network | undefined;
    this.notebook.measureInputs();
    for (let left = 1; left > 0; left = 1 - Math.max((this.fights - surveyed) / fights, this.work / work)) {
      const choicesOfFight = this.choices / this.fights;
      heap.write("Practice", program.addresses.practice, {
        guidance: FIRST_GUIDANCE * Math.max(0, 1 - (1 - left) / SHARE_GUIDED),
        curiosity: FIRST_CURIOSITY * left,
        rate: (mixes ? FIRST_RATE / 2 : FIRST_RATE) * left * left,
        replays: mixes ? 0 : REPLAYS,
        trace: LAST_TRACE + (FIRST_TRACE - LAST_TRACE) * left,
        discount: 1 - haste / Math.max(10, choicesOfFight),
      });
      network.adjust({
        leadWeight: lastLeadWeight + (FIRST_LEAD_WEIGHT - lastLeadWeight) * Math.max(0, 2 * left - 1),
        temperature: mixes ? Math.min(MOST_TEMPERATURE, this.regimen.temperature / choicesOfFight) : 0,
      });
      if (left < 0.5 && isOfExperts && learner === 0) halfway ??= { ...network.read(), passes };
      this.visit(work);
    }
    return { fights: this.fights - surveyed, network: { ...network.read(), passes }, halfway };
  }

  /** Plays a few fights of the next matchup. */
  private visit(mostWork: number): void {
    const { machine, drill, arenas, notebook } = this;
    const { practice } = machine.program.addresses;
    const place = Math.floor((((this.visits++ + drill.learner / 4) * GOLDEN) % 1) * drill.matchups);
    const { fixed } = drill;
    const players = { ...notebook.seating.players, ...(fixed && { [fixed.sides[place]]: fixed.player }) };
    const arena =
      arenas.get(place) ??
      this.open(drill.matchupAt(place), { seating: { ...notebook.seating, players }, pulse: this.pulse });
    if (drill.matchups <= MOST_ARENAS_KEPT) arenas.set(place, arena);
    const study = machine.routine("study");
    machine.heap.write("Practice", practice, { choicesOfA: 0, choicesOfB: 0 });
    for (let i = 0; i < FIGHTS_OF_VISIT && this.work < mostWork; i++) {
      arena.play(FIRST_FIGHT + drill.learner * FIGHTS_OF_LEARNER + this.fights++, 1);
      study(notebook.network.address);
    }
    const [a, b] = (["choicesOfA", "choicesOfB"] as const).map((field) =>
      machine.heap.read("Practice", field, practice),
    );
    const [hadA = false, hadB = false] = this.choosers.get(place) ?? [];
    if (a + b > 0) this.choosers.set(place, [hadA || a > 0, hadB || b > 0]);
    this.choices += Math.max(a, b);
  }
}
