import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ScriptedDice } from "../../src/engine/dice/scripted-dice.js";
import { evaluator } from "../../src/engine/expression/evaluate.js";
import { parseFormula } from "../../src/engine/expression/parse-formula.js";
import { parseExpression } from "../../src/language/read/parse.js";
import { RuleError } from "../../src/language/tree/terms.js";
import { ParseError } from "../../src/text/wording.js";
import { holds, plugin } from "./support.js";

const evaluate = (text, x = 0, y = 0) =>
  evaluator(parseExpression(text, { noun: "formula", operand: "" }))(undefined, x, y);

test.each([
  ["floor(100 * 115%)", 115],
  ["ceil(100 * 1.1)", 110],
  ["round(1.005 * 100)", 101],
  ["round(-2.5)", -3],
  ["0.1 + 0.2 == 0.3", 1],
  ["-2 ^ 2 + 2 × 3 ÷ 4", -2.5],
  ["mod(-1, 3) + clamp(9, 1, 4) + abs(-1) + sqrt(9)", 10],
  ["if(0, 1 / (1 - 1), false, 2, 3)", 3],
])("%s is %d, as on paper", (text, value) => expect(evaluate(text)).toBe(value));

test.each([
  ["4d6kh3", [1, 6, 3, 4], 13],
  ["4d6dl1", [1, 6, 3, 4], 13],
  ["2d20kl1", [17, 4], 4],
  ["d%", [100], 100],
  ["2d6!", [6, 6, 1, 3], 16],
  ["2d6!kh1", [6, 2, 3], 6],
  ["2d6!!kh1", [6, 2, 3], 8],
  ["(d4)d6", [2, 5, 6], 11],
  ["(1 - d4)d6 + d(2 * d4)", [3, 4, 8], 8],
  ["successes(3d10! >= 8)", [10, 8, 7, 9], 3],
  ["successes(3d6 > 2d6)", [2, 6, 4, 4, 5], 1],
  ["pool(3d6)[2] + pool(d6)[2]", [2, 6, 4, 5], 4],
  ["if(chance(30%), d6, d8)", [31, 8], 8],
])("%s on %j is %d", (text, faces, total) => {
  const dice = new ScriptedDice(faces);
  expect(dice.roll(parseFormula(text))).toBe(total);
  dice.assertAllUsed();
});

