import { ATTACKS, damageOf, HEALING, MOVES } from "./duel.js";

/**
 * Side A's exact score in the duel, by value iteration. Each side is `{ life, potions, windUps, script }`, and one with
 * no script plays its best. A script is given the fighter and its target, and names a move.
 */
export function solveDuel(a, b) {
  const sides = [a, b];
  const positions = new Map();
  const positionOf = (turn, own, other) => {
    const key = [
      turn,
      own.life,
      own.potions,
      own.charge,
      other.life,
      other.potions,
      other.charge,
      other.guarding,
    ].join();
    if (!positions.has(key)) positions.set(key, { turn, own, other, value: 0.5 });
    return positions.get(key);
  };
  const fresh = ({ life, potions = 0 }) => ({ life, potions, charge: 0, guarding: false });
  const start = positionOf(0, fresh(a), fresh(b));

  for (const position of positions.values()) {
    const { turn, own, other } = position;
    const { life, windUps = 1, script } = sides[turn];
    const after = (change, damage = 0) =>
      damage >= other.life
        ? { value: 1 - turn }
        : positionOf(
            1 - turn,
            { ...other, life: other.life - damage },
            { ...own, charge: 0, guarding: false, ...change },
          );
    const outcomesOf = (move) => {
      if (move === "guard") return [[1, after({ guarding: true })]];
      if (move === "wind-up") return own.charge < windUps ? [[1, after({ charge: own.charge + 1 })]] : undefined;
      if (move === "heal") {
        const healed = { potions: own.potions - 1, life: Math.min(life, own.life + HEALING) };
        return own.potions > 0 ? [[1, after(healed)]] : undefined;
      }
      const [chance, sides, added] = ATTACKS[move];
      const hits = Array.from({ length: sides }, (_, face) => [
        chance / 10 / sides,
        after({}, damageOf(face + 1 + added, windUps, own.charge, other.guarding)),
      ]);
      return [[1 - chance / 10, after({})], ...hits];
    };
    position.moves = (script ? [script(own, other)] : MOVES).map(outcomesOf).filter(Boolean);
  }

  const latestFirst = [...positions.values()].reverse();
  for (let change = 1; change > 1e-6; ) {
    change = 0;
    for (const position of latestFirst) {
      const values = position.moves.map((outcomes) => outcomes.reduce((sum, [p, { value }]) => sum + p * value, 0));
      const value = position.turn === 0 ? Math.max(...values) : Math.min(...values);
      change = Math.max(change, Math.abs(value - position.value));
      position.value = value;
    }
  }
  return start.value;
}
