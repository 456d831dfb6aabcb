import type { Int } from "../../compiler/lift/subset.js";
import { TRIGGER } from "../codes.js";
import { isTrying, keepCopy } from "./choices/trial.js";
import { countEnding, countPass, countSides, lengthOfFight } from "./counts/outcomes.js";
import { freshenEncounter, freshenSide } from "./fresh.js";
import { seedDice } from "./generator.js";
import { desk, matchup, narrator } from "./host.js";
import { allowSteps } from "./limits.js";
import { lineUp, openLineup, releaseLineup, shuffle } from "./lineup.js";
import { face, muster, retire } from "./muster.js";
import type { Team } from "./records/sheets.js";
import { fight, type Side } from "./records/state.js";
import { rules } from "./rules.js";
import { setOffForAll } from "./triggers.js";
import { nextByGauge } from "./turns/gauge.js";
import { nextInOrder } from "./turns/order.js";
import { startRound, takeTurn } from "./turns/turn.js";
import { holdWinner, releaseWinner, settleWinner } from "./winner.js";

/** What comes next. Between stages, nothing of a fight lies outside its state. */
const STAGE = { encounter: 0, round: 1, turn: 2, ended: 3 };

/** Plays and counts the fights between two places of a page. */
export function playFights(from: Int, to: Int): void {
  for (let place = from; place < to; place++) {
    desk.place = place;
    startFight(place);
    while (fight.stage !== STAGE.ended) advance();
    countSides();
  }
}

function startFight(place: Int): void {
  seedDice(desk.key[0], desk.key[1], desk.key[2], desk.key[3], place);
  fight.stage = STAGE.encounter;
  fight.encounter = 0;
  fight.earlierRounds = 0;
  fight.firstActor = undefined;
  fight.isResting = false;
  fight.rollCalls = 0;
  fight.depth = 0;
  fight.formulas = 0;
  fight.end = matchup.startOfShares;
  if (matchup.hasDraft || !fight.isMustered) {
    muster(fight.a);
    muster(fight.b);
  }
  freshenSide(fight.a);
  freshenSide(fight.b);
  narrator?.mustered();
}

/** Plays one stage. For a trial, that of the turns is only one turn. */
export function advance(): void {
  if (fight.stage === STAGE.turn) {
    playTurns();
    return;
  }
  keepCopy();
  if (fight.stage === STAGE.encounter) startEncounter();
  else if (fight.isOver || fight.round === matchup.maxRounds) endEncounter();
  else {
    fight.stage = STAGE.turn;
    startRound();
  }
}

function playTurns(): void {
  while (!fight.isOver) {
    keepCopy();
    const fighter = rules.hasGauge ? nextByGauge() : nextInOrder();
    if (!fighter) break;
    // Found by its number, it is one of a few. The module that knows the matchup has a version of the turn for each.
    if (matchup.hasDraft) takeTurn(fighter);
    else takeTurn(matchup.fighters[fighter.number]);
    if (isTrying()) return;
  }
  fight.stage = STAGE.round;
}

/** Only a gauntlet has more teams than one. */
function teamOf(side: Side): Team {
  return side.teams[Math.min(fight.encounter, side.teams.length) - 1];
}

function startEncounter(): void {
  fight.stage = STAGE.round;
  fight.encounter++;
  if (matchup.party) narrator?.encounter(fight.encounter);
  const a = teamOf(fight.a);
  const b = teamOf(fight.b);
  if (matchup.hasDraft || matchup.party || !fight.isMustered) face(a.first, a.end, b.first, b.end);
  fight.isMustered = true;
  freshenEncounter();
  allowSteps();
  holdWinner();
  setOffForAll(TRIGGER.fightStart);
  releaseWinner();
}

/** The first encounter that a gauntlet's party does not win ends the fight. */
function endEncounter(): void {
  const { party, encounters } = matchup;
  fight.stage = STAGE.ended;
  if (rules.isPlugin) fight.holds = 0;
  settleWinner();
  const goesOn = party && fight.winner === party && fight.encounter < encounters.length;
  if (party && desk.isCounting) countPass(encounters[fight.encounter - 1], party);
  if (!goesOn && desk.isCounting) countEnding();
  setOffForAll(TRIGGER.fightEnd);
  if (!party || !goesOn) return;
  if (rules.hasRest) rest(party);
  const foes = party === fight.a ? fight.b : fight.a;
  retire(foes, teamOf(foes));
  fight.earlierRounds = lengthOfFight();
  fight.stage = STAGE.encounter;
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
