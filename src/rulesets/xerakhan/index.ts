import { defineCreation } from "../../engine/api/creation.js";
import { figures, moveFigures } from "./figures.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";

/** The characters of the Xerakhan forum game. docs/reference/rulesets/xerakhan.md lists our rulings. */
export default defineCreation({ archetype, rules, tables, sheet: sheetOf, figures, moveFigures });
