import { sum } from "simple-statistics";
import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { mergeTallies } from "../../src/engine/tally/tally.js";
import { FUNCTION_NAMES, LIST_FUNCTION_NAMES } from "../../src/language/check/expressions/functions.js";
import * as grammar from "../../src/language/read/grammar.js";
import { InputError } from "../../src/text/mistake.js";
import { totalOf } from "../support/fights.js";
import { blankSeats } from "../support/lessons.js";
import { generatedGame, renamed, reordered } from "./game.js";
import { matchupsOf, played, seeds } from "./play.js";

const MIRROR_FIGHTS = 300;
const FIGHTS = 30;
const REPLAYS = 3;
/** In standard errors. Among 10,000 fair games, luck passes it once in 170 runs. */
const MOST_LUCK = 5;

const byJson = (items) => items.map((item) => JSON.stringify(item)).sort();

/** Every figure of a tally, with no name but the archetypes' original ones. */
function figuresOf({ tally }, originals = new Map()) {
  const owner = ({ archetype }) => originals.get(archetype) ?? archetype;
  const side = ({ damage, events, choices, fates, ...rest }) => ({
    ...rest,
    damage: byJson(damage.map((row) => [owner(row), row.indirect, row.counts])),
    events: byJson(events.map((row) => [owner(row), row.count, row.total])),
    choices: byJson(choices.map((row) => [owner(row), row.list, row.entry, row.count])),
    fates: byJson(
      fates.map((fate) => ({
        ...fate,
        archetype: owner(fate),
        cards: fate.cards && byJson(fate.cards.map(({ card: _, ...counts }) => counts)),
        course: {
          ...fate.course,
          uptimes: byJson(fate.course.uptimes.map(({ sums }) => sums)),
          flows: byJson(fate.course.flows.map(({ sums }) => sums)),
          rates: fate.course.rates && byJson(fate.course.rates.damage.map(({ sums }) => sums)),
          timeline: fate.course.timeline.map((point) => ({ ...point, values: byJson(point.values) })),
        },
        counts: byJson(fate.counts.map(({ figure }) => figure)),
      })),
    ),
  });
  if (tally === undefined) return "a rule fails";
  const { a, b, picks, encounters, ...rest } = tally;
  const left = encounters?.map(({ reached, passed, left }) => [reached, passed, byJson(left.map(({ sum }) => sum))]);
  return { ...rest, a: side(a), b: side(b), picks: picks && [picks.withA, picks.withB, picks.against], left };
}

function expectDamageToAddUp({ a, b }) {
  const total = (side, figure) => sum(side.fates.map((fate) => fate[figure].total));
  for (const [own, other] of [
    [a, b],
    [b, a],
  ]) {
    // Damage that is nobody's doing counts for the side, but for none of its fighters.
    const ownerless = sum(own.damage.map(({ archetype, counts }) => (archetype === "" ? totalOf(counts) : 0)));
    const dealt = total(own, "damageDealt") + ownerless;
    expect(dealt + total(other, "friendlyFire")).toBe(total(other, "damageTaken"));
    expect([totalOf(own.fightDamage), sum(own.damage.map(({ counts }) => totalOf(counts)))]).toEqual([dealt, dealt]);
    for (const { course, damageDealt } of own.fates) {
      for (const { total: up } of [...course.uptimes.map(({ sums }) => sums), course.disabled ?? { total: 0 }])
        expect([up >= 0, up <= course.age.total]).toEqual([true, true]);
      if (course.rates) expect(sum(course.rates.damage.map(({ sums }) => sums.total))).toBe(damageDealt.total);
    }
    expect(total(own, "lifeTaken")).toBeLessThanOrEqual(dealt - ownerless);
  }
}

/** Fights that are replayed one by one come to the same tally as in a batch, and tell of all the damage. */
function expectReplaysToBeCounted(matchup) {
  const lines = [];
  const replays = Array.from(
    { length: REPLAYS },
    (_, i) => played(matchup, i + 1, 1, { narrate: (line) => lines.push(line) }).tally,
  );
  const { tally } = played(matchup, 1, REPLAYS);
  // A replay has no controls beside it.
  const counted = ({ maps, ...rest }) => ({ ...rest, maps: maps?.map(({ swapped, bare, ...own }) => own) });
  expect(counted(replays.reduce(mergeTallies))).toEqual(counted(tally));
  const told = lines.map((line) => Number(/ loses (\d+) life to /.exec(line)?.[1] ?? 0));
  expect(sum(told)).toBe(sum([...tally.a.fates, ...tally.b.fates].map(({ damageTaken }) => damageTaken.total)));

  // So does a line for each move.
  const story = [];
  played(matchup, 1, REPLAYS, {
    narrate: (line) => story.push(line),
    extend: (words) => story.push(story.pop() + words),
  });
  const hits = [...story.join("\n").matchAll(/ loses (\d+)|(?<=^|[:,;] |^ {2}|s: +)(\d+) damage/gm)];
  expect(sum(hits.map(([, lost, dealt]) => Number(lost ?? dealt)))).toBe(sum(told));
  expect(story.join("\n")).not.toMatch(/undefined|NaN/);
}

