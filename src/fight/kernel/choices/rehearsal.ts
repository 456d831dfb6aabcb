import { type Int, quotient } from "../../../compiler/lift/subset.js";
import { GROUP } from "../../codes.js";
import { freshenEncounter, freshenSide } from "../fresh.js";
import { seedDice } from "../generator.js";
import { desk, matchup } from "../host.js";
import { fall } from "../life.js";
import { perform } from "../moves.js";
import { enlist, enlistSummons, face } from "../muster.js";
import type { Archetype, Estimate, Move } from "../records/sheets.js";
import { fight } from "../records/state.js";
import { rules } from "../rules.js";

const MOST_TURNS_COUNTED = 3;

/**
 * Adds to an estimate by making its move once, on fixed dice, between fresh fighters who make no choices of their own. The
 * host has set the fight under way aside, and the steps that it allows are for all the rehearsals together.
 */
export function rehearseOnce(estimate: Estimate, user: Archetype, number: Int): void {
  const { a, b } = fight;
  const move = estimate.move as Move;
  const group = rules.among(move.aim);
  const isHostile = group === GROUP.enemies || group === GROUP.everyone;
  seedDice(1, 2, 3, 4, number);
  fight.end = matchup.startOfShares;
  desk.rehearser = a;
  fight.depth = 0;
  fight.formulas = 0;
  fight.isResting = false;
  const members = enlist(a, 0, user, undefined, true);
  const hasAlly = !isHostile && estimate.target !== undefined;
  const allies = hasAlly ? enlist(a, members, estimate.target as Archetype, undefined, true) : members;
  a.roster.length = enlistSummons(a, 0, allies);
  b.roster.length = enlistSummons(b, 0, enlist(b, 0, estimate.target ?? user, undefined, true));
  face(0, a.roster.length, 0, b.roster.length);
  freshenSide(a);
  freshenSide(b);
  freshenEncounter();
  const self = a.roster[0];
  const aimed = isHostile ? b.roster[0] : a.roster[allies - 1];
  fight.encounter = 1;
  fight.round = 1;
  if (group === GROUP.fallen) fall(aimed);
  else if (!isHostile) aimed.life = quotient(aimed.maxLife + 2, 3);

  perform(self, aimed, move);
  for (let status = 0; status < rules.statuses; status++)
    estimate.turns[status] += Math.min(MOST_TURNS_COUNTED, aimed.statuses[status].turns);
}
