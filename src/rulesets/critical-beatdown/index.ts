import { defineCreation } from "../../engine/api/creation.js";
import { rollCharacter } from "./creation.js";
import { figures, moveFigures } from "./figures.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";

/** The characters of Critical Beatdown, by Invisible Ink Graphics. docs/reference/rulesets/critical-beatdown.md lists our rulings. */
export default defineCreation({ archetype, rules, tables, sheet: sheetOf, figures, moveFigures, build: rollCharacter });
