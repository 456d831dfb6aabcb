import { expect, test } from "vitest";
import { takeDoubts } from "../../src/engine/api/doubts.js";
import { openArena, PULSE } from "../../src/engine/arena.js";
import { GuardedMatchup } from "../../src/runner/guards/guarded-matchup.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { matchup, strike } from "../engine/support.js";

const FIGHTS = 300;

function guarded(prepared) {
  takeDoubts();
  const player = new GuardedMatchup(
    () => prepared,
    (each) => openArena(each),
  );
  return { ...player.play({ first: 1, count: FIGHTS }, new Int32Array(PULSE.length)), doubts: takeDoubts() };
}

const unguarded = (prepared) => ({ tally: openArena(prepared).play(1, FIGHTS).tally(), doubts: [] });

test.for(["custom/d20", "custom/risk"])("the guards find nothing in %s, and change no count", async (name) => {
  const scenario = await loadScenario(`scenarios/${name}.yaml`);
  const prepared = prepareMatchup(scenario, scenario.matchups.at(-1));
  expect(guarded(prepared)).toEqual(unguarded(prepared));
});

class Odds {
  known = new Map();
}

test.for([
  ["sheet.odds", ({ sheet }) => (sheet.odds ??= new Odds())],
  ["move.against(target)", ({ moves, enemies }, { dice }) => moves[0].against(enemies[0]).known.set(dice.die(6), 1)],
])("the guards name a cache in %s, and change no count", ([cache, fill]) => {
  const turn = (fighter, fight) => fill(fighter, fight) && strike(fighter, fight);
  const prepared = matchup([{ damage: 2, odds: undefined }], [{ odds: undefined }], {
    maxRounds: 9,
    prepare: () => new Odds(),
    turn,
  });
  expect(guarded(prepared)).toEqual({
    tally: unguarded(prepared).tally,
    doubts: [expect.stringContaining(`fills ${cache} in a fight`)],
  });
});

/** A draft of two out of four, against a gauntlet. The pairings of a draft are made as its fighters first meet. */
function draftInGauntlet(parts) {
  const heroes = [1, 2, 3, 4].map((damage) => ({ damage, life: 20 }));
  const { a, b, ...rest } = matchup(heroes, [{ damage: 3 }, { damage: 4 }], { maxRounds: 20, ...parts });
  return {
    ...rest,
    a: { name: "a", members: [], slots: [{ count: 2, loadouts: [], from: a.members.map((hero) => [hero]) }] },
    b: { name: "b", members: [], encounters: b.members.map((foe) => ({ name: foe.name, members: [foe] })) },
  };
}

test("the guards find nothing in a draft, a gauntlet or harm from several sources", () => {
  const turn = (fighter, fight) => {
    if (fight.dice.die(4) === 1) fight.harm(`hex ${fight.dice.die(9)}`, fight.target(fighter), 1, fighter);
    else strike(fighter, fight);
  };
  const prepared = draftInGauntlet({ turn, prepare: () => ({ edge: 0 }) });
  expect(guarded(prepared)).toEqual(unguarded(prepared));
});

test("a pairing that is made late, and then changed, is an error", () => {
  const turn = (fighter, fight) => {
    if (fighter.moves[0].against(fight.target(fighter)).isSpent !== true) strike(fighter, fight);
  };
  const parts = { turn, prepare: () => ({ isSpent: false }) };
  const fightEnd = ({ dice, fighters, encounter, winner }) => {
    const isLast = encounter === 2 || winner !== "a";
    if (isLast && dice.die(50) === 1) fighters[0].moves[0].against(fighters[2]).isSpent = true;
  };
  expect(() => guarded(draftInGauntlet({ ...parts, fightEnd }))).toThrow("it changes move.against(target).isSpent");
});
