import type { Side } from "../../engine/api/game.js";
import type { Network, Player, Seats } from "../../engine/learning/lesson.js";
import type { Tally } from "../../engine/tally/tally.js";
import { type Course, matchupIn } from "../../scenario/course.js";
import type { PackedMatchup } from "../../scenario/packed-matchup.js";
import type { Block } from "../job.js";
import { narrowedTo, seatsOf } from "./lesson.js";

// Which player each side gets. One takes another's place only if it does clearly better, on dice that nobody has practiced with.

const FIRST_FIGHT = 2 ** 50;
const FIRST_STAGE = 400;
const GROWTH = 4;
/** With fewer, no player could show itself better. */
const LEAST_FIGHTS = 40;
const MOST_OPPONENTS = 7;
const FAR_BEHIND = 0.08;
/** A side is tried again after an opponent has changed its player, so many times. */
const MOST_ROUNDS = 3;
/** In standard errors: a gain that is clear at any stage, and one that is ruled out. */
const [CLEAR, RULED_OUT] = [3, 2];

/** The least gain in score that is worth more fights, and how many standard errors do when they have run out. */
export interface Standard {
  readonly leastGain: number;
  readonly lastErrors: number;
  /** So much of a gain does not count. */
  readonly margin?: number;
  /** A fixed habit may beat one who mixes its choices, and yet be easy to beat. So it must do as well against its best reply. */
  readonly mayBeOutguessed?: boolean;
}

/** A side that has choices to make. */
export interface Candidate {
  readonly side: number;
  readonly first: Player;
  readonly challengers: readonly Player[];
  readonly standard: Standard;
}

/** How a side fared in all stages so far. */
interface Showing {
  readonly fights: number;
  readonly wins: number;
  readonly draws: number;
  /** The same for two that played the very same fights. */
  readonly trace: string;
}

type Seat = (packed: PackedMatchup, letter: Side, opponent: Player) => Seats;

export class Exam {
  /** For each side; one that is no candidate stays plain. */
  readonly players: Player[];
  private readonly corners: { readonly place: number; readonly letter: Side; readonly opponent: number }[][];

  /** `mostFights` is for one player of one side. */
  constructor(
    private readonly course: Course,
    private readonly networks: readonly Network[],
    private readonly mostFights: number,
    private readonly play: (blocks: Block[]) => Promise<Tally[]>,
    private readonly replyTo: (side: number, player: Player) => Promise<Network | undefined>,
  ) {
    this.players = course.sides.map(() => "plain");
    this.corners = course.sides.map(() => []);
    for (const [place, [a, b]] of course.pairs.entries()) {
      this.corners[a].push({ place, letter: "a", opponent: b });
      this.corners[b].push({ place, letter: "b", opponent: a });
    }
  }

  async hold(candidates: readonly Candidate[]): Promise<void> {
    const { players, corners } = this;
    for (const { side, first } of candidates) players[side] = first;
    let due = this.mostFights < LEAST_FIGHTS ? [] : candidates;
    for (let round = 0; round < MOST_ROUNDS && due.length > 0; round++) {
      const best = await Promise.all(due.map((candidate) => this.bestFor(candidate)));
      const changed = new Set(due.flatMap(({ side }, i) => (best[i] === players[side] ? [] : side)));
      for (const [i, { side }] of due.entries()) players[side] = best[i];
      due = candidates.filter(({ side }) => corners[side].some(({ opponent }) => changed.has(opponent)));
    }
  }

  /** What the side's networks gain over another, if that is clear. */
  gainOver(network: Network, side: number, standard: Standard): Promise<number> {
    return this.gain(this.stages(side, this.seat("learned")), this.stages(side, this.seatOf(network)), standard);
  }

  /** The learners who play that side far worse than the best of them does. */
  async laggards(side: number): Promise<number[]> {
    if (this.mostFights < FIRST_STAGE) return [];
    const showings = await Promise.all(this.networks.map((network) => this.stages(side, this.seatOf(network))(0)));
    const best = showings.reduce((x, y) => (scoreOf(y) > scoreOf(x) ? y : x));
    const lags = (showing: Showing): boolean =>
      scoreOf(best) - scoreOf(showing) > Math.max(FAR_BEHIND, CLEAR * errorOf(best, showing));
    return showings.flatMap((showing, learner) => (lags(showing) ? learner : []));
  }

  /** Whether one of the others does clearly better than the side's player. */
  async isOutdone(side: number, others: readonly (Player | Network)[], standard: Standard): Promise<boolean> {
    const own = this.tried(side, this.players[side]);
    for (const other of this.mostFights < LEAST_FIGHTS ? [] : others)
      if (other !== this.players[side] && (await this.outdoes(this.tried(side, other), own, standard))) return true;
    return false;
  }

