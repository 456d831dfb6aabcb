import { defineCreation } from "../../engine/api/creation.js";
import { basicFigures, figures, moveFigures } from "./figures.js";
import { archetype, rules, tables } from "./schema.js";
import { sheetOf } from "./sheet.js";

/** The characters of Weapons of the Gods. docs/reference/rulesets/weapons-of-the-gods.md lists our rulings. */
export default defineCreation({ archetype, rules, tables, sheet: sheetOf, figures, moveFigures, basicFigures });
