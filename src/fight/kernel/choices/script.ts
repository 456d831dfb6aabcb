import type { Key, Real } from "../../../compiler/lift/subset.js";
import { CHOICE, GROUP, PLAYER } from "../../codes.js";
import { isAtHand, isPass } from "../cards/playing.js";
import { die } from "../dice.js";
import { isInGroup } from "../groups.js";
import { desk, matchup } from "../host.js";
import { findsSquare } from "../map/aiming.js";
import { holds } from "../phrases.js";
import type { DecisionList, Move, Offer, Option, Wish } from "../records/sheets.js";
import type { Fighter } from "../records/state.js";
import { isAvailable } from "../resources.js";
import { rules } from "../rules.js";
import { anyEnemy, markLegal, onlyTarget, pickCandidate, scriptedTarget } from "./targeting.js";

// Choosing as an archetype's `tactics` and `defense` say. For a defense `other` is the attacker, and for a `moveAt` the target.

/** A `CHOICE` that a list makes. */
export type Listed = Key<4>;

/** What the list says, or else the plain default. The option of a move has its target set. */
export function scriptedOption(kind: Listed, list: DecisionList, self: Fighter, other: Fighter): Option | undefined {
  return listedOption(kind, list, self, other) ?? defaultOption(kind, list, self, other);
}

/** Of the first entry that applies and has a legal choice. If none does, one who has tactics passes where it may. */
export function listedOption(kind: Listed, list: DecisionList, self: Fighter, other: Fighter): Option | undefined {
  desk.choices++;
  for (const offer of list.offers) {
    if (kind === CHOICE.moveAt && offer.wish && !holds(offer.wish.where, self, other)) continue;
    if (kind !== CHOICE.move && !applies(offer, self, other)) continue;
    const option = drawOption(kind, offer, self, other);
    if (option) return option;
  }
  if (kind !== CHOICE.move || rules.passing === 0 || list.offers.length === 0 || !rules.mayPass(self.phase))
    return undefined;
  const pass = list.defaults[list.defaults.length - 1];
  pass.target = self;
  return pass;
}

/** A lone legal choice is not weighed. */
export function defaultOption(kind: Listed, list: DecisionList, self: Fighter, other: Fighter): Option | undefined {
  const isWeighed =
    kind === CHOICE.defense
      ? rules.weighsReactions
      : rules.weighsMoves && !(rules.learnsDefault && (self.archetype.player === PLAYER.first || matchup.readsSecrets));
  let best: Option | undefined;
  let legal = 0;
  for (const option of list.defaults) {
    const isLegal = isLegalOption(kind, option, undefined, self, other);
    if (isWeighed) option.isLegal = isLegal;
    if (!isLegal) continue;
    if (!isWeighed) return option;
    best = option;
    legal++;
  }
  if (legal < 2) return best;
  let most: Real = 0;
  best = undefined;
  if (kind !== CHOICE.defense) desk.surveyed = undefined;
  for (const option of list.defaults) {
    if (!option.isLegal) continue;
    const worth = worthOf(kind, option, self, other);
    if (best && worth <= most) continue;
    best = option;
    most = worth;
  }
  return best;
}

function applies(offer: Offer, self: Fighter, other: Fighter): boolean {
  const { against } = offer;
  if (!against) return holds(offer.when, self, other);
  for (const name of against) if (name === other.archetype.name) return holds(offer.when, self, other);
  return false;
}

/** Draws among the legal options by weight, with one die as large as their sum. A lone option needs no roll. */
function drawOption(kind: Listed, offer: Offer, self: Fighter, other: Fighter): Option | undefined {
  if (offer.options.length === 1)
    return isLegalOption(kind, offer.options[0], offer, self, other) ? offer.options[0] : undefined;
  let total = 0;
  let last: Option | undefined;
  for (const option of offer.options) {
    option.isLegal = isLegalOption(kind, option, offer, self, other);
    if (!option.isLegal) continue;
    total += option.weight;
    last = option;
  }
  if (!last || last.weight === total) return last;
  let left = die(total);
  for (const option of offer.options) {
    if (option.isLegal) left -= option.weight;
    if (left <= 0) return option;
  }
  return last;
}

function worthOf(kind: Listed, option: Option, self: Fighter, other: Fighter): Real {
  if (kind === CHOICE.defense) return rules.worthOfReaction(option.reaction, self, other);
  const { move } = option;
  if (isPass(move)) return 0;
  const target = kind === CHOICE.moveAt ? other : (onlyTarget(self, move) ?? option.target);
  return rules.worth(move, self, target);
}

export function isLegalOption(
  kind: Listed,
  option: Option,
  offer: Offer | undefined,
  self: Fighter,
  other: Fighter,
): boolean {
  if (kind === CHOICE.defense)
    return (self.offered & (1 << option.reaction)) !== 0 && rules.allowsReaction(option.reaction, self, other);
  if (!isReady(option.move, self)) return false;
  if (isPass(option.move)) {
    option.target = self;
    return !offer || applies(offer, self, sightedEnemy(self) ?? self);
  }
  return kind === CHOICE.moveAt ? rules.allowsTarget(option.move, self, other) : findsTarget(option, offer, self);
}

/** All that is asked of a move before a target is sought. */
export function isReady(move: Move, self: Fighter): boolean {
  if (isPass(move)) return rules.mayPass(self.phase);
  if (!(isAtHand(move, self) && isAvailable(move, self) && rules.canPay(move, self) && rules.allowsMove(move, self)))
    return false;
  return !rules.aimsAtSquare(move.aim) || findsSquare(move, self);
}

/** Each option finds its own target, and its entry's `when` is read against that one. */
function findsTarget(option: Option, offer: Offer | undefined, self: Fighter): boolean {
  const { move } = option;
  const wish = offer ? offer.wish : undefined;
  const only = wish || rules.hasWhere(move.aim) ? undefined : onlyTarget(self, move);
  if (only && !(isInGroup(rules.among(move.aim), self, only) && rules.allowsTarget(move, self, only))) return false;
  const target = only ?? sightedTarget(option, self, wish);
  if (!target) return false;
  option.target = target;
  if (!offer || !(offer.when || offer.against)) return true;
  // Of a move on oneself, `target.life` still means the enemy's.
  return applies(offer, self, rules.among(move.aim) === GROUP.self ? (sightedEnemy(self) ?? target) : target);
}

function sightedTarget(option: Option, self: Fighter, wish: Wish | undefined): Fighter | undefined {
  const { move, sighting } = option;
  if (sighting.choice !== desk.choices) {
    sighting.target = scriptedTarget(move.aim, self, move, wish);
    sighting.choice = desk.choices;
  }
  const { target } = sighting;
  return target && !rules.allowsTarget(move, self, target) ? legalTarget(self, move, wish) : target;
}

export function legalTarget(self: Fighter, move: Move, wish: Wish | undefined): Fighter | undefined {
  markLegal(self, move);
  return pickCandidate(move.aim, self, move, wish);
}

function sightedEnemy(self: Fighter): Fighter | undefined {
  const sighting = self.archetype.anyEnemy;
  if (sighting.choice !== desk.choices) {
    sighting.target = anyEnemy(self);
    sighting.choice = desk.choices;
  }
  return sighting.target;
}
