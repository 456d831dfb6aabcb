import { expect, test } from "vitest";
import { findingChanges } from "../../src/findings/changes.js";

const at = (value, reach = 0.01) => ({ value, low: value - reach, high: value + reach });
const one = (sides, value, more = {}) => ({
  sides,
  text: sides.join(" "),
  ...(value && { estimate: at(value) }),
  ...more,
});
const finding = (kind, cases, count = cases.length) => ({
  kind,
  severity: "high",
  summary: "",
  advice: "",
  count,
  cases,
});
const changes = (before, after) =>
  findingChanges([before].flat(), [after].flat()).map(({ change, text }) => `${change} ${text}`);

test("a case is gained, worsened or lost, and one that moved within its interval or got better is none of these", () => {
  const before = ["b", "c", "d", "e"].map((name) => one(["a", name], 0.8));
  const after = [one(["a", "b"], 0.9), one(["a", "c"], 0.815), one(["a", "d"], 0.72), one(["e", "a"], 0.8)];
  expect(changes(finding("lopsided", before), finding("lopsided", after))).toEqual([
    "worsened a b",
    "gained e a",
    "lost a e",
  ]);
  expect(changes([], finding("too-few-fights", before))).toEqual([]);
});

test("lower is worse for a side that is too weak, and for a goal that is under its band", () => {
  const weak = (score) => finding("dominated", [one(["a"], score)]);
  expect([changes(weak(0.3), weak(0.2)), changes(weak(0.2), weak(0.3))]).toEqual([["worsened a"], []]);
  const goal = (score, way) => finding("goal-missed", [one(["a"], score, { about: [way], tooLow: way === "low" })]);
  expect([changes(goal(0.3, "low"), goal(0.2, "low")), changes(goal(0.2, "low"), goal(0.3, "low"))]).toEqual([
    ["worsened a"],
    [],
  ]);
  expect(changes(goal(0.3, "low"), goal(0.7, "high"))).toEqual(["gained a", "lost a"]);
});

test("one more unused move is worse, one fewer is not, and results that do not name them are not taken to differ", () => {
  const unused = (about) => finding("unused-move", [one(["a"], undefined, { about })]);
  expect(changes(unused(["jab"]), unused(["jab", "hook"]))).toEqual(["worsened a"]);
  expect(changes(unused(["jab", "hook"]), unused(["jab"]))).toEqual([]);
  expect(changes(unused(undefined), unused(["jab"]))).toEqual([]);
});

test("a case that may only have been too mild to be listed is neither gained nor lost", () => {
  const before = finding("dominant", [one(["a"], 0.9), one(["b"], 0.8)], 5);
  const after = finding("dominant", [one(["c"], 0.95), one(["d"], 0.8)], 5);
  expect(changes(before, after)).toEqual(["gained c", "lost a"]);
});
