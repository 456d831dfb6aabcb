import type { Dice } from "../../engine/dice/dice.js";
import { BIOMETRICS, type Book, ORIGINS, PERKS_OF } from "./schema.js";

export const TOP_RANK = 6;
/** The least biometric at which a perk is worth anything. */
export const PERK_RANK = 4;
const NEW_COST = 5;
const RANK_COST = 3;

type Ranks = ReadonlyMap<string, number>;

/** What a rank gives: 1, 2 and 3 at 4, 5 and 6. It is a perk's worth, and both the number and size of signature moves. */
export function mastery(rank: number): number {
  return Math.max(0, Math.min(3, rank - 3));
}

export function startingCredits(mental: number): number {
  return 10 + mental;
}

/** The first style was rolled, and so is free. */
export function costOf(styles: Ranks, abilities: Ranks): number {
  const bought = [...[...styles.values()].slice(1), ...abilities.values()];
  return bought.reduce((cost, rank) => cost + NEW_COST + RANK_COST * (rank - 1), 0);
}

/** Each move that the styles teach, with the highest-ranked style that has it; ties go to the first listed. */
export function owningStyles(styles: Ranks, { tables }: Book): Map<string, { style: string; rank: number }> {
  const owners = new Map<string, { style: string; rank: number }>();
  for (const [style, rank] of styles) {
    for (const move of tables.styles.get(style).moves) {
      if (rank > (owners.get(move)?.rank ?? 0)) owners.set(move, { style, rank });
    }
  }
  return owners;
}

/** Rolls a character by the creation rules, makes each choice at random, and spends all the credits that it can. */
export function rollCharacter(dice: Dice, book: Book): Record<string, unknown> {
  const pick = <Item>(items: readonly Item[]): Item => items[dice.die(items.length) - 1];
  const rolled = (): number => Math.max(dice.die(6), dice.die(6));
  const { styles: allStyles, abilities: allAbilities } = book.tables;

  const biometrics = { body: rolled(), reflex: rolled(), mental: rolled() };
  const perks = BIOMETRICS.filter((name) => biometrics[name] >= PERK_RANK).map((name) => pick(PERKS_OF[name]));
  const origin = pick(ORIGINS);
  const first = pick(allStyles.names.filter((name) => allStyles.get(name).moves.length > 0));
  const styles = new Map([[first, rolled()]]);
  const abilities = new Map<string, number>();

  // A written sheet's first style counts as rolled whatever its rank, so credits go to the others.
  const shop = [
    ...allStyles.names.filter((name) => name !== first).map((name) => ({ name, ranks: styles })),
    ...allAbilities.names
      .filter((name) => (allAbilities.get(name).origin ?? origin) === origin)
      .map((name) => ({ name, ranks: abilities })),
  ];
  for (;;) {
    const credits = startingCredits(biometrics.mental) - costOf(styles, abilities);
    const affordable = shop.filter(
      ({ name, ranks }) => (ranks.get(name) ?? 0) < TOP_RANK && (ranks.has(name) ? RANK_COST : NEW_COST) <= credits,
    );
    if (affordable.length === 0) break;
    const { name, ranks } = pick(affordable);
    ranks.set(name, (ranks.get(name) ?? 0) + 1);
  }

  const owners = [...owningStyles(styles, book)];
  const signature = [...styles].flatMap(([style, rank]) => {
    const moves = owners.filter(([, owner]) => owner.style === style).map(([move]) => move);
    while (moves.length > mastery(rank)) moves.splice(dice.die(moves.length) - 1, 1);
    return moves;
  });
  return {
    ...biometrics,
    perks,
    origin,
    styles: Object.fromEntries(styles),
    signature,
    abilities: Object.fromEntries(abilities),
  };
}
