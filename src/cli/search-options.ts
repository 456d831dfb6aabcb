import { flag, repeatable } from "./options.js";

export const VARY = {
  vary: repeatable("A value and what to try for it: PATH=1..6, PATH=10..50:5 or PATH=a,b (repeatable)"),
};

export const ALLOW_WARNINGS = {
  "allow-warnings": flag("Also try values that add a warning, such as overspent credits"),
};
