import type { Fighter } from "../api/game.js";

/** Numbers the fighters that share a name. */
export function labelFighters(fighters: readonly { name: string }[]): void {
  const names = fighters.map(({ name }) => name);
  for (const [place, name] of names.entries()) {
    const number = names.slice(0, place + 1).filter((other) => other === name).length;
    if (names.indexOf(name) !== names.lastIndexOf(name)) fighters[place].name = `${name} #${number}`;
  }
}

export function lossOfLife({ name, life }: Fighter, damage: number, source: string): string {
  return `${name} loses ${damage} life to ${source} (${life} -> ${Math.max(0, life - damage)})`;
}

export function gainOfLife({ name, life }: Fighter, gained: number): string {
  return `${name} regains ${gained} life (${life} -> ${life + gained})`;
}
