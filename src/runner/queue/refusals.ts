import { basename } from "node:path";
import type { RulesetSource } from "../../scenario/plugin/load-ruleset.js";
import { VERSION } from "../../version.js";
import { type Member, queueFor } from "./protocol.js";

/** For each worker that cannot play the ruleset, a sentence that says which and why. */
export function refusalsOf(members: readonly Member[], { name, plugin }: RulesetSource): string[] {
  const queue = queueFor(plugin);
  const file = basename(name);
  return members
    .flatMap(({ version, queues, worker }) => {
      if (worker === undefined || queues.includes(queue)) return [];
      const why =
        version !== VERSION
          ? `it runs fairfight ${version}, and this is ${VERSION}`
          : worker.plugins.includes(file)
            ? `its plug-in ${file}, or a file that it imports, differs from yours; restart it with the same files`
            : `it lacks the plug-in ${file}; restart it with --ruleset and a copy of that file`;
      return [`worker ${worker.name} refuses the jobs: ${why}`];
    })
    .sort();
}
