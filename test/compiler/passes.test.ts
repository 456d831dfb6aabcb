import { describe, expect, test } from "vitest";
import { cases, int, variable } from "../../src/compiler/build.js";
import { sizeOf } from "../../src/compiler/form.js";
import { optimize } from "../../src/compiler/optimize.js";
import { chooseBranches } from "../../src/compiler/passes/choose-branches.js";
import { dropUnused } from "../../src/compiler/passes/drop-unused.js";
import { fillIn } from "../../src/compiler/passes/fill-in.js";
import { fold } from "../../src/compiler/passes/fold.js";
import { inline } from "../../src/compiler/passes/inline.js";
import { joinRoutines } from "../../src/compiler/passes/join-routines.js";
import { narrow } from "../../src/compiler/passes/narrow.js";
import { propagate } from "../../src/compiler/passes/propagate.js";
import { remember } from "../../src/compiler/passes/remember.js";
import { select } from "../../src/compiler/passes/select.js";
import { specialize } from "../../src/compiler/passes/specialize.js";
import { splitRoutine } from "../../src/compiler/passes/split-routines.js";
import { unroll } from "../../src/compiler/passes/unroll.js";
import { compiled, printed, programOf } from "./support.js";

const DECLARED = `
  interface Rules { readonly statuses: Int; say(x: Int): void; roll(): Int }
  declare const rules: Rules;
  interface Fighter { life: Int; isOut: boolean; readonly armor: Int; readonly moves: Int[] }
`;

/** What `f` comes to. Every test also drops what is unused, so that the result can be read. */
function after(passes, source, knowing = {}) {
  const program = programOf(`${DECLARED} ${source}`, { "rules.statuses": 2 }, knowing);
  return printed(optimize(program, ["f"], [...passes, dropUnused])).join("; ");
}
const giving = (value) => `function f(x: Int, y: Real, self: Fighter): Real { return ${value}; }`;
const valueAfter = (passes, value, knowing) => after(passes, giving(value), knowing).replace("f v0 v1 v2 => ", "");

describe("fill in", () => {
  test("puts in the game's numbers", () => {
    expect(valueAfter([], "rules.statuses")).toBe("(toReal rules.statuses)");
    expect(valueAfter([fillIn], "rules.statuses")).toBe("(toReal 2)");
  });

  test("puts in a field of a known record, and one that is alike in all", () => {
    const valueAt = (field, record) => (field === "Fighter.armor" && record === 64 ? 7 : undefined);
    expect(valueAfter([fillIn], "at<Fighter>(64).armor + self.armor", { valueAt })).toBe(
      "(toReal (+ 7 (load Fighter.armor v2)))",
    );
    expect(valueAfter([fillIn], "self.armor", { valueOfAll: () => 3 })).toBe("(toReal 3)");
  });
});

describe("fold", () => {
  test.each([
    ["2 * 3 + 1", "7.0"],
    ["7 / 2", "3.5"],
    ["0x7fffffff + 1", "-2147483648.0"],
    ["x + 1 + 2", "(toReal (+ v0 3))"],
    ["x * 1 + x * 0", "(toReal v0)"],
    ["x + 3 - 1", "(toReal (+ v0 2))"],
    ["(x as Real) < 5.5", "(toReal (< (toReal v0) 6.0))"],
    ["toInt(1e12)", "2147483647.0"],
  ])("makes %s into %s", (value, folded) => {
    expect(valueAfter([fold], value)).toBe(folded);
  });

  test.each([
    ["y + 0.1 + 0.2", "(+ (+ v1 0.1) 0.2)"],
    ["rules.roll() * 0", "(toReal (* (rules.roll) 0))"],
    ["(x as Real) > 5.5", "(toReal (> (toReal v0) 5.5))"],
  ])("leaves %s, which would round otherwise or lose a roll", (value, kept) => {
    expect(valueAfter([fold], value)).toBe(kept);
  });
});

describe("propagate", () => {
  test("replaces a fixed variable by its number or its twin", () => {
    const source = "function f(x: Int): Int { const a = 3; const b = x; return a * b; }";
    expect(after([], source)).toBe("f v0 => (block (let v1 3) (let v2 v0) (* v1 v2))");
    expect(after([propagate], source)).toBe("f v0 => (* 3 v0)");
  });

  test("keeps one that holds a value which may change", () => {
    const source = "function f(): Int { let a = 3; const b = a; a = 4; return b; }";
    expect(after([propagate], source)).toBe("f => (block (let v0 3) (let v1 v0) (set v0 4) v1)");
  });
});

