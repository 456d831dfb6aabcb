import { withBench, withCards } from "./cards.js";
import { withClock } from "./clock.js";
import { luckOf } from "./luck.js";
import { withMap } from "./maps.js";
import { rulesOf } from "./rules.js";
import { scenarioOf } from "./scenario.js";

const STATUSES = ["myPoison", "myWard", "myHaste", "myDaze"];
const MINE = /\bmy[A-Z]\w*/g;

/** A random rules file and a scenario for it. A wild game may divide by zero, loop without end, or have a word mangled. */
export function generatedGame(seed, isWild = false) {
  const luck = luckOf(seed, +isWild);
  const { between, chance, oneOf } = luck;
  const turns = oneOf(["rounds", "rounds", "gauge", "choose first"]);
  const hasCreation = chance(0.1);
  const game = {
    seed,
    isWild,
    isAsymmetric: chance(0.15),
    hasGauge: turns === "gauge",
    choosesFirst: turns === "choose first",
    hasCreation,
    derivesLife: !hasCreation && chance(0.3),
    hasVariables: chance(0.2),
    mustReact: chance(0.2),
    statuses: STATUSES.slice(0, between(2, 4)),
    basicMoves: ["myBrace", "myRiposte"].slice(0, between(0, 2)),
    reactions: chance(0.3) ? ["myParry", "myDodge"] : [],
  };
  const plain = { rules: rulesOf(game, luck), scenario: scenarioOf(game, luck) };
  const more = luckOf(seed, 4);
  if (!hasCreation && more.chance(0.2)) withCards(plain, more);
  if (more.chance(0.15)) withBench(plain, more);
  if (more.chance(0.2)) withMap(plain, more);
  if (turns === "rounds" && !hasCreation && more.chance(0.3)) withClock(plain, more);
  const made = JSON.parse(JSON.stringify(plain));
  return isWild && chance(0.5) ? { ...made, rules: mangled(made.rules, luck) } : made;
}

/** With one word of a value swapped for another of the file's. */
function mangled(rules, { oneOf }) {
  const text = JSON.stringify(rules);
  const words = [...text.matchAll(/(?<=[" (.])[a-z]\w*(?!\w*":)/gi)].filter(
    ([word]) => !/^(?:null|true|false)$/.test(word),
  );
  const [{ 0: word, index }, [other]] = [oneOf(words), oneOf(words)];
  return JSON.parse(text.slice(0, index) + other + text.slice(index + word.length));
}

/**
 * The same game under other names, and what each name stood for. Some names that may be the same are: a move and a
 * status, an event and a stat, and a formula's parameter and a stat that another formula reads.
 */
export function renamed(game, seed) {
  const { shuffled, between } = luckOf(seed, 2);
  const text = JSON.stringify(game);
  const letter = () => String.fromCharCode(between(97, 122));
  const awkward = shuffled([
    "deck",
    "hand",
    "map",
    "pattern",
    "distance",
    "walk",
    "time",
    "length",
    "constructor",
    "Über",
    "turns",
    "hit",
  ]);
  const names = new Map(
    shuffled([...new Set(text.match(MINE))]).map((name, i) => [name, awkward[i] ?? `${letter()}${letter()}_${i}`]),
  );
  for (const [name, other] of Object.entries({ myJab: "myPoison", myHits: "myMight", myValue: "myBanner" }))
    names.set(name, names.get(other));
  // A table with the name of a type would come before that.
  if (game.rules.piles) names.set("myItems", "items");
  if (game.rules.turns?.clock) for (const [name, given] of names) if (given === "time") names.set(name, "time_");
  if (game.rules.map)
    for (const [name, given] of names) if (["map", "distance"].includes(given)) names.set(name, `${given}_`);
  const originals = new Map([...names].reverse().map(([name, given]) => [given, name]));
  return { ...JSON.parse(text.replace(MINE, (name) => names.get(name))), originals };
}

/** The same game, with all that the reference does not order declared in another order. */
export function reordered({ rules, scenario }, seed) {
  const { shuffled } = luckOf(seed, 3);
  const mixed = (map) => map && Object.fromEntries(shuffled(Object.entries(map)));
  const deeplyMixed = (map) =>
    map &&
    Object.fromEntries(
      Object.entries(mixed(map)).map(([key, value]) => [key, value.constructor === Object ? mixed(value) : value]),
    );
  // Changes to stats apply in the order declared.
  const changing = Object.entries(rules.statuses).filter(([, status]) => status.change);
  const statuses = Object.entries(deeplyMixed(rules.statuses)).map((entry) =>
    entry[1].change ? changing.shift() : entry,
  );
  const sections = (owner, keys, mix) => Object.fromEntries(keys.map((key) => [key, mix(owner[key])]));
  return {
    rules: mixed({
      ...rules,
      ...sections(
        rules,
        ["stats", "derived", "moves", "charts", "formulas", "resources", "state", "aims", "triggers"],
        deeplyMixed,
      ),
      piles: mixed(rules.piles),
      procedures: mixed(rules.procedures),
      events: rules.events && shuffled(rules.events),
      statuses: Object.fromEntries(statuses),
    }),
    scenario: mixed({ ...scenario, ...sections(scenario, ["myItems", "moves", "archetypes", "teams"], deeplyMixed) }),
  };
}
