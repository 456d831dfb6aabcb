import type { Ruleset } from "../../../engine/api/definition.js";
import { isName, OURS } from "../../../language/read/declarations.js";
import { ourArchetypeKeys } from "../../../scenario/format.js";
import { loosely } from "../../../scenario/validate/scalars.js";

const TAKEN = [...OURS, ...ourArchetypeKeys({} as Ruleset), "name", "life", "notes", "note"];

/** Gives each header a name that a formula can use and that nothing else has: `Sp. Atk` is `spAtk`. */
export class StatNames {
  private readonly taken = new Set(TAKEN.map(loosely));

  /** A path is named by its last field if that is a name of several words, as `attack_bonus` is. */
  nameFor(header: string, isPath = false): string {
    const path = header.replace(/(?<=\..*)\[0\]$/, "").replace(/\.value$/, "");
    const last = path.split(".").at(-1) ?? "";
    const words = (isPath && /_|[a-z][A-Z]/.test(last) ? last : path).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const joined = words
      .map((word) => (word === word.toUpperCase() ? word.toLowerCase() : word))
      .map((word, i) => (i === 0 ? word[0].toLowerCase() : word[0].toUpperCase()) + word.slice(1))
      .join("");
    const base = isName(joined) && !/^(?:cooldown|uses)\d$/i.test(joined) ? joined : `stat${joined}`;
    let name = base;
    for (let i = 1; this.taken.has(loosely(name)); i++) name = `${base}Stat${i > 1 ? i : ""}`;
    this.taken.add(loosely(name));
    return name;
  }
}
