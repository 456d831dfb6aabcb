import { addressOf, at, type Inline, type Int, sizeOf } from "../../../compiler/lift/subset.js";
import { CHOICE, MISTAKE_DIE } from "../../codes.js";
import { isWeighing } from "../averages/weighing.js";
import { die } from "../dice.js";
import { desk, host, matchup } from "../host.js";
import { noteSteps, release, reserve } from "../limits.js";
import type { DecisionList, Move, Option } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { type Aim, rules } from "../rules.js";
import { defaultOption, isLegalOption, isReady, type Listed, legalTarget, scriptedOption } from "./script.js";
import { markAllowed, markLegal, scriptedTarget } from "./targeting.js";
import { isRetracing, notePick, retracedPick, trial } from "./trial.js";

// A fighter who does not just follow its script has its legal choices laid out, for a judge or for chance to pick from.

export interface Item {
  /** Its place among the fighter's defaults; 0 where only a target is chosen. */
  choice: Int;
  /** Whom it is aimed at, or for a defense the attacker. */
  other: Fighter;
}

/** It lies in scratch memory, and grows as long as nothing is kept after it. */
export interface Menu {
  kind: Int;
  count: Int;
  /** The place of the script's own pick. */
  scripted: Int;
  /** How many moves or defenses the fighter has, legal or not. */
  width: Int;
  readonly items: Inline<Item, 0>;
}

function openMenu(kind: Int, width: Int): Menu {
  const menu = at<Menu>(reserve(sizeOf<Menu>()));
  menu.kind = kind;
  menu.width = width;
  menu.count = 0;
  menu.scripted = 0;
  return menu;
}

function addItem(menu: Menu, choice: Int, other: Fighter, isScripted: boolean): void {
  const item = at<Item>(reserve(sizeOf<Item>()));
  item.choice = choice;
  item.other = other;
  if (isScripted) menu.scripted = menu.count;
  menu.count++;
}

/** Closes the menu. The item holds until more scratch memory is reserved. */
function pickItem(menu: Menu, self: Fighter): Item {
  const pick = menu.count < 2 ? 0 : isRetracing() ? retracedPick() : freshPick(menu, self);
  release(addressOf(menu));
  return menu.items[pick];
}

function freshPick(menu: Menu, self: Fighter): Int {
  const { mistakes, isRandom, isJudged } = self.archetype;
  let pick = menu.scripted;
  if (isRandom || (mistakes > 0 && die(MISTAKE_DIE) <= mistakes)) pick = die(menu.count) - 1;
  else if (isJudged && !trial.isUnderWay) pick = host.judge(menu, self);
  notePick(pick);
  return pick;
}

function played(option: Option | undefined): Option | undefined {
  if (option && desk.isCounting) option.played++;
  return option;
}

/** A move and its target. A pick that is not the script's is counted as the default's. */
export function chooseAction(self: Fighter): Option | undefined {
  const { archetype } = self;
  const scripted = scriptedOption(CHOICE.move, archetype.tactics, self, self);
  return played(archetype.hasMenu ? actionFromMenu(self, scripted) : scripted);
}

/** @apart */
function actionFromMenu(self: Fighter, scripted: Option | undefined): Option | undefined {
  const { defaults } = self.archetype.tactics;
  const menu = openMenu(CHOICE.move, defaults.length);
  for (let i = 0; i < defaults.length; i++) {
    const { move } = defaults[i];
    const wished = scripted && scripted.move === move ? scripted.target : undefined;
    if (!isReady(move, self)) continue;
    for (const it of markLegal(self, move)) {
      if (!it.isCandidate) continue;
      const aimed = rules.reachesEach(move.aim) ? (wished ?? it) : it;
      addItem(menu, i, aimed, aimed === wished);
      if (rules.reachesEach(move.aim)) break;
    }
  }
  const item = pickItem(menu, self);
  if (menu.count === 0) return scripted;
  const isScripted = scripted && item === menu.items[menu.scripted];
  // A choice that was tried has set the targets of options anew.
  const option = isScripted ? (scripted as Option) : defaults[item.choice];
  option.target = item.other;
  return option;
}

/** The place of the reaction among the game's, or one past them. Where `greedy` looks ahead, the default answers. */
export function chooseReaction(self: Fighter, attacker: Fighter): Int {
  if (!desk.rehearsal) return reactionOf(matchup.fighters[self.number], attacker);
  const option = isWeighing() ? defaultOption(CHOICE.defense, self.archetype.defense, self, attacker) : undefined;
  return option ? option.reaction : rules.reactions;
}

function reactionOf(self: Fighter, attacker: Fighter): Int {
  const option = chooseAgainst(CHOICE.defense, self.archetype.defense, self, attacker);
  return option ? option.reaction : rules.reactions;
}

/** A defense against an attacker, or a move for a target that is given. */
export function chooseAgainst(kind: Listed, list: DecisionList, self: Fighter, other: Fighter): Option | undefined {
  const scripted = scriptedOption(kind, list, self, other);
  return played(
    scripted && self.archetype.hasMenu ? optionFromMenu(kind, list.defaults, scripted, self, other) : scripted,
  );
}

/** @apart */
function optionFromMenu(
  kind: Listed,
  defaults: readonly Option[],
  scripted: Option,
  self: Fighter,
  other: Fighter,
): Option {
  const menu = openMenu(kind === CHOICE.defense ? kind : CHOICE.move, defaults.length);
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
  if (!scripted || !self.archetype.hasMenu || desk.rehearsal || rules.reachesEach(aim)) return scripted;
  return targetFromMenu(self, markAllowed(aim, self, move), scripted);
}

/** For a planned move whose target may no longer be aimed at. */
export function chooseLegalTarget(self: Fighter, move: Move): Fighter | undefined {
  const scripted = legalTarget(self, move, undefined);
  if (!scripted || !self.archetype.hasMenu || rules.reachesEach(move.aim)) return scripted;
  return targetFromMenu(self, markLegal(self, move), scripted);
}

/** @apart */
function targetFromMenu(self: Fighter, fighters: readonly Fighter[], scripted: Fighter): Fighter {
  const menu = openMenu(CHOICE.target, 1);
  for (const it of fighters) if (it.isCandidate) addItem(menu, 0, it, it === scripted);
  return pickItem(menu, self).other;
}