describe("the compiled expression equals exact arithmetic on fractions", () => {
  const fraction = (top, bottom = 1n) => (bottom < 0n ? [-top, -bottom] : [top, bottom]);
  const floor = ([top, bottom]) => (top - (((top % bottom) + bottom) % bottom)) / bottom;
  const sign = ([a, b], [c, d]) => Math.sign(Number(a * d - c * b));
  const flag = (holds) => fraction(holds ? 1n : 0n);
  const TWO = {
    "A + B": ([a, b], [c, d]) => fraction(a * d + c * b, b * d),
    "A - B": ([a, b], [c, d]) => fraction(a * d - c * b, b * d),
    "A * B": ([a, b], [c, d]) => fraction(a * c, b * d),
    "A / B": ([a, b], [c, d]) => (c === 0n ? undefined : fraction(a * d, b * c)),
    "A < B": (x, y) => flag(sign(x, y) < 0),
    "A >= B": (x, y) => flag(sign(x, y) >= 0),
    "A == B": (x, y) => flag(sign(x, y) === 0),
    "min(A, B)": (x, y) => (sign(x, y) < 0 ? x : y),
    "max(A, B)": (x, y) => (sign(x, y) > 0 ? x : y),
    "A and not B": ([a], [c]) => flag(a !== 0n && c === 0n),
    "if(A, B, 7)": ([a], y) => (a === 0n ? fraction(7n) : y),
    "floor(A * B)": ([a, b], [c, d]) => fraction(floor([a * c, b * d])),
    "ceil(A * B)": ([a, b], [c, d]) => fraction(-floor([-a * c, b * d])),
    "round(A * B)": ([a, b], [c, d]) => {
      const way = a * c < 0n ? -1n : 1n;
      return fraction(way * floor([2n * way * a * c + b * d, 2n * b * d]));
    },
  };
  const leaf = fc.oneof(
    fc.integer({ min: -20, max: 200 }).map((n) => ({ text: `${n}`, value: fraction(BigInt(n)) })),
    fc.integer({ min: 0, max: 40 }).map((n) => ({ text: `${5 * n}%`, value: fraction(BigInt(n), 20n) })),
    fc.constantFrom({ text: "x", value: fraction(100n) }, { text: "y", value: fraction(11n, 10n) }),
  );
  const tree = (depth) =>
    depth === 0
      ? leaf
      : fc
          .tuple(fc.constantFrom(...Object.keys(TWO)), tree(depth - 1), fc.oneof(leaf, tree(depth - 1)))
          .map(([form, x, y]) => ({
            text: form.replace(/[AB]/g, (slot) => `(${(slot === "A" ? x : y).text})`),
            value: x.value && y.value && TWO[form](x.value, y.value),
          }));

  test.each([1, 2, 3])("%i deep", (depth) => {
    const property = fc.property(tree(depth), ({ text, value }) => {
      fc.pre(value !== undefined);
      const exact = Number(value[0]) / Number(value[1]);
      expect(Math.abs(evaluate(text, 100, 1.1) - exact), text).toBeLessThan(1e-9 * (1 + Math.abs(exact)));
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
  });
});

test("any text gives a value or a message", () => {
  const words =
    "1 2.5 50% d6 3d4 kh1 ! x ( ) ) , + - * / ^ < == and not if( min( floor( pool( successes( count( [ ] ' constructor".split(
      " ",
    );
  const [seen, ruleset] = [new Set(), plugin({ variables: { x: () => 0 } })];
  const part = fc.oneof(
    { weight: 20, arbitrary: fc.constantFrom(...words, " ") },
    { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
  );
  const property = fc.property(fc.array(part, { maxLength: 6 }), (parts) => {
    try {
      seen.add(holds(parts.join(""), ruleset));
    } catch (error) {
      if (!(error instanceof ParseError || error instanceof RuleError)) throw error;
      seen.add("message");
    }
  });
  fc.assert(property, { seed: 5, numRuns: 3000 });
  expect([...seen].sort()).toEqual([false, "message", true]);
});

describe("a formula", () => {
  /** The mean of `outcome` over every way that the dice can fall. */
  function overAllRolls(formula, outcome, faces = []) {
    let asked = 0;
    const dice = new ScriptedDice([]);
    dice.die = (sides) => {
      if (asked === faces.length) throw sides;
      return faces[asked++];
    };
    try {
      return outcome(dice.roll(formula));
    } catch (sides) {
      if (faces.length > 30) return 0;
      const each = Array.from({ length: sides }, (_, face) => overAllRolls(formula, outcome, [...faces, face + 1]));
      return each.reduce((sum, mean) => sum + mean) / sides;
    }
  }

  test.each([
    "4d4kh3 - d4",
    "3d4kl2 + 1",
    "d4!",
    "max(d6, 2d4) * 2",
    "(d3)d4",
    "successes(4d4 >= 3)",
    "if(d4 > 1, d6, floor(d8 / 2))",
  ])("%s has the odds of all its rolls, and prints back to itself", (text) => {
    const formula = parseFormula(text);
    const outcome = (total) => Math.max(0, total - 2) ** 2;
    expect(formula.expect(outcome)).toBeCloseTo(overAllRolls(formula, outcome), 6);
    expect(parseFormula(String(formula))).toEqual(formula);
  });

  test("that is too hard to work out is sampled", () => {
    expect(parseFormula("pool(3d6)[2]")).toMatchObject({ least: 1, most: 6, mean: expect.closeTo(3.5, 1) });
  });

  test("becomes plain dice once its names are bound", () => {
    const bound = parseFormula("(ceil(level / 2))d6 + floor(level / 2) + 1", ["level"]).bind({ level: 5 });
    expect([String(bound), bound.mean]).toEqual(["3d6 + 3", 13.5]);
  });

  test("with a name that is not bound is an error that names it", () => {
    const formula = parseFormula("1d8 + might + level", ["might", "level"]);
    const roll = (each) => () => new ScriptedDice([1, 1]).roll(each);
    expect(() => formula.bind({ might: 5 })).toThrow('needs a number for "level", but bind() was given undefined');
    expect(roll(formula)).toThrow('has no number for "might"');
    expect(roll(parseFormula("d6").plus(formula))).toThrow('has no number for "might"');
    expect(() => formula.plus(undefined)).toThrow("plus() adds a number or a formula");
  });

  test("may use a name that is now a keyword, and must come to a whole number", () => {
    expect(
      parseFormula("not - 2*and + min + true", ["not", "and", "min", "true"]).bind({ not: 9, and: 2, min: 1, true: 1 })
        .constant,
    ).toBe(7);
    expect(() => parseFormula("d6 / 2")).toThrow("put it in round(), floor() or ceil()");
  });

  test.each([10_000, 1_000_000])("of one die of %i sides is no bell curve", (sides) => {
    const over = sides / 5;
    const mean = parseFormula(`1d${sides}`).expect((total) => Math.max(0, total - 4 * over));
    expect(mean / ((over * (over + 1)) / 2 / sides)).toBeCloseTo(1, 4);
  });

  test("of two large dice is a triangle", () => {
    expect(parseFormula("2d100000").expect((total) => Number(total <= 50_000))).toBeCloseTo(1 / 8, 2);
  });
});

describe("a condition", () => {
  const ruleset = plugin({
    variables: { role: ({ sheet }) => sheet.role, broken: () => undefined },
    variableTypes: { role: ["brute", "healer"] },
    roundStart: (fight) => fight.harm("cold", fight.fighters[3], 1),
  });
  const enemies = [
    { life: 3, role: 1 },
    { life: 9, role: 0 },
    { life: 1, role: 1 },
  ];
  const holdsHere = (text) => holds(text, ruleset, { life: 5, role: 0 }, enemies);

  test.each([
    ["target.role == healer and role != healer", true],
    ["count(enemies, it.role == healer) == 1", true],
    ["max(enemies, it.life) - min(enemies, it.life) > life", true],
    ["all(enemies, it.life < life)", false],
  ])("%s is %s", (text, result) => expect(holdsHere(text)).toBe(result));

  test("names a variable that gives no number", () => {
    expect(() => holdsHere("broken > 100")).toThrow('the variable "broken" gave no number or flag');
  });
});
