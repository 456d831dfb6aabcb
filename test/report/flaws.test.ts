import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readJson, scenarioFile } from "../support/files.js";
import { findingOf, reportOf, STYLES } from "./support.js";

async function reportOn(scenario) {
  const file = scenarioFile({ fights: 4_000, ...scenario }, { "styles.yaml": readFileSync(STYLES, "utf8") });
  return readJson((await reportOf(file)).out, "results.json");
}

const BEATDOWN = { ruleset: "critical-beatdown", include: ["styles.yaml"] };

test("Critical Beatdown's stun chains show as first-round endings through a move that stuns, and a limit ends them", async () => {
  const slugger = {
    body: 5,
    reflex: 5,
    mental: 3,
    perks: ["strong", "quick"],
    styles: { boxing: 6 },
    signature: ["punch"],
  };
  const scenario = {
    ...BEATDOWN,
    archetypes: { slugger: { ...slugger, tactics: ["punch"] } },
    matchups: [["slugger", "slugger"]],
  };
  const chains = findingOf(await reportOn(scenario), "first-round");
  expect(chains.severity).toBe("high");
  expect(chains.cases[0].estimate.low).toBeGreaterThan(0.97);
  expect(chains.cause).toMatch(/with punch, .* uncontested.* stuns|with punch, .* stuns.* uncontested/);
  expect(chains.cause).not.toContain("attempts");
  expect(chains.cause).toContain("one side deals no damage");
  expect(findingOf(await reportOn({ ...scenario, rules: { freeAttacks: 1 } }), "first-round")).toBeUndefined();
});

test("Critical Beatdown's clinch lock shows as a stalemate through the clinch and its holds", async () => {
  const tactics = [{ use: "clinch", when: "not target.held" }, "punch"];
  const hugger = { body: 4, reflex: 3, mental: 3, styles: { boxing: 4 }, tactics };
  const lock = findingOf(await reportOn({ ...BEATDOWN, archetypes: { hugger, mauler: hugger } }), "stalemate");
  expect(lock.cases[0]).toMatchObject({ matchup: { a: "hugger", b: "mauler" } });
  expect(lock.cases[0].estimate.low).toBeGreaterThan(0.5);
  expect(lock.cause).toMatch(/hugger deals .*: clinch makes up .* holds/);
  expect(lock.advice).toContain("clinch");
});

test("posture's hopeless parrier shows as untouchable, against others and its mirror, until bracing persists", async () => {
  const fighter = { life: 40, attack: 5, moves: ["longsword"] };
  const scenario = {
    ruleset: "posture",
    moves: { longsword: { damage: "2d6 + 2", weight: 3 } },
    archetypes: {
      hopeless: { ...fighter, parry: -100, defense: ["parry"] },
      dodger: { ...fighter, defense: ["dodge"] },
    },
  };
  const report = await reportOn(scenario);
  const dominant = findingOf(report, "dominant");
  expect(dominant.cases[0]).toMatchObject({ sides: ["hopeless"], estimate: { value: 1 } });
  expect(dominant.cause).toMatch(
    /dodger deals no damage in any of these fights: .*soft.*hopeless's most frequent defense is parry/i,
  );
  expect(dominant.advice).toContain("starting with parry");
  expect(findingOf(report, "stalemate").cases).toMatchObject([{ sides: ["hopeless"], estimate: { value: 1 } }]);

  const mended = await reportOn({ ...scenario, rules: { bracingPersists: true } });
  expect(findingOf(mended, "stalemate")).toBeUndefined();
  expect(JSON.stringify(mended.findings)).not.toContain("deals no damage");
});