describe("remember", () => {
  const saying = (steps, more = "") =>
    after(
      [propagate, chooseBranches, specialize, remember],
      `${more} function f(self: Fighter, other: Fighter, x: Int): void { ${steps} }`,
    )
      .match(/\(rules\.say .*?\)+(?=;|$| )/g)
      .at(-1)
      .replace(/\)+$/, "");
  const READ = "(rules.say (load Fighter.life v0";

  test.each([
    ["a number that was stored", "self.life = 3; rules.say(self.life);", "(rules.say 3"],
    ["a variable that was stored", "self.life = x; rules.say(self.life);", "(rules.say v2"],
    ["what a variable was set to", "let a = x; a = 4; rules.say(a);", "(rules.say 4"],
    ["what a test has shown", "if (self.isOut) return; rules.say(self.isOut);", "(rules.say 0"],
    ["what both branches store", "if (x > 1) self.life = 3; else self.life = 3; rules.say(self.life);", "(rules.say 3"],
    ["one field while another is written", "self.life = 3; other.isOut = true; rules.say(self.life);", "(rules.say 3"],
  ])("knows %s", (_, steps, said) => {
    expect(saying(steps)).toBe(said);
  });

  test.each([
    ["another record, which may be the same, is written", "other.life = 4;"],
    ["one branch changes it", "if (x > 1) self.life = 4;"],
    ["the host is called", "rules.roll();"],
    ["a loop may have changed it", "for (let i = 0; i < x; i++) self.life = 4;"],
  ])("forgets a field once %s", (_, between) => {
    expect(saying(`self.life = 3; ${between} rules.say(self.life);`)).toBe(READ);
  });

  test("forgets only what a routine writes", () => {
    const steps = "self.life = 3; hurt(other); rules.say(self.life);";
    expect(saying(steps, "function hurt(it: Fighter): void { it.isOut = true; }")).toBe("(rules.say 3");
    expect(saying(steps, "function hurt(it: Fighter): void { it.life--; }")).toBe(READ);
  });

  test("does not take an argument for a field that a later argument has changed", () => {
    const program = programOf(
      `${DECLARED}
      function f(): Int { const it = at<Fighter>(64); it.life = rules.roll(); return both(it.life, hurt(it), it); }
      function hurt(it: Fighter): Int { it.life--; return 0; }
      function both(before: Int, _: Int, it: Fighter): Int { return 10 * before + it.life; }`.replaceAll(
        "rules",
        "host",
      ),
    );
    expect(compiled(optimize(program, ["f"]), program, { roll: () => 5 })()).toBe(54);
  });
});

describe("narrow", () => {
  test.each([
    ["(x & 7) < 8", "(toReal 1)"],
    ["Math.max(0, x & 7)", "(toReal (& v0 7))"],
    ["self.isOut ? 1 : 0", "(toReal (load Fighter.isOut v2))"],
    ["((x & 7) as Real) * 2", "(toReal (* (& v0 7) 2))"],
    ["Math.floor(x)", "(toReal v0)"],
    ["(x as Real) < 5", "(toReal (< v0 5))"],
  ])("makes %s into %s", (value, narrowed) => {
    expect(valueAfter([narrow, select], value)).toBe(narrowed);
  });

  test("leaves a sum of reals that may not fit an int", () => {
    expect(valueAfter([narrow], "(x as Real) + x")).toBe("(+ (toReal v0) (toReal v0))");
  });
});

describe("choose branches", () => {
  const source = "function f(): void { if (false) rules.say(1); else rules.say(2); }";

  test("keeps the one that is taken", () => {
    expect(after([], source)).toBe("f => (if 0 (rules.say 1) (rules.say 2))");
    expect(after([chooseBranches], source)).toBe("f => (rules.say 2)");
  });
});

describe("unroll", () => {
  const loop = (times, body = "rules.say(i);") => `function f(): void { for (let i = 0; i < ${times}; i++) ${body} }`;

  test("spells out a short loop", () => {
    expect(after([propagate], loop(2))).toBe("f => (count v0 2 (rules.say v0))");
    expect(after([propagate, unroll], loop(2))).toBe("f => (block (rules.say 0) (rules.say 1))");
  });

  test("leaves a long one", () => {
    expect(after([propagate, unroll], loop(13))).toBe("f => (count v0 13 (rules.say v0))");
  });
});

describe("specialize", () => {
  const tick = "function tick(status: Key<typeof rules.statuses>): void { rules.say(status); }";

  test("gives a routine a version for each value of a key", () => {
    const source = `${tick} function f(x: Int): void { tick(x); tick(1); }`;
    expect(after([propagate, specialize], source)).toBe(
      "f v0 => (block (switch v0 (block (rules.say 0)) (tick(1))) (tick(1))); tick(1) => (rules.say 1)",
    );
  });

  test("and for each record, where the matchup is known", () => {
    const source =
      "function guard(it: Fighter): Int { return it.armor; } function f(): Int { return guard(at<Fighter>(64)); }";
    const valueAt = (_, record) => record / 8;
    expect(after([fillIn, propagate, specialize], source, { valueAt })).toBe("f => (block 8)");
  });
});