  private async bestFor({ side, challengers, standard }: Candidate): Promise<Player> {
    let best = this.players[side];
    let ofBest = this.tried(side, best);
    for (const challenger of challengers.filter((each) => each !== this.players[side])) {
      const tried = this.tried(side, challenger);
      if (await this.outdoes(tried, ofBest, standard)) [best, ofBest] = [challenger, tried];
    }
    return best;
  }

  private tried(side: number, player: Player | Network): Tried {
    return {
      side,
      player,
      stages: this.stages(side, typeof player === "string" ? this.seat(player) : this.seatOf(player)),
    };
  }

  private async outdoes({ side, player, stages }: Tried, other: Tried, standard: Standard): Promise<boolean> {
    if ((await this.gain(stages, other.stages, standard)) === 0) return false;
    const reply =
      standard.mayBeOutguessed && (player === "plain" || player === "first") && (await this.replyTo(side, player));
    if (!reply) return true;
    const againstReply: Seat = (packed, letter) => ({
      ...this.seat(player)(packed, letter, "learned"),
      rival: { side: letter === "a" ? "b" : "a", network: narrowedTo(packed, reply) },
    });
    return (await this.gain(other.stages, this.stages(side, againstReply), { ...standard, margin: 0 })) === 0;
  }

  private seat(player: Player): Seat {
    return (packed, letter, opponent) =>
      letter === "a"
        ? seatsOf(packed, player, opponent, this.networks)
        : seatsOf(packed, opponent, player, this.networks);
  }

  private seatOf(network: Network): Seat {
    return (packed, letter, opponent) => ({
      ...this.seat("learned")(packed, letter, opponent),
      rival: { side: letter, network: narrowedTo(packed, network) },
    });
  }

  /** In score, or 0 unless it is clear. */
  private async gain(ofOne: Stages, ofOther: Stages, { leastGain, lastErrors, margin = 0 }: Standard): Promise<number> {
    for (let stage = 0; ; stage++) {
      const [one, other] = await Promise.all([ofOne(stage), ofOther(stage)]);
      const [gain, error] = [scoreOf(one) - scoreOf(other) - margin, errorOf(one, other)];
      if (gain > CLEAR * error) return gain;
      if (gain + RULED_OUT * error < leastGain || (stage > 0 && one.trace === other.trace)) return 0;
      if (one.fights >= this.mostFights) return gain > lastErrors * error ? gain : 0;
    }
  }

  private stages(side: number, seat: Seat): Stages {
    const played: Promise<Showing>[] = [];
    const stages: Stages = (stage) => {
      played[stage] ??= (stage === 0 ? Promise.resolve(NONE) : stages(stage - 1)).then((before) =>
        this.stage(side, seat, stage, before),
      );
      return played[stage];
    };
    return stages;
  }

  /** Each stage meets other opponents, if there are many. */
  private async stage(side: number, seat: Seat, stage: number, before: Showing): Promise<Showing> {
    const all = this.corners[side];
    const count = Math.min(all.length, MOST_OPPONENTS);
    const corners = Array.from(
      { length: count },
      (_, i) => all[(Math.floor((i * all.length) / count) + side + stage) % all.length],
    );
    const each = Math.ceil((Math.min(this.mostFights, FIRST_STAGE * GROWTH ** stage) - before.fights) / count);
    const tallies = await this.play(
      corners.map(({ place, letter, opponent }) => {
        const packed = matchupIn(this.course, place);
        const seats = seat(packed, letter, this.players[opponent]);
        return { packed, first: FIRST_FIGHT + before.fights, count: each, brief: "outcomes", seats };
      }),
    );
    return tallies.reduce(
      ({ fights, wins, draws, trace }: Showing, tally, i) => ({
        fights: fights + tally.fights,
        wins: wins + tally[corners[i].letter].wins,
        draws: draws + tally.draws,
        trace: `${trace} ${tally.a.wins} ${tally.rounds}`,
      }),
      before,
    );
  }
}

type Stages = (stage: number) => Promise<Showing>;

/** One player of one side. No stage is played until it is asked for. */
interface Tried {
  readonly side: number;
  readonly player: Player | Network;
  readonly stages: Stages;
}

const NONE: Showing = { fights: 0, wins: 0, draws: 0, trace: "" };

const scoreOf = ({ fights, wins, draws }: Showing): number => (wins + draws / 2) / fights;

const varianceOf = (showing: Showing): number =>
  Math.max(0, (showing.wins + showing.draws / 4) / showing.fights - scoreOf(showing) ** 2) / showing.fights;

const errorOf = (one: Showing, other: Showing): number => Math.sqrt(varianceOf(one) + varianceOf(other));
