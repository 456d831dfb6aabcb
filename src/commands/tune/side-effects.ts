import { type FindingChange, findingChanges } from "../../findings/changes.js";
import type { Finding } from "../../results/finding.js";
import { setupOf } from "../../results/results.js";
import { matchupPacker } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import type { Space } from "../../variants/space.js";
import type { Variants } from "../../variants/variants.js";
import { Digest } from "../run/digest.js";
import { batchesOf } from "../run/run.js";

/** How the findings of a run with the patch differ from those of one without. The goals are told apart. */
export async function sideEffectsOf(
  space: Space,
  set: readonly string[],
  variants: Variants,
): Promise<FindingChange[]> {
  if (set.length === 0) return [];
  const before = await findingsOfRun(space.base, [], variants);
  const after = await findingsOfRun(space.variant(set) as Scenario, set, variants);
  return findingChanges(before, after).filter(({ kind }) => kind !== "goal-missed");
}

async function findingsOfRun(
  scenario: Scenario,
  set: readonly string[],
  variants: Variants,
): Promise<readonly Finding[]> {
  const pack = matchupPacker(scenario);
  const batches = batchesOf(scenario).map((batch) => ({ ...batch, packed: pack(batch.matchup) }));
  const digest = new Digest(setupOf(scenario));
  for await (const { batch, tally } of variants.playInFull(set, batches)) digest.add({ ...batch, tally });
  return digest.results().findings;
}
