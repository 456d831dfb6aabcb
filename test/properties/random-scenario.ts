import { join } from "node:path";
import fc from "fast-check";
import { variablesOf } from "../../src/engine/ai/variables.js";
import { shapeOf } from "../../src/engine/api/fields.js";
import { TARGET_POLICIES } from "../../src/engine/fight/prepared-matchup.js";
import { PERKS_OF } from "../../src/rulesets/critical-beatdown/schema.js";
import { TIERS } from "../../src/rulesets/xerakhan/charts.js";
import { sourceOf } from "../../src/scenario/read/source.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { nodeFrom } from "../../src/text/yaml/node.js";
import { ROOT } from "../support/files.js";

const FIGHTERS = ["ann", "bob", "cat"];
const ENTRIES = 4;

/** Evenly, where fc.integer would favor the edges and so make fights that are over at once. */
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const each = (names, arbitrary) => fc.record(Object.fromEntries(names.map((name) => [name, arbitrary])));
const namesIn = (table) => Array.from({ length: ENTRIES }, (_, i) => `${table}-${i}`);

/**
 * What each ruleset's schemas do not say: `ranges` that give a close fight where the usual small numbers would not,
 * and how to `mend` a combination that the rules forbid.
 */
const GAMES = {
  "critical-beatdown": {
    ranges: {
      body: [2, 7],
      reflex: [2, 7],
      mental: [2, 7],
      styles: [1, 7],
      abilities: [1, 2],
      life: [0, 5],
      lifeMultiplier: [3, 8],
    },
    mend({ archetypes, styles, abilities }) {
      for (const style of Object.values(styles)) if (!style.moves?.length) style.moves = ["moves-0"];
      for (const fighter of Object.values(archetypes)) {
        const { perks = [], signature = [], origin } = fighter;
        fighter.perks = Object.values(PERKS_OF).flatMap((pair) => perks.find((perk) => pair.includes(perk)) ?? []);
        for (const name of Object.keys(fighter.abilities ?? {})) {
          if ((abilities[name].origin ?? origin) !== origin) delete fighter.abilities[name];
        }
        const [style, rank] = Object.entries(fighter.styles).reduce((best, next) => (next[1] > best[1] ? next : best));
        fighter.signature = signature
          .filter((move) => styles[style].moves.includes(move))
          .slice(0, Math.max(0, Math.min(3, rank - 3)));
      }
    },
  },
  posture: {
    ranges: {
      life: [10, 50],
      armorClass: [2, 14],
      posture: [1, 12],
      actions: [1, 3],
      hits: [1, 3],
      armor: [0, 3],
      reactions: [0, 3],
    },
  },
  xerakhan: {
    ranges: {
      life: [8, 30],
      accuracy: [-20, 20],
      evasion: [-20, 20],
      hitChance: [10, 100],
      minChance: [0, 40],
      maxChance: [60, 100],
    },
    mend({ moves }) {
      for (const move of Object.values(moves)) {
        if (move.effect) move.type = "majjyck";
        if (!Object.hasOwn(TIERS[move.type], move.tier)) delete move.tier;
        if (TIERS[move.type][move.tier] === undefined) move.damage ??= "1d4";
      }
    },
  },
  "weapons-of-the-gods": {
    ranges: {
      life: [5, 20],
      skills: [1, 7],
      calledShot: [30, 40],
      strike: [0, 15],
      damage: [0, 15],
      distance: [0, 2],
      chiPerRound: [0, 1],
      aura: [0, 2],
      dice: [1, 2],
      damageStep: [3, 8],
    },
    mend({ moves }) {
      for (const move of Object.values(moves)) if (move.critical || move.inflicts) delete move.calledShot;
    },
  },
  [join(ROOT, "scenarios/custom/d20.ts")]: {
    ranges: { life: [10, 50], armorClass: [8, 18], criticalOn: [17, 20], attacks: [1, 3], slots: [0, 2] },
    mend({ moves }) {
      for (const move of Object.values(moves)) {
        if (move.damage || !move.heal) Object.assign(move, { damage: move.damage ?? "1d8", heal: undefined });
      }
    },
  },
};

export const RULESETS = Object.keys(GAMES);

