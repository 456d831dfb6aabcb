import type { Int } from "../../../compiler/lift/subset.js";
import { CHOICE, GROUP, POLICY } from "../../codes.js";
import { isPass, lookAtHand } from "../cards/playing.js";
import { desk, matchup } from "../host.js";
import { noteSteps } from "../limits.js";
import { addSquares } from "../map/aiming.js";
import type { DecisionList, Move, Option } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { type Aim, rules } from "../rules.js";
import { addItem, type Menu, openMenu, pickItem } from "./menu.js";
import {
  defaultOption,
  isLegalOption,
  isReady,
  type Listed,
  legalTarget,
  listedOption,
  scriptedOption,
} from "./script.js";
import { markAllowed, markLegal, scriptedTarget } from "./targeting.js";

// Each kind of choice: by the script, or from a menu.

function played(option: Option | undefined): Option | undefined {
  if (option && desk.isCounting) option.played++;
  return option;
}

/** A move and its target. A pick that is not the script's is counted as the default's. */
export function chooseAction(self: Fighter, isMadeAtOnce: boolean): Option | undefined {
  const { hasMenu, tactics } = self.archetype;
  lookAtHand(self);
  if (rules.hasMap) self.chosenSpot = undefined;
  return played(hasMenu ? actionFromMenu(self, isMadeAtOnce) : scriptedOption(CHOICE.move, tactics, self, self));
}

/** Neither the aim nor the archetype says whom to pick. */
function isTargetOpen(aim: Aim, self: Fighter): boolean {
  const isHostile = rules.among(aim) === GROUP.enemies || rules.among(aim) === GROUP.everyone;
  return !rules.hasPreference(aim) && (!isHostile || self.archetype.policy === POLICY.best);
}

/** @apart */
function actionFromMenu(self: Fighter, isMadeAtOnce: boolean): Option | undefined {
  const { tactics } = self.archetype;
  const listed = listedOption(CHOICE.move, tactics, self, self);
  const menu = openMenu(
    CHOICE.move,
    self,
    rules.learnsDefault && !listed,
    isMadeAtOnce && rules.mayTryMoves && !matchup.readsSecrets,
  );
  // One who tries its choices has no use for what the plain default would do, which may take long to find.
  const asksDefault = !menu || (!menu.isByChance && (!menu.isTried || (menu.isFree && desk.isJudged)));
  const scripted = listed ?? (asksDefault ? defaultOption(CHOICE.move, tactics, self, self) : undefined);
  if (!menu) return scripted;
  for (let i = 0; i < tactics.defaults.length; i++) {
    const option = tactics.defaults[i];
    addMove(menu, i, option, self, scripted && scripted.move === option.move ? scripted.target : undefined);
  }
  const item = pickItem(menu, self);
  if (menu.count === 0) return scripted;
  // A choice that was tried has set the targets of options anew.
  const option = item === menu.items[menu.scripted] ? (scripted as Option) : tactics.defaults[item.choice];
  option.target = item.other;
  if (rules.hasMap) self.chosenSpot = item.square;
  return option;
}

/** Once for each target that it may have. The script's pick is the one at `wished`. */
function addMove(menu: Menu, choice: Int, option: Option, self: Fighter, wished: Fighter | undefined): void {
  const { move } = option;
  if (rules.aimsAtSquare(move.aim)) {
    if (isLegalOption(CHOICE.move, option, undefined, self, self))
      addSquares(menu, choice, move, self, wished !== undefined);
    return;
  }
  if (isPass(move) || (!menu.isFree && !isTargetOpen(move.aim, self))) {
    if (isLegalOption(CHOICE.move, option, undefined, self, self))
      addItem(menu, choice, option.target, wished !== undefined);
    return;
  }
  if (!isReady(move, self)) return;
  for (const it of markLegal(self, move)) {
    if (!it.isCandidate) continue;
    const aimed = rules.reachesEach(move.aim) ? (wished ?? it) : it;
    addItem(menu, choice, aimed, aimed === wished);
    if (rules.reachesEach(move.aim)) break;
  }
}

