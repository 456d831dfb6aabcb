import type { SeenFighter } from "../ai/seen.js";
import type { Side } from "../api/game.js";

type Living = Pick<SeenFighter, "name" | "life">;

export type LifeLeft = Pick<SeenFighter, "name" | "side" | "life" | "maxLife">;

/** Where a part of a fight begins. */
export interface Heading {
  readonly kind: "encounter" | "round" | "instant" | "rest";
  readonly title: string;
  /** Of an instant. */
  readonly seconds?: number;
  /** As the part before it left them. */
  readonly fighters: readonly LifeLeft[];
}

/** A summon that has fallen is left out. */
export function lifeLeftOf(fighters: readonly SeenFighter[]): LifeLeft[] {
  return fighters
    .filter(({ summoner, isOut }) => !(summoner && isOut))
    .map(({ name, side, life, maxLife }) => ({ name, side, life, maxLife }));
}

/** Numbers the fighters that share a name, passing over a label that is another fighter's own name. */
export function labelFighters(fighters: readonly SeenFighter[]): void {
  const names = fighters.map(({ archetype }) => archetype.prepared.name);
  const taken = new Set(names);
  for (const [place, name] of names.entries()) {
    let number = 1;
    while (taken.has(`${name} #${number}`)) number++;
    fighters[place].name = names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${number}`;
    taken.add(fighters[place].name);
  }
}

export function lossOfLife({ name, life }: Living, damage: number, source: string): string {
  return `${name} loses ${damage} life to ${source} (${life} -> ${Math.max(0, life - damage)})`;
}

export function gainOfLife({ name, life }: Living, gained: number): string {
  return `${name} regains ${gained} life (${life} -> ${life + gained})`;
}

export function drafted({ letter, roster }: { letter: Side; roster: readonly SeenFighter[] }): string {
  const members = roster.filter(({ summoner }) => summoner === undefined);
  const told = members.map(({ name, archetype }) => [name, ...(archetype.prepared.items ?? [])].join(" + "));
  return `Side ${letter.toUpperCase()} is ${told.join(", ")}`;
}
