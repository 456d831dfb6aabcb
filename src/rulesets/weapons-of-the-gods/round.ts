import { pastAura, regainChi } from "./chi.js";
import * as say from "./commentary.js";
import { pointsOf } from "./damage.js";
import type { Battle, Warrior } from "./game.js";
import { passes } from "./rolls.js";
import type { Hazard } from "./schema.js";
import { rollPool } from "./sets.js";

const AMBUSH_DIFFICULTY = 18;

export function fightStart(fight: Battle): void {
  const { fighters } = fight;
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    if (fighter.side === "b") fighter.state.position = fight.rules.distance;
    if (isAmbushed(fighter)) {
      fighter.state.surprised = !passes(fighter, "awareness", AMBUSH_DIFFICULTY, "to notice the ambush", fight);
    }
  }
}

function isAmbushed({ enemies }: Warrior): boolean {
  for (let i = 0; i < enemies.length; i++) if (enemies[i].sheet.ambush) return true;
  return false;
}

/** Hazard and burning land on everyone at once, so neither stops when a side has nobody left. */
export function roundStart(fight: Battle): void {
  const { fighters } = fight;
  const { hazard } = fight.rules;
  if (fight.round > 1) {
    for (let i = 0; i < fighters.length; i++) if (!fighters[i].isOut) recover(fighters[i], fight);
  }
  if (hazard !== undefined) {
    for (let i = 0; i < fighters.length; i++) if (!fighters[i].isOut) takeHazard(fighters[i], hazard, fight);
  }
  for (let i = 0; i < fighters.length; i++) {
    if (fighters[i].state.burning > 0 && !fighters[i].isOut) burn(fighters[i], fight);
  }
}

function recover(fighter: Warrior, fight: Battle): void {
  const { state } = fighter;
  state.surprised = false;
  state.embarrassed = state.embarrassedNext;
  state.embarrassedNext = false;
  if (state.disoriented > 0) state.disoriented--;
  if (fight.rules.chiPerRound > 0) regainChi(fighter, fight);
}

function takeHazard(fighter: Warrior, hazard: Hazard, fight: Battle): void {
  const { state } = fighter;
  const worth = rollPool(fight.dice, hazard.dice);
  const armor = hazard.armor ? fighter.sheet.armor : 0;
  const total = worth + hazard.modifier - armor;
  fight.narrate?.(say.hazard(fighter, hazard, worth, armor, total, fight));
  const skill = hazard.freeDefense || state.enduring ? "hardiness" : state.prepared ? "tactics" : undefined;
  state.enduring = state.prepared = false;
  const isResisted = skill !== undefined && passes(fighter, skill, total, "to resist", fight);
  const points = isResisted ? 0 : pointsOf(total, fight.rules);
  fight.harm(hazard.name, fighter, pastAura(fighter, points, fighter.amounts.hazardCancelled, fight));
}

function burn(fighter: Warrior, fight: Battle): void {
  fighter.state.burning--;
  const worth = rollPool(fight.dice, 1);
  fight.narrate?.(say.burn(fighter, worth, fight));
  const points = pointsOf(worth, fight.rules);
  fight.harm("burning", fighter, pastAura(fighter, points, fighter.amounts.burningCancelled, fight));
}
