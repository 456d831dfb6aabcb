import type { Archetype } from "../../engine/fight/prepared-matchup.js";
import { LIMITS } from "../../limits.js";
import { grouped, hint, quoted } from "../../text/wording.js";
import type { Reviewer } from "./rulebook.js";

/** Checks what each archetype summons, and gives the names of all that are summoned. `fighters` includes the faulty. */
export function summonedIn(
  archetypes: ReadonlyMap<string, Archetype>,
  fighters: readonly string[],
  reviewer: Reviewer,
): Set<string> {
  const summoned = new Set<string>();
  const sizes = new Map<string, number>();

  /** How many can be in at once for one fighter. `chain` leads to it from the first summoner. */
  function sizeOf(chain: readonly string[]): number {
    const name = chain[chain.length - 1];
    const reject = (message: string): void => reviewer.reject(["archetypes", name], message);
    let size = sizes.get(name);
    if (size !== undefined) return size;
    size = 0;
    for (const { archetype, most = 1 } of archetypes.get(name)?.summons ?? []) {
      summoned.add(archetype);
      if (!fighters.includes(archetype)) {
        reject(
          `it summons ${quoted(archetype)}, which is no archetype that fights; ${hint(String(archetype), fighters)}`,
        );
      } else if (!Number.isInteger(most) || most < 0) {
        reject(`it summons ${quoted(most)} of ${quoted(archetype)}, which must be a whole number`);
      } else if (chain.includes(archetype)) {
        reject(`summons go round without end: ${[...chain, archetype].join(" summons ")}`);
      } else size += most * (1 + sizeOf([...chain, archetype]));
    }
    if (size > LIMITS.summons) reject(`${grouped(size)} summons at once is over the limit of ${LIMITS.summons}`);
    sizes.set(name, size > LIMITS.summons ? 0 : size);
    return sizes.get(name) as number;
  }

  for (const name of archetypes.keys()) sizeOf([name]);
  return summoned;
}
