import { doubt } from "../api/doubts.js";
import type { Side } from "../api/game.js";
import type { FightInPlay } from "./fight.js";
import type { FighterInPlay } from "./fighter.js";
import type { SideInPlay } from "./side.js";

/**
 * JavaScript lets a ruleset assign to what its types call read-only. Each such assignment takes effect and earns a
 * warning. One that breaks the fight is an error, but only at the end of the round, since the rule may yet mend it, as
 * by raising a life of -2 to 1. The error is made at once, so that it has the rule's line.
 */
export const assignment: { suspect: Error | undefined } = { suspect: undefined };

const WAYS =
  "only with fight.deal, harm and heal, put a fighter out with fight.remove, and bring one back with fight.revive";
const END = "a fight ends when a side has nobody in, so end one early with fight.remove";

export function catchFighterAssignments(prototype: FighterInPlay): void {
  onAssigning(prototype, "life", (fighter, life) => {
    fighter.rawLife = life;
    doubt(`assigns to fighter.life, which no report counts as damage or healing; change it ${WAYS}`);
    if (!hasSoundLife(fighter)) suspect(`${fighter.name}'s life`, life, `change it ${WAYS}`);
  });
  onAssigning(prototype, "isOut", (fighter, isOut) => {
    fighter.rawIsOut = isOut ? 1 : 0;
    doubt(`assigns to fighter.isOut, which its side does not notice; change life ${WAYS}`);
    suspect(`${fighter.name}'s isOut`, isOut, `change life ${WAYS}`);
  });
}

export function catchFightAssignments(prototype: FightInPlay): void {
  onAssigning(prototype, "over", (fight, over) => {
    fight.rawOver = over ? 1 : 0;
    doubt(`assigns to fight.over; ${END}`);
    suspect("fight.over", over, END);
  });
  onAssigning(prototype, "winner", (fight, winner) => {
    fight.rawWinner = winner;
    doubt(`assigns to fight.winner, which counts only before fightEnd and where the fight would be a draw; ${END}`);
    if (!isOutcome(winner)) suspect("fight.winner", winner, END);
  });
  onAssigning(prototype, "round", (fight, round) => {
    fight.rawRound = round;
    doubt("assigns to fight.round, so the lengths of its fights are not the rounds that were played");
    if (!hasSoundRound(fight)) suspect("fight.round", round, "it counts the rounds played, up to maxRounds");
  });
}

/** Throws the suspect's error unless the fight is sound again. */
export function judgeAssignment(fight: FightInPlay): void {
  const { suspect } = assignment;
  const { a, b } = fight.sides;
  assignment.suspect = undefined;
  const endsRightly = fight.over === (a.standing === 0 || b.standing === 0) && isOutcome(fight.winner);
  if (!(endsRightly && hasSoundRound(fight) && isSound(a) && isSound(b))) throw suspect;
}

/** Gives a getter a setter, which hears of every value but the one that is there. */
function onAssigning<Owner, Field extends keyof Owner>(
  prototype: Owner,
  field: Field,
  assign: (owner: Owner, value: Owner[Field]) => void,
): void {
  Object.defineProperty(prototype, field, {
    set(this: Owner, value: Owner[Field]) {
      if (value !== this[field]) assign(this, value);
    },
  });
}

function suspect(field: string, value: unknown, advice: string): void {
  assignment.suspect = new Error(`${field} was set to ${String(value)}; ${advice}`);
}

function isSound({ fighters, standing }: SideInPlay): boolean {
  return fighters.every(hasSoundLife) && standing === fighters.filter((each) => each.keepsSideIn && !each.isOut).length;
}

function hasSoundLife({ life, isOut }: FighterInPlay): boolean {
  return isOut ? life === 0 : Number.isInteger(life) && life > 0;
}

function hasSoundRound({ round, maxRounds }: FightInPlay): boolean {
  return Number.isInteger(round) && round >= 0 && round <= maxRounds;
}

function isOutcome(winner: Side | "draw"): boolean {
  return winner === "a" || winner === "b" || winner === "draw";
}
