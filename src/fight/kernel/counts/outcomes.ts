import { type Int, intOfWhole, type Real } from "../../../compiler/lift/subset.js";
import { FIGURE, FIGURE_COUNT, SECOND } from "../../codes.js";
import { ageOf } from "../clock/time.js";
import { desk, matchup } from "../host.js";
import type { EncounterCounts, Fate, LearnerCounts, Lengths, PickCounts } from "../records/counts.js";
import { fight, type Side } from "../records/state.js";
import { rules } from "../rules.js";
import { closeCards } from "./cards.js";
import { closeCourse, closeTimed, endUptimes } from "./course.js";
import { credit } from "./credit.js";
import { addProduct, closeFigure, countSum, countValue } from "./sums.js";

const OUTCOME = { a: 0, b: 1, draw: 2, count: 3 };

/** The rounds of all its encounters. One that is over before anyone can act still took place in round 1. */
export function lengthOfFight(): Int {
  return fight.earlierRounds + Math.max(1, fight.round);
}

/** Before the rules hear of it, and can change it. */
export function countEnding(): void {
  const { outcomes, lengths, firstFights } = matchup;
  const { winner, firstActor } = fight;
  const rounds = lengthOfFight();
  outcomes.fights++;
  if (winner) countWin(winner);
  else outcomes.draws++;
  if (rules.hasClock) countLength(winner ? winner.wonIn : matchup.drawnIn);
  if (!fight.isOver) outcomes.stalemates++;
  if (winner && firstActor) {
    const firstWon = firstActor.side === winner ? 1 : 0;
    outcomes.firstActorWins += firstWon;
    outcomes.secondActorWins += 1 - firstWon;
  }
  const number = desk.pageStart + desk.place;
  if (lengths[rounds] === 0 || number < firstFights[rounds]) firstFights[rounds] = number;
  lengths[rounds]++;
  if (matchup.hasDraft && !matchup.subject)
    countPicks(!winner ? OUTCOME.draw : winner === fight.a ? OUTCOME.a : OUTCOME.b);
}

function countLength(lengths: Lengths): void {
  lengths.now = fight.earlierTime + fight.now;
  countValue(lengths.tenths, intOfWhole(Math.floor((10 * lengths.now) / SECOND)));
  closeFigure(lengths);
}

export function countSides(): void {
  const length = rules.hasClock ? fight.earlierTime + fight.now : lengthOfFight();
  countSide(fight.a, length);
  countSide(fight.b, length);
  if (matchup.isLearned) countLearner(matchup.learners[desk.place % matchup.learners.length]);
}

function countLearner(counts: LearnerCounts): void {
  counts.fights++;
  counts.aWins += fight.winner === fight.a ? 1 : 0;
  counts.draws += fight.winner ? 0 : 1;
  counts.rounds += lengthOfFight();
  addProduct(counts.damage[0], fight.a.dealt, 1);
  addProduct(counts.damage[1], fight.b.dealt, 1);
}

function countWin(side: Side): void {
  let life: Real = 0;
  for (const fighter of side.fighters) life += fighter.life;
  countSum(side.lifeLeft, life);
  side.counts.wins++;
}

function countSide(side: Side, rounds: Int): void {
  countSum(side.fightDamage, side.dealt);
  for (const fighter of side.roster) {
    if (!fighter.hasEntered) continue;
    const { fate } = fighter.archetype;
    fate.isInFight = true;
    fate.fighters++;
    if (rules.piles > 0) closeCards(fighter.archetype);
    fate.age[0].now += ageOf(fighter);
    endUptimes(fighter);
    credit(fighter.archetype, FIGURE.rounds, rounds);
    credit(fighter.archetype, FIGURE.survivals, fighter.isOut ? 0 : 1);
  }
  for (const fighter of side.roster) if (fighter.archetype.fate.isInFight) closeFate(fighter.archetype.fate);
}

/** An archetype's figures are added up over all its fighters before they are squared. */
function closeFate(fate: Fate): void {
  fate.isInFight = false;
  fate.fights++;
  addProduct(fate, fate.figures[FIGURE.damageDealt].now, fate.figures[FIGURE.rounds].now);
  if (rules.hasClock) closeRates(fate, fate.figures[FIGURE.rounds].now);
  closeCourse(fate);
  for (let figure = 0; figure < FIGURE_COUNT; figure++) closeFigure(fate.figures[figure]);
  for (let event = 0; event < rules.events; event++) closeFigure(fate.events[event]);
}

function closeRates(fate: Fate, time: Real): void {
  addProduct(fate.healingByTime[0], fate.figures[FIGURE.healing].now, time);
  for (let dealt = fate.dealt; dealt; dealt = dealt.next) closeTimed(dealt, time);
  fate.dealt = undefined;
}

function countPicks(outcome: Int): void {
  countPairs(matchup.withA, fight.a.draft.dealt, fight.a.draft.dealt, outcome);
  countPairs(matchup.withB, fight.b.draft.dealt, fight.b.draft.dealt, outcome);
  countPairs(matchup.against, fight.a.draft.dealt, fight.b.draft.dealt, outcome);
}

/** Two picks of one side are counted in one order only. */
function countPairs(table: PickCounts, rows: readonly Int[], columns: readonly Int[], outcome: Int): void {
  for (const row of rows) {
    for (const column of columns)
      table.outcomes[OUTCOME.count * (row * table.columns + column) + outcome] +=
        rows !== columns || row <= column ? 1 : 0;
  }
}

/** What the party has left if it passes an encounter, before its rest. */
export function countPass(counts: EncounterCounts, party: Side): void {
  counts.reached++;
  if (fight.winner !== party) return;
  counts.passed++;
  for (const fighter of party.fighters) {
    if (fighter.summoner) continue;
    counts.life[0].now += fighter.life;
    counts.fighters[0].now += fighter.isOut ? 0 : 1;
    for (let i = 0; i < rules.resources; i++) counts.resources[i].now += rules.leftOf(i, fighter);
  }
  closeFigure(counts.life[0]);
  closeFigure(counts.fighters[0]);
  for (let i = 0; i < rules.resources; i++) closeFigure(counts.resources[i]);
}
