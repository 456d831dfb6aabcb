import fc from "fast-check";
import { expect, test } from "vitest";
import { parseOverride } from "../../src/scenario/compose/overrides.js";
import { InputError } from "../../src/text/mistake.js";
import { MOST_CELLS, parseVary } from "../../src/variants/vary.js";

test.each([
  ["1..4", ["1", "2", "3", "4"]],
  ["10..22:5", ["10", "15", "20"]],
  ["-2..1", ["-2", "-1", "0", "1"]],
  ["\u22121 .. +1", ["-1", "0", "1"]],
  ["3..1", ["3", "2", "1"]],
  ["3..-3:-3", ["3", "0", "-3"]],
  ["0.1..0.4", ["0.1", "0.2", "0.3", "0.4"]],
  ["-0.5..1:0.75", ["-0.5", "0.25", "1"]],
  ["0..20%:10%", ["0%", "10%", "20%"]],
  ["0..1, unlimited, 1", ["0", "1", "unlimited"]],
  ["2d6 + 3,1d8-1", ["2d6 + 3", "1d8-1"]],
  ["[strong, quick],[]", ["[strong, quick]", "[]"]],
  ['{ a: [1, 2] }, \'b, c\', "d\\", e"', ["{ a: [1, 2] }", "'b, c'", '"d\\", e"']],
  ["giant's club,'it''s, here'", ["giant's club", "'it''s, here'"]],
])("%s gives its values", (text, values) => {
  expect(parseVary(`a.b=${text}`)).toMatchObject({ path: ["a", "b"], values });
});

test.each([
  ["a", "write PATH=VALUE"],
  ["a=", "a value is empty"],
  ["a=1,,2", "a value is empty"],
  ["a=1...5", "cannot read the range"],
  ["a=1\u20265", "cannot read the range"],
  ["a=1..", "cannot read the range"],
  ["a=1d4..1d8", "cannot read the range"],
  ["a=1..5:0", "step cannot be 0"],
  ["a=1..5:-1", "its step goes down"],
  ["a=10..50%", "write % after every number"],
  ["a=[1,2", "a closing ] is missing"],
  ["a=0..100000", "100,001 values is over the limit of 100,000"],
  ["a=1..999999999999", "999,999,999,999 values is over the limit"],
  ["a=1..60000,70001..130000", "120,000 values is over the limit"],
  ["a=1..1000000000000000000", "at most 15 digits"],
])("%s is refused with its cause", (text, cause) => {
  expect(() => parseVary(text)).toThrow(`--vary ${text}: `);
  expect(() => parseVary(text)).toThrow(cause);
});

test("any input gives values that --set takes, or an error that names the option", () => {
  const pieces = [..."-.,:%=[]{}()\"'\\ *&#\n", "..", "..", "0", "1", "25", "0.5", "999999", "1e9", "a", "2d6", "null"];
  const tail = fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((picked) => picked.join(""));
  const seen = { values: 0, errors: 0 };
  const input = fc.oneof(
    tail.map((text) => `a=${text}`),
    tail,
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(input, (text) => {
    try {
      const { values } = parseVary(text);
      expect(values.length).toBeGreaterThan(0);
      expect(values.length).toBeLessThanOrEqual(MOST_CELLS);
      for (const value of values.slice(0, 20)) expect(() => parseOverride(`a=${value}`)).not.toThrow();
      seen.values++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.mistakes.map(({ source }) => source)).toContain(`--vary ${text}`);
      seen.errors++;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
  expect(Math.min(seen.values, seen.errors)).toBeGreaterThan(100);
});

test("a range of hundredths has no rounding error, and stays within its ends", () => {
  const hundredths = fc.integer({ min: -500, max: 500 });
  const property = fc.property(hundredths, hundredths, fc.integer({ min: 1, max: 99 }), (from, to, step) => {
    const [a, b, c] = [from, to, step].map((each) => (each / 100).toFixed(2));
    const wanted = [];
    for (let at = from; to >= from ? at <= to : at >= to; at += to >= from ? step : -step) wanted.push(at / 100);
    expect(parseVary(`x=${a}..${b}:${c}`).values).toEqual(wanted.map(String));
  });
  fc.assert(property, { seed: 7 });
});
