import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { optimize } from "../../src/compiler/optimize.js";
import { fillIn } from "../../src/compiler/passes/fill-in.js";
import { compiled, programOf } from "./support.js";

const INPUTS = [-70, -3, -1, 0, 1, 2, 5, 64, 1000].flatMap((x) => [-2.5, 0, 0.25, 3, 200].map((y) => [x, y]));

test.each([
  "return x / 4 + y * 2 - Math.floor(y) + Math.ceil(y) * Math.abs(y);",
  "return Math.min(x, 3) + Math.max(x, -2) + Math.min(y, x) + (x % 7) + ((x << 3) ^ 5) + ((x & 0xff) >>> 2);",
  "return (x > 0 && y > 0) || !(x !== 0 || y < 1) ? 1 : x < y ? 2 : 3;",
  "let n = 0; for (let i = 0; i < x; i++) { if (i % 3 === 0) continue; if (i > 40) break; n += i; } return n;",
  "let n = x; let steps = 0; while (n > 1) { n = n % 2 === 0 ? n >>> 1 : 3 * n + 1; steps++; } return steps;",
  "for (let i = 0; i < 5; i++) for (let j = i; j < 5; j++) if (i * j === x) return i + j / 8; return y;",
  "return x < 1 || x > 5 ? y : x * f(x - 1, y);",
])("compiled, `%s` gives what JavaScript does", (body) => {
  const source = `function f(x: Int, y: Real): Real { ${body} }`;
  const plain = new Function(`${transformSync(source, { loader: "ts" }).code}; return f;`)();
  const program = programOf(source);
  for (const routines of [optimize(program, ["f"]), optimize(program, ["f"], [fillIn])]) {
    const f = compiled(routines, program);
    expect(INPUTS.map(([x, y]) => f(x, y) + 0)).toEqual(INPUTS.map(([x, y]) => plain(x, y) + 0));
  }
});

test("records lie in memory, and the host can be called", () => {
  const program = programOf(
    `interface Held { turns: Int; amount: Real }
    interface Fighter { life: Int; readonly statuses: Inline<Held, 3>; next: Fighter }
    interface Host { twice(x: Real): Real }
    declare const self: Fighter;
    declare const host: Host;
    function f(x: Int): Real {
      self.next = at<Fighter>(addressOf(self) + sizeOf<Fighter>());
      self.next.life = 5;
      for (let i = 0; i < 3; i++) self.statuses[i].amount = i / 2;
      self.statuses[x].turns += 100;
      return host.twice(self.statuses[x].amount) + self.statuses[x].turns + self.next.life + self.life;
    }`,
    { self: 64 },
  );
  const f = compiled(optimize(program, ["f"]), program, { twice: (x) => 2 * x });
  expect([f(1), f(2), f(2)]).toEqual([106, 107, 207]);
});

test.each([
  ["function f(y: Real): Int {\n return y; }", "kernel.ts:2: this is a Real; use toInt()"],
  ["function f(x: Int): void { x = 1; }", "kernel.ts:1: this cannot be assigned to"],
  ["function f(): void { const text = 'a'; }", "kernel.ts:1: a StringLiteral is not in the subset"],
  ["function f(x): void {}", "kernel.ts:1: this needs a type"],
])("%j is refused at the build", (source, message) => {
  expect(() => programOf(source)).toThrow(message);
});
