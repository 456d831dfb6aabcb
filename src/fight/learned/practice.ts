import type { Compiled } from "../../engine/api/definition.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Drill, Practiced } from "../../engine/learning/lesson.js";
import type { KernelArena, KernelOptions } from "../host/arena.js";
import { type Machine, machineOf } from "../host/machine.js";
import { namesOfInputs } from "../lower/inputs.js";
import type { Playable } from "../lower/program.js";
import { Notebook } from "./notebook.js";

export type Open = (matchup: PreparedMatchup, options?: KernelOptions) => KernelArena;

const X = (name: string, usual: number): number => Number(process.env[name] ?? usual);
/**
 * For one matchup at an effort of 1. A practice ends when its fights or its work are spent. Over a fight of the usual length,
 * a reward loses the share `haste`.
 */
const REGIMEN = {
  usual: {
    fights: X("F", 20_000),
    work: X("W", 6e6),
    passes: X("S", 2),
    lastLeadWeight: X("LW", 0.2),
    haste: X("H", 0.1),
  },
  expert: {
    fights: X("F", 150_000),
    work: X("W", 40e6),
    passes: X("S", 3),
    lastLeadWeight: X("LW", 0.02),
    haste: X("H", 0.02),
  },
};
const FIRST_LEAD_WEIGHT = 0.4;
const FIRST_CURIOSITY = X("C", 0.2);
const FIRST_RATE = X("R", 0.003);
const [FIRST_TRACE, LAST_TRACE] = [X("L", 0.7), X("LL", 0.2)];
const TEMPERATURE = X("T", 0.005);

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
    const { archetypes, isOfExperts, mixes, effort, seed, learner } = drill;
    const { fights, work, ...regimen } = REGIMEN[isOfExperts ? "expert" : "usual"];
    const manner = { passes: regimen.passes, temperature: mixes ? TEMPERATURE : 0, leadWeight: FIRST_LEAD_WEIGHT };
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
      heap.write("Practice", practice, { isOn: true, isSurveying: true });
      const affordable = this.survey();
      heap.write("Practice", practice, { isSurveying: false, work: 0 });
      const learns = this.choosers.size > 0 && affordable >= LEAST_FIGHTS * Math.min(1, this.drill.effort);
      const fights = learns ? this.learn() : affordable;
      return { choosers: [...this.choosers], fights, ...(learns && { network: this.notebook.network.read() }) };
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

  /** Gives how many fights it took. */
  private learn(): number {
    const { heap, program } = this.machine;
    const { fights, work, lastLeadWeight, haste } = this.regimen;
    const surveyed = this.fights;
    for (let left = 1; left > 0; left = 1 - Math.max((this.fights - surveyed) / fights, this.work / work)) {
      heap.write("Practice", program.addresses.practice, {
        curiosity: FIRST_CURIOSITY * left,
        rate: FIRST_RATE * left,
        trace: LAST_TRACE + (FIRST_TRACE - LAST_TRACE) * left,
        discount: 1 - haste / Math.max(10, this.choices / this.fights),
      });
      const leadWeight = lastLeadWeight + (FIRST_LEAD_WEIGHT - lastLeadWeight) * Math.max(0, 2 * left - 1);
      heap.write("Network", this.notebook.network.address, { leadWeight });
      this.visit(work);
    }
    return this.fights - surveyed;
  }

  /** Plays a few fights of the next matchup. */
  private visit(mostWork: number): void {
    const { machine, drill, arenas, notebook } = this;
    const { practice } = machine.program.addresses;
    const place = Math.floor((((this.visits++ + drill.learner / 4) * GOLDEN) % 1) * drill.matchups);
    const arena =
      arenas.get(place) ?? this.open(drill.matchupAt(place), { seating: notebook.seating, pulse: this.pulse });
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
