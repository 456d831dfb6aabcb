import type { Int } from "../../compiler/lift/subset.js";
import { CONTROL, TRIGGER } from "../codes.js";
import { fillBench, leaveBench, replaceFallen } from "./bench.js";
import { beginClock, endClock, playClock } from "./clock/clock.js";
import { countOnGround } from "./counts/map.js";
import { countEnding, countPass, countSides, lengthOfFight } from "./counts/outcomes.js";
import { freshenEncounter, freshenSide } from "./fresh.js";
import { scramble, seedDice } from "./generator.js";
import { desk, matchup, narrator } from "./host.js";
import { practice } from "./learned/journal.js";
import { allowSteps } from "./limits.js";
import { lineUp, openLineup, releaseLineup, shuffle } from "./lineup.js";
import { drawGround, takeStartingSquares } from "./map/room.js";
import { face, muster, retire } from "./muster.js";
import type { Team } from "./records/sheets.js";
import { fight, type Side } from "./records/state.js";
import { rules } from "./rules.js";
import { setOffForAll } from "./triggers.js";
import { nextByGauge } from "./turns/gauge.js";
import { nextInOrder } from "./turns/order.js";
import { startRound, takeTurn } from "./turns/turn.js";
import { holdWinner, releaseWinner, settleWinner } from "./winner.js";

const OMISSIONS_OF_FIGHT = 2;
/** Of these, one in 4 has each control of the map beside it, and of the later ones one in 128. */
const FIRST_FIGHTS = 12_000;
const FIRST_CHARTED = 256;
const ONE_CHARTED_IN = 16;
/** One in so many fights at practice is played as each control is, or the learned player would be a stranger there. */
const PRACTICE_FOR_CONTROL = 6;

/** Plays and counts the fights between two places of a page. */
export function playFights(from: Int, to: Int): void {
  for (let place = from; place < to; place++) {
    desk.place = place;
    if (rules.hasMap && matchup.isLearned && practice.isOn) desk.control = controlOf(place % PRACTICE_FOR_CONTROL);
    // Each learner has as many of them.
    desk.isCharted = desk.pageStart + place < FIRST_CHARTED || (place >>> 2) % ONE_CHARTED_IN === 0;
    playFight(0);
    desk.isCharted = false;
    countSides();
    if (rules.hasMap) countOnGround();
    if (rules.hasMap) desk.control = CONTROL.none;
    narrator?.ended();
  }
}

/** Beside those fights, plays some with cards left out, or with the map changed. Only their outcomes are counted. */
export function playControls(from: Int, to: Int): void {
  for (let place = from; place < to; place++) {
    desk.place = place;
    // Each gets its turn with every learner alike.
    if (rules.piles > 0) playOmissions(place >>> 2);
    if (rules.hasMap) playOnOtherGround(controlOf((place >>> 2) % (desk.pageStart + place < FIRST_FIGHTS ? 4 : 128)));
  }
}

function playOmissions(turn: Int): void {
  for (let i = 0; i < 2 * OMISSIONS_OF_FIGHT; i++) {
    const all = i < OMISSIONS_OF_FIGHT ? matchup.omissions : matchup.omittedPairs;
    if (all.length === 0) break;
    const omission = all[(OMISSIONS_OF_FIGHT * turn + i) % all.length];
    desk.omission = omission;
    playFight(scramble(i + 1));
    omission.counts.fights++;
    omission.counts.wins += fight.winner === omission.side ? 1 : 0;
    omission.counts.draws += fight.winner ? 0 : 1;
  }
  desk.omission = undefined;
}

function controlOf(turn: Int): Int {
  let hasTerrain = false;
  for (const ground of matchup.grounds) hasTerrain = hasTerrain || ground.bare !== undefined;
  return turn === CONTROL.swapped || (turn === CONTROL.bare && hasTerrain) ? turn : CONTROL.none;
}

function playOnOtherGround(control: Int): void {
  if (control === CONTROL.none) return;
  desk.control = control;
  playFight(scramble(-control));
  countOnGround();
  desk.control = CONTROL.none;
}

