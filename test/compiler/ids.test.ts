import { expect, test } from "vitest";
import { freshId } from "../../src/compiler/build.js";
import { NO_LABEL } from "../../src/compiler/form.js";
import { kernel } from "../../src/fight/lower/lifted.js";

test("no variable or label of the built kernel can share its id with one that is made later", () => {
  const ids = [];
  JSON.stringify([...kernel().routines.values(), ...kernel().methods.values()], (key, value) => {
    if (value !== undefined && (key === "id" || (key === "label" && value !== NO_LABEL))) ids.push(value);
    return value;
  });
  expect(ids.length).toBeGreaterThan(0);
  expect(Math.max(...new Set(ids))).toBeLessThan(NO_LABEL);
  expect(freshId()).toBeGreaterThan(NO_LABEL);
});
