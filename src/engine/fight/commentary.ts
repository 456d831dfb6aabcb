import type { Fighter } from "../api/game.js";
import type { FighterInPlay } from "./fighter.js";

/** Numbers the fighters that share a name, passing over a label that is another fighter's own name. */
export function labelFighters(fighters: readonly FighterInPlay[]): void {
  const names = fighters.map(({ archetype }) => archetype.prepared.name);
  const taken = new Set(names);
  for (const [place, name] of names.entries()) {
    let number = 1;
    while (taken.has(`${name} #${number}`)) number++;
    fighters[place].name = names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${number}`;
    taken.add(fighters[place].name);
  }
}

export function lossOfLife({ name, life }: Fighter, damage: number, source: string): string {
  return `${name} loses ${damage} life to ${source} (${life} -> ${Math.max(0, life - damage)})`;
}

export function gainOfLife({ name, life }: Fighter, gained: number): string {
  return `${name} regains ${gained} life (${life} -> ${life + gained})`;
}
