import { expect, test } from "vitest";
import { optimize } from "../../src/compiler/optimize.js";
import { compiled, printed, programOf } from "./support.js";

const DECLARED = `
  interface Host { say(x: Real): void; meddle(): void }
  declare const host: Host;
  interface Fighter { life: Int; poison: Int; luck: Real; stacks: Int; foe: Fighter }
  function knight(): Fighter { return at<Fighter>(64); }
  function ogre(): Fighter { return at<Fighter>(128); }
`;

/** Every field starts at 0. `say` changes nothing, and `meddle` may change anything. */
function inferred(source) {
  const program = programOf(
    `${DECLARED} ${source}`,
    { handOver: 1024 },
    {
      valueAt: () => undefined,
      outset: { firstRecord: 64, valuesAt: () => [0], valuesOfAll: () => [0], keepsToValues: () => false },
      writtenBy: (routine) => (routine === "host.say" ? new Set() : undefined),
    },
  );
  const routines = optimize(program, ["f"]);
  const said = [];
  const run = compiled(routines, program, { say: (x) => said.push(x), meddle() {} });
  return { code: printed(routines).join("; "), said: (x) => said.splice(run(x) ?? 0) };
}

const ticking = (before) => `
  /** @apart */
  function tick(self: Fighter): void { if (self.poison > 0) host.say(self.poison); }
  function f(x: Int): void { ${before} for (let i = 0; i < x; i++) tick(knight()); }
`;

test("drops what only a status that nobody is given would do", () => {
  expect(inferred(ticking("ogre().poison = 3;")).code).not.toContain("host.say");
  expect(inferred(ticking("if (x > 1) knight().poison = 3;")).said(2)).toEqual([3, 3]);
});

test("follows a record through a field, and takes a store to an unknown one for a store to any", () => {
  const through = (foe) => ticking(`if (x > 0) ogre().foe = ${foe}; if (x > 1) ogre().foe.poison = 5;`);
  expect(inferred(through("ogre()")).code).not.toContain("host.say");
  expect(inferred(through("knight()")).said(2)).toEqual([5, 5]);
  expect(inferred(through("at<Fighter>(32 * x)")).said(2)).toEqual([5, 5]);
});

test("takes nothing for granted that the host may change, unless that call is never reached", () => {
  expect(inferred(ticking("if (x > 5) host.meddle();")).code).toContain("host.say");
  expect(inferred(ticking("if (ogre().life > 5) host.meddle();")).code).not.toContain("host.say");
});

test("keeps a count that grows without end, and the bound of one that has one", () => {
  const { code, said } = inferred(`
    function f(x: Int): void {
      for (let i = 0; i < x; i++) {
        if (knight().life > 200) host.say(knight().life);
        if (knight().stacks > 99) host.say(-1);
        knight().life++;
        knight().stacks = Math.min(99, knight().stacks + 1);
      }
    }
  `);
  expect(said(203)).toEqual([201, 202]);
  expect(code).not.toContain("-1.0");
});

test("knows the range of a real, and so which way it rounds", () => {
  const rounding = (least) => `
    function f(x: Int): void {
      const damage = (${least} + (x & 255)) * 0.7;
      host.say(damage < 0 ? Math.ceil(damage) : Math.floor(damage));
    }
  `;
  expect(inferred(rounding(1)).code).not.toContain("ceil");
  expect(inferred(rounding(-5)).said(0)).toEqual([-3]);
});

test("sets a field that never changes once, and not in each round of a loop", () => {
  const { code } = inferred(
    "function f(x: Int): void { for (let i = 0; i < x; i++) { knight().poison = 0; host.say(i); } }",
  );
  expect(code.split("store Fighter.poison")).toHaveLength(2);
  expect(code.indexOf("store Fighter.poison")).toBeLessThan(code.search(/count|loop/));
});

test("gives up on calls that double at each of many depths, and changes nothing", () => {
  const level = (i) => `/** @apart */ function g${i}(): void { knight().life++; g${i + 1}(); g${i + 1}(); }`;
  const levels = Array.from({ length: 40 }, (_, i) => level(i)).join("\n");
  const last = "function g40(): void { knight().life++; }";
  expect(inferred(`${levels}\n${last} function f(x: Int): void { if (x > 0) g0(); host.say(x); }`).said(0)).toEqual([
    0,
  ]);
});

test("keeps apart two calls of a routine, of which only the inference finds that they have the same first argument", () => {
  const { said } = inferred(`
    function g(k: Int, y: Real): void { ${"host.say(0);".repeat(150)} host.say(y); }
    function f(x: Int): void { g(0, 1.5); g(knight().poison, 2.5); }
  `);
  expect(said(1).filter(Boolean)).toEqual([1.5, 2.5]);
});

test.each([
  ["the sign of 0", "1 / knight().luck", "knight().luck * -1", [Infinity, -Infinity]],
  ["a real that overflows", "knight().luck", "((x & 255) + 1) * 1e200 * 1e200", [0, Infinity]],
])("follows %s", (_, shown, next, all) => {
  const source = `function f(x: Int): void { for (let i = 0; i < x; i++) { host.say(${shown}); knight().luck = ${next}; } }`;
  expect(inferred(source).said(2)).toEqual(all);
});

test("is not misled by a fraction that a test keeps from becoming an int", () => {
  const { said } = inferred(`
    function f(x: Int): void {
      const share: Real = x > 100 ? 0.5 : 1;
      if (share >= 1) host.say(Math.min(5, intOfWhole(share) + (x & 63)) === 2 ? 7 : 8);
    }
  `);
  expect(said(1)).toEqual([7]);
});
