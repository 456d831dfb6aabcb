import { isDeepStrictEqual } from "node:util";
import type { AnyArena } from "../../engine/arena.js";
import type { FightInPlay } from "../../engine/fight/fight.js";
import type { AttackTable } from "../../engine/tables/attack-table.js";
import type { Brief, Tally } from "../../engine/tally/tally.js";

const LEAST_FIGHTS_COMPARED = 256;
const FIGHTS_PER_COMPARED = 256;
/** Too few for turns to be remembered, so that a trial shows what the attacks alone do. */
const MOST_TRIAL_FIGHTS = 100_000;

const DIFFERS = "its remembered attacks differ from its plain rules: ";
const BLAME = {
  stances:
    "tabledAttack.stance gives one number to attacks that go differently. It must cover all that resolve reads, " +
    "and resolve must change nothing and leave out only the effects when the target goes out",
  situations:
    "the situation given to fight.attack is the same for attacks that differ. It must settle the stance, " +
    "the situational variables, and all that the tactics' legal and worth read",
  turns:
    "tabledAttack.steering promises too much. It must have every bit that turn reads, and turn must count nothing, " +
    "roll nothing and read neither life nor the round",
};

/**
 * Plays a block's first fights again, now that its table is full, and throws unless they go as the plain rules say.
 * `open` makes another arena for the same matchup, and `play` counts that many of the block's fights alone.
 */
export function holdToPlainRules(
  tabled: AnyArena,
  open: () => AnyArena,
  count: number,
  play: (arena: AnyArena, fights: number, brief?: Brief) => Tally,
): void {
  const compared = Math.min(count, LEAST_FIGHTS_COMPARED + Math.floor(count / FIGHTS_PER_COMPARED));
  const remembering = (what: AttackTable["remembers"]): AnyArena => {
    const arena = open();
    ((arena.fight as FightInPlay).attacks as AttackTable).remembers = what;
    return arena;
  };
  const firstFights = (arena: AnyArena): Tally => play(arena, compared);
  const plain = remembering("nothing");
  const expected = firstFights(plain);
  const agrees = (arena: AnyArena): boolean => isDeepStrictEqual(firstFights(arena), expected);
  // Rules that disagree with themselves are not the table's fault, and have a warning of their own.
  if (agrees(tabled) || !agrees(plain)) return;

  const culprit = (["stances", "situations"] as const).find((what) => {
    const trial = remembering(what);
    play(trial, Math.min(count, MOST_TRIAL_FIGHTS), "outcomes");
    return !agrees(trial);
  });
  throw new Error(DIFFERS + BLAME[culprit ?? "turns"]);
}
