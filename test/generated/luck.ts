import { SeededDice } from "../../src/engine/dice/dice.js";

/** Seeded choices. Each `stream` of a seed is independent of the others. */
export function luckOf(seed, stream = 0) {
  const dice = new SeededDice();
  dice.seed(Int32Array.of(0x2545f491, stream, 0x1b873593, 0x6c078965), seed);
  const between = (least, most) => least - 1 + dice.die(most - least + 1);
  const oneOf = (choices) => choices[between(0, choices.length - 1)];
  const shuffled = (items) =>
    items
      .map((item) => [dice.die(2 ** 30), item])
      .sort(([x], [y]) => x - y)
      .map(([, item]) => item);
  return {
    between,
    oneOf,
    shuffled,
    /** Calls one of the functions. Anything else among them is a choice that does not apply here. */
    either: (...makers) => oneOf(makers.filter((make) => typeof make === "function"))(),
    chance: (rate) => dice.chance(rate),
    /** What `make` gives, at that rate. */
    maybe: (rate, make) => (dice.chance(rate) ? make() : undefined),
    several: (least, most, make) => Array.from({ length: between(least, most) }, (_, i) => make(i)),
    someOf: (items, least, most) => shuffled(items).slice(0, between(least, most)),
  };
}
