import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { FightInPlay } from "../fight/fight.js";
import type { FighterInPlay } from "../fight/fighter.js";
import type { Archetype } from "../fight/prepared-matchup.js";
import { Candidates } from "./candidates.js";
import type { AimedMove, Chooser, Option } from "./chooser.js";
import type { DecisionList } from "./decision-list.js";
import { type Judge, KIND, type Kind, Menu } from "./menu.js";
import type { Script } from "./script.js";

const MISTAKE_DIE = 1_000_000;

const AT_RANDOM: Judge = { pick: (menu, _fighter, { dice }) => dice.die(menu.count) - 1 };
const AS_SCRIPTED: Judge = { pick: (menu) => menu.scripted };

/** The chooser of an archetype at its level. `expert` is whoever has learned for its side. */
export function chooserOf<M extends AimedMove>(
  { ai, mistakes = 0 }: Archetype,
  script: Script<M>,
  expert?: Judge,
): Chooser<M> {
  if (ai === "random") return new Player(script, AT_RANDOM, 0);
  const judge = ai === "expert" ? expert : undefined;
  return judge === undefined && mistakes === 0 ? script : new Player(script, judge ?? AS_SCRIPTED, mistakes);
}

/** Lays out the legal choices, and has a judge pick one. A pick that is not the script's is counted as the default's. */
class Player<M extends AimedMove> implements Chooser<M> {
  readonly moveOptions: number;
  private readonly menu = new Menu();
  private readonly candidates = new Candidates();
  private readonly mistakenFaces: number;

  constructor(
    private readonly script: Script<M>,
    private readonly judge: Judge,
    mistakes: number,
  ) {
    this.moveOptions = script.moveOptions;
    this.mistakenFaces = Math.round(mistakes * MISTAKE_DIE) | 0;
  }

  move(fighter: Fighter, target: Fighter, fight: Fight): Option<M> | undefined {
    return this.fromList(KIND.move, this.script.moves, fighter, target, fight);
  }

  defense(defender: Fighter, attacker: Fighter, fight: Fight): Option<string> | undefined {
    return this.fromList(KIND.defense, this.script.defenses, defender, attacker, fight);
  }

  target(fighter: Fighter, aim: Aim<Game>, fight: Fight): Fighter | undefined {
    const { menu } = this;
    const scripted = this.script.target(fighter, aim, fight);
    if (scripted === undefined || aim.each === true) return scripted;
    const { list, count } = this.candidates.aim(aim).gather(fighter, fight);
    menu.open(KIND.target, 1);
    for (let i = 0; i < count; i++) menu.add(0, list[i] as FighterInPlay, list[i] === scripted);
    return menu.others[this.pick(fighter, fight)] as FighterInPlay;
  }

  action(fighter: Fighter, fight: Fight): Option<M> | undefined {
    const { menu } = this;
    const { moves } = this.script;
    const { defaults } = moves;
    const scripted = this.script.action(fighter, fight);
    menu.open(KIND.move, defaults.length);
    for (let i = 0; i < defaults.length; i++) {
      const { choice } = defaults[i];
      const scriptedTarget = choice === scripted?.choice ? scripted.target : undefined;
      if (!moves.isReady(choice, fighter, fight)) continue;
      const { list, count } = this.candidates.aim(choice.legalAim).gather(fighter, fight);
      for (let j = 0; j < count; j++) {
        const target = choice.aim.each === true ? (scriptedTarget ?? list[j]) : list[j];
        menu.add(i, target as FighterInPlay, target === scriptedTarget);
        if (choice.aim.each === true) break;
      }
    }
    if (menu.count === 0) return scripted;
    const picked = this.pick(fighter, fight);
    if (picked === menu.scripted && scripted !== undefined) return scripted;
    const option = defaults[menu.choices[picked]];
    option.target = menu.others[picked] as FighterInPlay;
    return option;
  }

  private fromList<Choice>(
    kind: Kind,
    list: DecisionList<Choice>,
    fighter: Fighter,
    other: Fighter,
    fight: Fight,
  ): Option<Choice> | undefined {
    const { menu } = this;
    const { defaults } = list;
    const scripted = list.pick(fighter, other, fight);
    if (scripted === undefined) return undefined;
    menu.open(kind, defaults.length);
    for (let i = 0; i < defaults.length; i++) {
      const isScripted = defaults[i].choice === scripted.choice;
      if (isScripted || list.isLegal(defaults[i], fighter, other, fight))
        menu.add(i, other as FighterInPlay, isScripted);
    }
    const picked = this.pick(fighter, fight);
    return picked === menu.scripted ? scripted : defaults[menu.choices[picked]];
  }

  private pick(fighter: Fighter, fight: Fight): number {
    const { menu, mistakenFaces } = this;
    if (menu.count < 2) return 0;
    const isMistake = mistakenFaces > 0 && fight.dice.die(MISTAKE_DIE) <= mistakenFaces;
    return (isMistake ? AT_RANDOM : this.judge).pick(menu, fighter as FighterInPlay, fight as FightInPlay);
  }
}
