import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fairfight, start } from "../support/cli.js";
import { folderWith, ROOT } from "../support/files.js";

/** Takes time in a plug-in, and leaves the cores to other tests meanwhile. */
export const NAP = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);";

/** The least ruleset. `top` is line 2 of the file, `members` line 6 and `turn` line 8. */
export function game({ top = "", members = "", turn = "", damage = "fight.dice.die(fighter.sheet.die)" } = {}) {
  return `import { defineRuleset, life, whole, z } from "fairfight/ruleset";
${top}
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), die: whole(1, 20).default(6) }),
  ${members}
  turn(fighter, fight) {
    ${turn}
    const target = fight.target(fighter);
    fight.deal(fight.chooseMove(fighter, target) ?? fighter.moves[0], target, ${damage});
  },
});
`;
}

export function duel(ruleset = "./game.ts") {
  return `ruleset: ${ruleset}
fights: 3000
archetypes:
  ann: { life: 20 }
  bob: { life: 18, die: 8 }
`;
}

/** Runs a command in a fresh folder that holds `duel.yaml` and `files`. */
export async function inFolder(files, args = ["run", "duel.yaml", "--workers", "1", "--quiet"]) {
  const folder = folderWith({ "duel.yaml": duel(), ...files });
  const result = await fairfight(args, { cwd: folder });
  return { ...result, folder, hasWritten: existsSync(join(folder, "reports")) };
}

/** What a strict tsc says of these files, in a folder that has fairfight installed. */
export async function typeErrorsIn(cwd, files) {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2023", skipLibCheck: true };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = await start(process.execPath, [tsc], { cwd }).done;
  return status === 0 ? "" : `status ${status}\n${stdout}${stderr}`;
}
