import type { Aim, Ruleset } from "../../engine/api/definition.js";
import type { Archetype, PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { onceEach } from "../../once-each.js";
import { KernelArena, type KernelOptions } from "../host/arena.js";
import { readingsOf } from "../host/view.js";
import { learningIn } from "../learned/practice.js";
import type { MoveSheet, Sheet } from "../sheet.js";
import { ANY_ENEMY, shapeOfAim } from "./aims.js";
import { PluginFight } from "./fight.js";
import { gameOfPlugin, type PluginGame } from "./game.js";

/** The plug-in, with all that the kernel needs to play it. */
export function onKernel(ruleset: Ruleset): Ruleset {
  const game = gameOfPlugin(ruleset);
  const openArena = (matchup: PreparedMatchup, options?: KernelOptions) => new PluginArena(game, matchup, options);
  return {
    ...ruleset,
    compiled: {
      words: game.words,
      charts: new Map(),
      readings: readingsOf(game),
      openArena,
      ...learningIn(game, openArena),
    },
  };
}

function plainMove(name: string, aim: Aim): MoveSheet {
  return { name, innate: false, basic: 0, cooldown: 0, uses: 0, aim: shapeOfAim(aim, `of ${name}`), sharedAim: aim };
}

class PluginArena extends KernelArena {
  declare protected readonly view: PluginFight;

  constructor(
    private readonly game: PluginGame,
    matchup: PreparedMatchup,
    options: KernelOptions = {},
  ) {
    const { ruleset } = matchup;
    const aimsOf = onceEach(({ moves }: Archetype) =>
      moves.map((move) => (ruleset.aim ? ruleset.aim(move) : ANY_ENEMY)),
    );
    const sheetOf = (archetype: Archetype): Sheet => ({
      ...{ name: "", life: archetype.life, rules: { name: "" }, resources: [], summons: [] },
      moves: aimsOf(archetype).map((aim, slot) => plainMove(archetype.moves[slot].name, aim)),
      noMove: plainMove("", ANY_ENEMY),
    });
    super(game, matchup, options, {
      sheetOf,
      viewOf: (machine, inMemory) =>
        new PluginFight(machine, inMemory, matchup, options.narrate, ({ prepared }) => aimsOf(prepared)),
    });
    matchup.watcher?.fight(this.view);
  }

  override play(first: number, count: number): this {
    this.game.calls.turnTo(this.view);
    this.view.pulse = this.pulse;
    return super.play(first, count);
  }
}