/** Values of a shape. It follows the ruleset's own schemas, so a new field is covered as soon as it is added. */
function valuesOf(shape, ranges, range = undefined) {
  if (shape["x-kind"] === "formula") {
    const name = fc.constantFrom("0", ...shape["x-names"]);
    const terms = fc.tuple(between(1, 3), fc.constantFrom(4, 6, 8), between(-2, 4), name);
    return terms.map(
      ([count, sides, plus, named]) => `${count}d${sides} ${plus < 0 ? "-" : "+"} ${Math.abs(plus)} + ${named}`,
    );
  }
  if (shape["x-table"]) return fc.constantFrom(...namesIn(shape["x-table"]));
  if (shape.enum || shape.const) return fc.constantFrom(...(shape.enum ?? [shape.const]));
  if (shape.anyOf) return fc.oneof(...shape.anyOf.map((branch) => valuesOf(branch, ranges, range)));
  if (shape.type === "boolean") return fc.boolean();
  if (shape.type === "integer") return between(...(range ?? [Math.max(shape.minimum, -2), Math.min(shape.maximum, 6)]));
  if (shape.type === "array") {
    return fc.uniqueArray(valuesOf(shape.items, ranges), { minLength: shape.minItems ?? 0, maxLength: 3 });
  }
  if (shape.propertyNames) {
    const [names, values] = [shape.propertyNames, shape.additionalProperties].map((part) =>
      valuesOf(part, ranges, range),
    );
    return fc.dictionary(names, values, { minKeys: 1, maxKeys: 2 });
  }
  const fields = Object.entries(shape.properties).map(([key, field]) => {
    const values = valuesOf(field, ranges, ranges[key] ?? range);
    return [key, shape.required?.includes(key) ? values : fc.noBias(fc.option(values, { freq: 3, nil: undefined }))];
  });
  return fc.record(Object.fromEntries(fields));
}

/** Entries whose choices are indexes, since a fighter's moves are known only once its sheet is. */
function listsOf(ruleset, list) {
  const variable = fc.constantFrom(...variablesOf(ruleset)[list].keys());
  const comparison = fc.tuple(
    variable,
    fc.constantFrom("<", "<=", ">", ">=", "==", "!="),
    fc.oneof(variable, between(0, 12)),
  );
  const term = fc.oneof(
    variable,
    variable.map((name) => `not ${name}`),
    comparison.map((words) => words.join(" ")),
  );
  const joined = fc.tuple(term, fc.constantFrom("and", "or"), term).map((words) => words.join(" "));
  const use = fc.array(fc.tuple(fc.nat(11), between(1, 4)), { minLength: 1, maxLength: 3 });
  return fc.array(fc.record({ use, when: fc.oneof(term, joined) }, { requiredKeys: ["use"] }), { maxLength: 3 });
}

function sourceFrom(data) {
  return sourceOf("random", [{ file: "random", root: nodeFrom(data, { source: "random" }) }], [], []);
}

/** Legal scenarios of a ruleset as plain data, with the teams `left` and `right`, and the function that loads one. */
export async function randomScenarios(name) {
  const source = await sourceFrom({ ruleset: name });
  const { ruleset } = source.loaded;
  const { ranges, mend } = GAMES[name];
  const load = (data) => resolveScenario({ ...source, root: nodeFrom(data, { source: "random" }) });
  const of = (schema) => valuesOf(shapeOf(schema), ranges);
  const team = fc.noBias(fc.array(fc.constantFrom(...FIGHTERS), { minLength: 1, maxLength: 3 }));

  const base = fc.record({
    seed: fc.nat(),
    maxRounds: between(1, 25),
    ...(ruleset.rules && { rules: of(ruleset.rules) }),
    ...Object.fromEntries(
      Object.entries(ruleset.tables).map(([table, entry]) => [table, each(namesIn(table), of(entry))]),
    ),
    archetypes: each(FIGHTERS, of(ruleset.archetype)),
    teams: each(["left", "right"], team),
  });
  const habits = fc.record({
    target: fc.constantFrom(...TARGET_POLICIES),
    tactics: listsOf(ruleset, "tactics"),
    defense: listsOf(ruleset, "defense"),
  });

  const scenarios = fc.tuple(base, each(FIGHTERS, habits)).map(([drawn, habitsOf]) => {
    const plain = (value) => JSON.parse(JSON.stringify(value));
    const draft = plain({ ruleset: name, ...drawn });
    mend?.(draft);
    const data = plain(draft);
    for (const [fighter, { moves }] of load(data).archetypes) {
      const { target, tactics, defense } = habitsOf[fighter];
      const naming = (entries, choices) =>
        entries.map((entry) => ({
          ...entry,
          use: Object.fromEntries(entry.use.map(([index, weight]) => [choices[index % choices.length], weight])),
        }));
      Object.assign(data.archetypes[fighter], {
        target,
        tactics: naming(
          tactics,
          moves.map((move) => move.name),
        ),
      });
      if (ruleset.defense) data.archetypes[fighter].defense = naming(defense, ruleset.defense.choices);
    }
    return data;
  });
  return { scenarios, load };
}