describe("inline", () => {
  const calls = "function f(): void { say(1); say(2); }";

  test("puts a small routine in the place of each call", () => {
    const source = `function say(x: Int): void { rules.say(x); } ${calls}`;
    expect(after([propagate, specialize], source)).toBe("f => (block (say 1) (say 2)); say v0 => (rules.say v0)");
    expect(after([propagate, specialize, inline], source)).toBe("f => (block (rules.say 1) (rules.say 2))");
  });

  test.each([
    ["is large", `function say(x: Int): void { ${"rules.say(x);".repeat(50)} }`],
    ["calls itself", "function say(x: Int): void { say(x); }"],
    ["is to be kept apart", "/** @apart */ function say(x: Int): void { rules.say(x); }"],
  ])("leaves one that %s", (_, say) => {
    expect(after([propagate, specialize, inline], `${say} ${calls}`)).toContain("f => (block (say 1) (say 2));");
  });
});

describe("drop unused", () => {
  test("drops values and tests that decide nothing, but no call", () => {
    const source = "function f(x: Int): void { const a = x * 2; const b = rules.roll(); if (x > 1) {} rules.say(x); }";
    expect(printed(optimize(programOf(DECLARED + source), ["f"], []))).toEqual([
      "f v0 => (block @1 (let v2 (* v0 2)) (let v3 (rules.roll)) (if (> v0 1) (block) (block)) (rules.say v0))",
    ]);
    expect(after([], source)).toBe("f v0 => (block (let v1 (rules.roll)) (rules.say v0))");
  });
});

describe("select", () => {
  test("picks between cheap values without a branch", () => {
    expect(valueAfter([], "x > 0 ? self.life : 1")).toBe("(toReal (if (> v0 0) (load Fighter.life v2) 1))");
    expect(valueAfter([select], "x > 0 ? self.life : 1")).toBe("(toReal (select (> v0 0) (load Fighter.life v2) 1))");
  });

  test("picks one of a few small numbers out of a word", () => {
    const which = variable("int");
    const body = cases("int", which, [3, 0, 15].map(int));
    const program = {
      ...programOf(""),
      routine: () => ({ name: "f", parameters: [{ variable: which }], type: "int", body }),
    };
    const routines = optimize(program, ["f"]);
    expect(printed(routines)[0]).not.toContain("switch");
    expect([0, 1, 2, 9, -1].map(compiled(routines, program))).toEqual([3, 0, 15, 15, 15]);
  });

  test.each(["rules.roll()", "self.moves[x]"])("never works out %s before it is needed", (value) => {
    expect(valueAfter([select], `x > 0 ? ${value} : 1`)).toMatch(/^\(toReal \(if /);
  });
});

describe("join routines", () => {
  test("moves in one that has one caller, and drops one that has none", () => {
    const { routine } = programOf(
      "function f(): void { once(1); twice(); twice(); } function once(x: Int): void {} function twice(): void {} function unused(): void {}",
    );
    expect(printed(joinRoutines(["f"], routine))).toEqual([
      "f => (block @0 (block (let v1 1) (block @2)) (twice) (twice))",
      "twice => (block @0)",
    ]);
  });
});

describe("split routines", () => {
  const program = programOf(`function f(n: Int): Real {
    let total = 0.5;
    const step = n * 3 + 1;
    for (let i = 0; i < n; i++) {
      const square = i * i + step;
      if (square % 7 === 0) continue;
      if (square > 900) break;
      if (square === 41) return total * 2 + step;
      total += square > 50 ? square / 4 + step * 2 + i * 3 : square - step * step + i * 5;
    }
    return total - step;
  }`);
  const [whole] = optimize(program, ["f"]);

  test("leaves a routine of the usual size", () => {
    expect(splitRoutine(whole, 0)).toEqual([whole]);
  });

  test.each([4, 12, 30])("cuts a huge one into pieces of about %i nodes, which work out the same", (size) => {
    const pieces = splitRoutine(whole, 1024, size, size);
    expect(sizeOf(pieces[0].body)).toBeLessThan(sizeOf(whole.body));
    const inputs = Array.from({ length: 50 }, (_, n) => n);
    expect(inputs.map(compiled(pieces, program))).toEqual(inputs.map(compiled([whole], program)));
  });
});