/** Each `luck` gives other dice for the same place. */
function playFight(luck: Int): void {
  seedDice(desk.key[0] ^ luck, desk.key[1] + luck, desk.key[2] - luck, desk.key[3] ^ luck, desk.place);
  startFight();
  let goesOn = true;
  while (goesOn) goesOn = playEncounter();
}

function startFight(): void {
  fight.encounter = 0;
  fight.earlierRounds = 0;
  fight.firstActor = undefined;
  fight.isResting = false;
  fight.rollCalls = 0;
  fight.depth = 0;
  fight.formulas = 0;
  if (rules.hasClock) fight.earlierTime = 0;
  if (rules.hasClock) fight.secondsCharted = 0;
  if (rules.hasDelayed) {
    fight.delayed = undefined;
    fight.spare = undefined;
    fight.delays = 0;
  }
  fight.end = matchup.startOfShares;
  if (matchup.hasDraft || !fight.isMustered) {
    muster(fight.a);
    muster(fight.b);
  }
  freshenSide(fight.a);
  freshenSide(fight.b);
  if (rules.hasMap) drawGround();
  narrator?.mustered();
}

/** Says whether another follows. */
function playEncounter(): boolean {
  startEncounter();
  if (rules.hasClock) playClock();
  while (!rules.hasClock && !fight.isOver && fight.round < matchup.maxRounds) {
    startRound();
    playTurns();
  }
  return endEncounter();
}

function playTurns(): void {
  while (!fight.isOver) {
    const fighter = rules.hasGauge ? nextByGauge() : nextInOrder();
    if (!fighter) break;
    // Found by its number, it is one of a few. The module that knows the matchup has a version of the turn for each.
    if (matchup.hasDraft) takeTurn(fighter);
    else takeTurn(matchup.fighters[fighter.number]);
    if (rules.hasBench) replaceFallen();
  }
}

/** Only a gauntlet has more teams than one. */
function teamOf(side: Side): Team {
  return side.teams[Math.min(fight.encounter, side.teams.length) - 1];
}

function startEncounter(): void {
  fight.encounter++;
  if (matchup.party) narrator?.encounter(fight.encounter);
  const a = teamOf(fight.a);
  const b = teamOf(fight.b);
  if (matchup.hasDraft || matchup.party || !fight.isMustered) face(a.first, a.end, b.first, b.end);
  fight.isMustered = true;
  freshenEncounter();
  allowSteps();
  if (rules.hasMap) takeStartingSquares();
  if (rules.hasClock) beginClock();
  holdWinner();
  setOffForAll(TRIGGER.fightStart);
  if (rules.hasBench) {
    fillBench(fight.a);
    fillBench(fight.b);
  }
  releaseWinner();
}

/** The first encounter that a gauntlet's party does not win ends the fight. */
function endEncounter(): boolean {
  const { party, encounters } = matchup;
  if (rules.isPlugin) fight.holds = 0;
  if (rules.hasBench) for (const fighter of fight.fighters) leaveBench(fighter);
  settleWinner();
  const goesOn = party && fight.winner === party && fight.encounter < encounters.length;
  if (party && desk.isCounting) countPass(encounters[fight.encounter - 1], party);
  if (!goesOn && desk.isCounting) countEnding();
  setOffForAll(TRIGGER.fightEnd);
  if (!party || !goesOn) return false;
  if (rules.hasRest) rest(party);
  if (rules.hasClock) endClock();
  const foes = party === fight.a ? fight.b : fight.a;
  retire(foes, teamOf(foes));
  fight.earlierRounds = lengthOfFight();
  return true;
}

function rest(party: Side): void {
  narrator?.rest();
  fight.isResting = true;
  const lineup = openLineup(undefined);
  for (const fighter of party.fighters) if (!fighter.summoner) lineUp(lineup, fighter);
  if (!rules.isPlugin) shuffle(lineup);
  for (let i = 0; i < lineup.size; i++) if (!lineup.each[i].fighter.isGone) rules.rest(lineup.each[i].fighter);
  releaseLineup(lineup);
  fight.isResting = false;
}
