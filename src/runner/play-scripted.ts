import type { Side } from "../engine/api/game.js";
import { type AnyArena, openArena } from "../engine/arena.js";
import { ScriptedDice } from "../engine/dice/scripted-dice.js";
import { countsOf } from "../engine/tally/distribution.js";
import { parseOverride } from "../scenario/compose/overrides.js";
import { openScenario, sideNamed } from "../scenario/load.js";
import { prepareMatchup } from "../scenario/packed-matchup.js";
import { faultIn } from "../scenario/plugin/plugin-fault.js";
import { sourceOf } from "../scenario/read/source.js";
import { resolveScenario } from "../scenario/resolve.js";
import { InputError } from "../text/mistake.js";
import { nodeFrom } from "../text/yaml/node.js";
import { guardedClosely } from "./guards/guard.js";

export interface ScriptedFight {
  /** A scenario file, or a scenario as plain data, in which a plug-in's path is relative to the working folder. */
  readonly scenario: string | object;
  /** The two sides: archetypes or teams. */
  readonly a: string;
  readonly b: string;
  /** The face of every die that the fight rolls, in order. Nested lists are flattened, so group them as reads best. */
  readonly dice: readonly Faces[];
  /** Stop after this round, in place of the scenario's `maxRounds`. */
  readonly rounds?: number;
  /** Each as `PATH=VALUE`, like `--set`. */
  readonly set?: readonly string[];
}

type Faces = number | readonly Faces[];

export interface ScriptedSide {
  /** Each fighter's life at the end, in listed order. */
  readonly life: readonly number[];
  /** Each fighter's state at the end. */
  readonly state: readonly Readonly<Record<string, unknown>>[];
  /** The damage of each attack that this side made, by move or ownerless source, in rising order. */
  readonly damage: Readonly<Record<string, readonly number[]>>;
  /** How often each event was counted, or for an amount its total. Events that never happened are left out. */
  readonly events: Readonly<Record<string, number>>;
}

export interface ScriptedResult {
  readonly winner: Side | "draw";
  readonly rounds: number;
  readonly a: ScriptedSide;
  readonly b: ScriptedSide;
  readonly commentary: readonly string[];
}

/** Plays one fight on scripted dice, for testing a rule. Throws if the script runs out, or has rolls left over. */
export async function playScripted({ scenario, a, b, dice, rounds, set = [] }: ScriptedFight): Promise<ScriptedResult> {
  const all = rounds === undefined ? set : [...set, `maxRounds=${rounds}`];
  const file = "scenario";
  const source =
    typeof scenario === "string"
      ? await openScenario(scenario, { set: all })
      : await sourceOf(
          file,
          [{ file, root: nodeFrom(scenario, { source: file }) }],
          all.map((text) => parseOverride(text)),
          [],
        );
  const loaded = resolveScenario({ ...source, only: [] });

  const commentary: string[] = [];
  const script = new ScriptedDice((dice as readonly unknown[]).flat(Number.POSITIVE_INFINITY) as number[]);
  const matchup = { a: sideNamed(loaded, a), b: sideNamed(loaded, b) };
  let arena: AnyArena;
  try {
    arena = guardedClosely(
      loaded.loaded.source,
      (onRead) => prepareMatchup(loaded, matchup, onRead),
      (prepared) => openArena(prepared, { dice: script, narrate: (line) => commentary.push(line) }).play(1, 1),
    );
    script.assertAllUsed();
  } catch (error) {
    if (!(error instanceof Error) || error instanceof InputError) throw error;
    const { place } = faultIn(loaded.loaded.source, error);
    error.message = `${place ? `${place}: ` : ""}${error.message}\nThe fight so far:\n${commentary.join("\n")}`;
    throw error;
  }
  const { winner, length: played } = arena.fight;
  return { winner, rounds: played, a: sideOf(arena, "a"), b: sideOf(arena, "b"), commentary };
}

function sideOf(arena: AnyArena, side: Side): ScriptedSide {
  const tally = arena.tally()[side];
  const damage = new Map<string, number[]>();
  for (const { move, counts } of tally.damage) {
    const attacks = countsOf(counts).flatMap(([value, count]) => new Array<number>(count).fill(value));
    if (attacks.length > 0)
      damage.set(
        move,
        [...(damage.get(move) ?? []), ...attacks].sort((x, y) => x - y),
      );
  }
  const events = new Map<string, number>();
  for (const { event, count, total } of tally.events)
    if (count > 0) events.set(event, (events.get(event) ?? 0) + Number(total ?? count));
  const fighters = arena.fight.sides[side].roster;
  return {
    life: fighters.map(({ life }) => life),
    state: fighters.map((fighter) => ({ ...fighter.kept() })),
    damage: Object.fromEntries(damage),
    events: Object.fromEntries(events),
  };
}
