import type { Int } from "../../compiler/lift/subset.js";
import { CHOICE } from "../codes.js";
import { chooseAction, chooseAgainst, chooseTarget } from "./choices/player.js";
import { scriptedOption } from "./choices/script.js";
import { creditAttack, creditHarm } from "./counts/credit.js";
import { takeLife } from "./life.js";
import type { Move } from "./records/sheets.js";
import type { Fighter } from "./records/state.js";

// What a plug-in's turn calls on, besides the routines that the steps of a rules file do.

const ANY_ENEMY = 0;

/** Where a plug-in asks for the enemy first and the move after, the tactics are read ahead for whom they aim at. */
export function chooseEnemy(self: Fighter): Fighter | undefined {
  const { archetype } = self;
  const option = archetype.hasWishes ? scriptedOption(CHOICE.move, archetype.tactics, self, self) : undefined;
  return chooseTarget(
    ANY_ENEMY,
    self,
    undefined,
    option && option.target.side !== self.side ? option.target : undefined,
  );
}

/** Each of these gives the place of the choice among the fighter's own, or -1. */
export function chooseAimedMove(self: Fighter): Int {
  const option = chooseAction(self, false);
  if (!option) return -1;
  self.planTarget = option.target;
  return option.move.slot;
}

export function chooseMoveAt(self: Fighter, target: Fighter): Int {
  const option = chooseAgainst(CHOICE.moveAt, self.archetype.tactics, self, target);
  return option ? option.move.slot : -1;
}

export function chooseDefense(self: Fighter, attacker: Fighter): Int {
  self.offered = -1;
  const option = chooseAgainst(CHOICE.defense, self.archetype.defense, self, attacker);
  return option ? option.reaction : -1;
}

/** No shield or trigger comes between, and it is counted even if the target is out. */
export function dealDamage(move: Move, target: Fighter, damage: Int): void {
  creditAttack(move.user, move, target, damage);
  takeLife(target, damage, move.name);
}

export function dealHarm(source: Int, target: Fighter, damage: Int, by: Fighter | undefined): void {
  creditHarm(by, source, target, damage);
  takeLife(target, damage, source);
}
