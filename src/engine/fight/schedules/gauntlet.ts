import type { EncounterCounts } from "../../tally/encounters.js";
import type { FightInPlay } from "../fight.js";
import type { FighterInPlay } from "../fighter.js";
import type { SideInPlay } from "../side.js";
import type { Schedule } from "./schedule.js";

/** Encounters in a row, against a party whose life and state carry over. The first that it does not win ends them. */
export class Gauntlet implements Schedule {
  constructor(
    private readonly turns: Schedule,
    private readonly party: SideInPlay,
    private readonly counts: readonly EncounterCounts[],
  ) {}

  play(fight: FightInPlay): FighterInPlay | undefined {
    const { turns, party, counts } = this;
    const { ruleset } = fight;
    const firstActor = turns.play(fight);
    for (let i = 0; ; i++) {
      counts[i].reached++;
      fight.decide();
      if (fight.winner !== party.letter) return firstActor;
      counts[i].recordPass(party.fighters);
      if (i === counts.length - 1) return firstActor;
      ruleset.fightEnd?.(fight);
      this.rest(fight);
      fight.nextEncounter();
      ruleset.fightStart?.(fight);
      turns.play(fight);
    }
  }

  private rest(fight: FightInPlay): void {
    const { fighters } = this.party;
    const { rest } = fight.ruleset;
    if (rest === undefined) return;
    fight.narrate?.("Rest");
    fight.isResting = true;
    for (let i = 0; i < fighters.length; i++)
      if (fighters[i].summoner === undefined && !fighters[i].isGone) rest(fighters[i], fight);
    fight.isResting = false;
  }
}