/** The place of the reaction among the game's, or one past them. Where `greedy` looks ahead, the plain default answers. */
export function chooseReaction(self: Fighter, attacker: Fighter): Int {
  if (!desk.forecaster) return reactionOf(matchup.fighters[self.number], attacker);
  const option = defaultOption(CHOICE.defense, self.archetype.defense, self, attacker);
  return option ? option.reaction : rules.reactions;
}

function reactionOf(self: Fighter, attacker: Fighter): Int {
  const option = chooseAgainst(CHOICE.defense, self.archetype.defense, self, attacker);
  return option ? option.reaction : rules.reactions;
}

/** A defense against an attacker, or a move for a target that is given. */
export function chooseAgainst(kind: Listed, list: DecisionList, self: Fighter, other: Fighter): Option | undefined {
  return played(
    self.archetype.hasMenu ? optionFromMenu(kind, list, self, other) : scriptedOption(kind, list, self, other),
  );
}

/** @apart */
function optionFromMenu(kind: Listed, list: DecisionList, self: Fighter, other: Fighter): Option | undefined {
  const { defaults } = list;
  const listed = listedOption(kind, list, self, other);
  const scripted = listed ?? defaultOption(kind, list, self, other);
  if (!scripted) return undefined;
  const isOpen = rules.learnsDefault && !listed && !rules.weighsReactions;
  const menu = openMenu(kind === CHOICE.defense ? kind : CHOICE.move, self, isOpen, false);
  if (!menu) return scripted;
  for (let i = 0; i < defaults.length; i++) {
    const option = defaults[i];
    const isScripted = option.move === scripted.move && option.reaction === scripted.reaction;
    if (isScripted || isLegalOption(kind, option, undefined, self, other)) addItem(menu, i, other, isScripted);
  }
  const item = pickItem(menu, self);
  return item === menu.items[menu.scripted] ? scripted : defaults[item.choice];
}

/** Notes what a `react` step offers and shows, for the defender's rules and lists to read. */
export function offerReactions(self: Fighter, move: Move, mover: Fighter, offered: Int): void {
  self.incoming = move;
  self.incomingFrom = mover;
  self.offered = offered;
}

export function showTo(self: Fighter, place: Int, value: Int): void {
  self.shown[place] = value;
}

export function shownTo(self: Fighter, place: Int): Int {
  return self.shown[place];
}

/** For a step that picks anew, unless the script has `wished` for someone already. */
export function chooseTarget(
  aim: Aim,
  self: Fighter,
  move: Move | undefined,
  wished: Fighter | undefined,
): Fighter | undefined {
  noteSteps(fight.fighters.length);
  const scripted = wished ?? scriptedTarget(aim, self, move, undefined);
  if (!scripted || !self.archetype.hasMenu || desk.forecaster || rules.reachesEach(aim)) return scripted;
  return targetFromMenu(aim, self, markAllowed(aim, self, move), scripted);
}

/** For a planned move whose target may no longer be aimed at. */
export function chooseLegalTarget(self: Fighter, move: Move): Fighter | undefined {
  const scripted = legalTarget(self, move, undefined);
  if (!scripted || !self.archetype.hasMenu || rules.reachesEach(move.aim)) return scripted;
  return targetFromMenu(move.aim, self, markLegal(self, move), scripted);
}

/** @apart */
function targetFromMenu(aim: Aim, self: Fighter, fighters: readonly Fighter[], scripted: Fighter): Fighter {
  const isOpen = rules.learnsDefault && self.archetype.tactics.offers.length === 0 && isTargetOpen(aim, self);
  const menu = openMenu(CHOICE.target, self, isOpen, false);
  if (!menu) return scripted;
  for (const it of fighters) if (it.isCandidate) addItem(menu, 0, it, it === scripted);
  return pickItem(menu, self).other;
}