/** Side A's lead in each mirror match that was decided, in standard errors. */
const leads = [];
let failures = 0;

test.each(seeds())("generated game %i means what it says", async (seed) => {
  const game = generatedGame(seed);
  const matchups = await matchupsOf(game);
  const results = matchups.map((matchup) => played(matchup, 1, FIGHTS));
  if (results.some(({ failure }) => failure)) failures++;

  for (const [i, { tally }] of results.entries()) {
    if (tally === undefined) continue;
    expectDamageToAddUp(tally);
    expectReplaysToBeCounted(matchups[i]);
  }

  // On the same dice, names and the order of declarations must change nothing at all.
  const other = renamed(reordered(game, seed), seed);
  const others = (await matchupsOf(other)).map((matchup) => figuresOf(played(matchup, 1, FIGHTS), other.originals));
  expect(others).toEqual(results.map((result) => figuresOf(result)));

  const mirror = game.rules.asymmetric ? undefined : played(matchups[0], 1, MIRROR_FIGHTS).tally;
  const decided = mirror ? mirror.a.wins + mirror.b.wins : 0;
  if (decided === 0) return;
  leads.push((mirror.a.wins - mirror.b.wins) / Math.sqrt(decided));
  expect(Math.abs(leads.at(-1))).toBeLessThan(MOST_LUCK);
});

test("nearly all of them were played, and their mirror matches are even as a whole", () => {
  const count = leads.length;
  expect(failures).toBeLessThan(0.05 * seeds().length);
  expect(count).toBeGreaterThan(0.6 * seeds().length);
  // A lead has a mean of 0 and a variance of 1, and its square a variance of 2 at most.
  expect(Math.abs(sum(leads)) / Math.sqrt(count)).toBeLessThan(4);
  expect((sum(leads.map((lead) => lead ** 2)) - count) / Math.sqrt(2 * count)).toBeLessThan(4);
  if (process.env.GAMES)
    console.log({ failures, count, mean: sum(leads) / count, squares: sum(leads.map((lead) => lead ** 2)) / count });
});

test.each(seeds(0.2))("generated game %i is the same in the modules that know more of it", async (seed) => {
  for (const matchup of await matchupsOf(generatedGame(seed))) {
    const { tally } = played(matchup, 1, FIGHTS);
    if (tally === undefined) continue;
    for (const knowledge of ["numbers", "fights"]) {
      const arena = openArena(matchup).play(1, 1).know(knowledge);
      expect(JSON.stringify(arena.reuse().play(1, FIGHTS).tally())).toBe(JSON.stringify(tally));
    }
  }
});

test.each(seeds(0.2))("generated game %i is the same if every choice is tried first", async (seed) => {
  for (const matchup of await matchupsOf(generatedGame(seed), { ai: "expert" })) {
    const { tally } = played(matchup, 1, REPLAYS);
    const judge = ({ scripted, best }) => (scripted < 0 ? best : scripted);
    if (tally === undefined) continue;
    const { learning: _, ...tried } = openArena(matchup, { seats: blankSeats(), judge }).play(1, REPLAYS).tally();
    expect(tried).toEqual(tally);
  }
});

test("a wild game gives a result or a located message", async () => {
  const endings = new Set();
  for (const seed of seeds(0.5)) {
    try {
      for (const matchup of await matchupsOf(generatedGame(seed, true)))
        endings.add(played(matchup, 1, FIGHTS).failure ? "failure" : "result");
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`wild game ${seed}`, { cause: error });
      for (const { line, message } of error.mistakes) expect(line && message, `wild game ${seed}`).toBeTruthy();
      endings.add("mistake");
    }
  }
  expect([...endings].sort()).toEqual(["failure", "mistake", "result"]);
}, 1e7);

test("the games use every key and every function of the language", () => {
  const text = JSON.stringify(Array.from({ length: 100 }, (_, seed) => generatedGame(seed).rules));
  const keys = Object.values(grammar).flatMap((table) => (Array.isArray(table) ? [] : Object.keys(table)));
  expect(keys.filter((key) => !text.includes(`"${key}":`) && !text.includes(`"then":"${key}"`))).toEqual([]);
  expect([...FUNCTION_NAMES, ...LIST_FUNCTION_NAMES].filter((name) => !new RegExp(`\\b${name}\\(`).test(text))).toEqual(
    [],
  );
});
