import { realpathSync } from "node:fs";
import { createJiti } from "jiti";
import type { Ruleset } from "../../engine/api/definition.js";
import { onKernel } from "../../fight/plugin/arena.js";
import * as rulesetEntry from "../../ruleset.js";
import { checkedRuleset } from "./check-ruleset.js";
import { sourceTextOf } from "./plugin-files.js";

/**
 * Runs a user's ruleset file, which may be TypeScript and need not have this package installed beside it.
 * `asked` fills with the name of every import.
 */
export async function loadPlugin(path: string, asked: Set<string>): Promise<Ruleset> {
  const filename = realpathSync(path);
  const jiti = createJiti(filename, {
    // With the interop proxy, every use of an import in a hot loop is many times slower.
    interopDefault: false,
    moduleCache: false,
    virtualModules: new Proxy(
      { "fairfight/ruleset": rulesetEntry },
      {
        has(modules, name) {
          asked.add(String(name));
          return name in modules;
        },
      },
    ),
  });
  // Left to Node, an ES module would be cached for good, and would import whichever fairfight is installed beside it.
  const exported = await jiti.evalModule(sourceTextOf(filename), { filename, async: true, forceTranspile: true });
  const module = Object(exported) as { default?: unknown; apiVersion?: unknown };
  // CommonJS assigns the ruleset to module.exports itself.
  return onKernel(checkedRuleset(module.default ?? (module.apiVersion === undefined ? undefined : module)));
}
