import { SaxesParser } from "saxes";
import { Plan } from "../../src/commands/check/judge/plan.js";
import { verdictOn } from "../../src/commands/check/judge/verdict.js";
import { provenanceOf } from "../../src/results/results.js";
import { parseTolerances } from "../../src/results/tolerance.js";

const FIGHTER = { body: 5, reflex: 5, mental: 4, styles: { street: 3 } };

/** A scenario of equal fighters whose fights are short. */
export function roster(names, more = {}) {
  return {
    ruleset: "critical-beatdown",
    maxRounds: 2,
    rules: { freeAttacks: 0, lifeMultiplier: 1 },
    moves: { punch: { type: "strike", damage: "1d6 + body" } },
    styles: { street: { moves: ["punch"] } },
    archetypes: Object.fromEntries(names.map((name) => [name, FIGHTER])),
    ...more,
  };
}

/** A matchup's figures, made up. */
export function sample({ a, b }, { fights = 100_000, winRate = 0.5, drawRate = 0, ...means } = {}) {
  const [aWins, draws] = [Math.round(winRate * fights), Math.round(drawRate * fights)];
  const [rounds, damage] = [
    { mean: 4, sd: 2 },
    { mean: 20, sd: 8 },
  ];
  return {
    a,
    b,
    fights,
    aWins,
    bWins: fights - aWins - draws,
    draws,
    rounds,
    aDamage: damage,
    bDamage: damage,
    ...means,
  };
}

/** The verdict on made-up samples. The baseline is of the same scenario, unless `earlier` is given. */
export function judge(scenario, before, after, { tolerance, earlier = scenario, ...terms } = {}) {
  const baseline = before && { ...provenanceOf(earlier), matchups: before };
  const baselinePath = before || terms.isUpdate ? "baseline.json" : undefined;
  return verdictOn(
    new Plan(scenario, { tolerances: parseTolerances(tolerance), baseline, baselinePath, ...terms }),
    after,
    1,
  );
}

/** Every element in order. Throws unless the XML is well-formed. */
export function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ ...attributes, tag: name, text: "" }));
  parser.on("text", (text) => {
    if (text.trim()) elements.at(-1).text += text;
  });
  parser.write(xml).close();
  return elements;
}
