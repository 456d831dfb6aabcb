import { shown } from "../../../text/wording.js";
import type { Narrator } from "../../kernel/host.js";
import type { Origins } from "../../lower/rolled.js";
import type { Address } from "../heap.js";
import type { Lines } from "./lines.js";
import type { Names } from "./names.js";
import { Rolls, type Traced } from "./rolls.js";
import { sentences, type Voice } from "./voice.js";

/** These end the line that is open. */
const BREAKS: ReadonlySet<string> = new Set<keyof Narrator>(["encounter", "round", "instant", "rest", "ended"]);

/** Tells a line for each move, with its rolls and what came of it. Counters are told only as what a move or a roll did. */
export function storyVoice(names: Names, lines: Lines, origins: Origins): Voice {
  const { heap, game, view, text, name, moveName, status } = names;
  const rolls = new Rolls();
  /** The latest test of each roll. Of several that one condition makes of a roll, it is the one that decides. */
  let compared: { sides: readonly Traced[]; between: string }[] = [];
  let hasActed = false;

  const tellTest = (): void => {
    if (compared.length === 0) return;
    const tests = compared.map(({ sides, between }) => sides.map((side) => rolls.takeSide(side)).join(` ${between} `));
    compared = [];
    for (const clause of [...rolls.takeAll(), ...tests]) lines.addRoll(clause);
  };
  const tellRolls = (): void => {
    tellTest();
    for (const roll of rolls.takeAll()) lines.addRoll(roll);
  };
  const tell = (clause: string): void => {
    tellRolls();
    lines.add(clause);
  };
  const close = (): void => {
    tellRolls();
    lines.close();
  };
  const begin = (beginning: string, subject?: Address): void => {
    close();
    lines.open(beginning, subject);
  };
  const tellCause = (): void => {
    tellTest();
    for (const roll of rolls.takeDeciding()) lines.addRoll(roll);
  };
  const beside = (amount: number): string => {
    tellCause();
    return lines.beside(rolls.takeBeside(amount));
  };
  /** The words that name a fighter, unless the line is about it. */
  const unlessSubject = (fighter: Address, words: string): string => {
    const isUnderstood = fighter === lines.subject && !lines.hasStrayed;
    lines.hasStrayed = fighter !== lines.subject;
    return isUnderstood ? "" : words;
  };
  const its = (fighter: Address): string =>
    fighter === lines.moves.at(-1)?.maker && lines.subject && fighter !== lines.subject
      ? "own "
      : unlessSubject(fighter, `${name(fighter)}'s `);
  const is = (fighter: Address, what: string): string => unlessSubject(fighter, `${name(fighter)} is `) + what;
  const to = (fighter: Address): string => unlessSubject(fighter, ` to ${name(fighter)}`);
  const isUpkeep = (): boolean => lines.moves.length === 0 && !lines.hasRoll && rolls.isEmpty;
  const isForDiscards = (pile: Address): boolean =>
    pile !== 0 && game.piles.some(({ refill }) => refill === heap.read("Pile", "number", pile));
  const beginMove = (maker: Address, move: Address, subject: Address): void => {
    lines.moves.push({ maker, name: moveName(move) });
    lines.subject = subject;
    hasActed = true;
  };

  const voice: Omit<Voice, "events"> = {
    tell,
    begin,
    // Between moves they begin a line, which the rolls that follow go on with.
    say: (words) => (isUpkeep() ? begin(words) : tell(words.trim())),
    roll: (roll, result, kind) => rolls.add(roll, result, kind),
    prepare(event) {
      if (!BREAKS.has(event)) return;
      close();
      lines.onTurn = 0;
    },
  };
  const usual = sentences(names, voice);
  const events: Voice["events"] = {
    initiative(fighter, result) {
      compared = [];
      // An order that no roll decides is plain from the moves.
      if (rolls.takeAll().length > 0) lines.addItem("Initiative", `${name(fighter)} ${shown(result)}`);
    },
    isReadyAt: () => void rolls.takeAll(),
    beginsTurn(fighter) {
      close();
      [lines.onTurn, hasActed] = [fighter, false];
    },
    uses(fighter, move, target) {
      usual.uses?.(fighter, move, target);
      beginMove(fighter, move, target || fighter);
    },
    usesAt(fighter, move, square) {
      usual.usesAt?.(fighter, move, square);
      beginMove(fighter, move, 0);
    },
    endsMove() {
      close();
      lines.moves.pop();
    },
    reaches: (target) => begin(`  on ${name(target)}`, target),
    walks(fighter, square) {
      usual.walks?.(fighter, square);
      hasActed = true;
    },
    passes(fighter) {
      if (!hasActed) usual.passes?.(fighter);
    },
    hasNoMove(fighter) {
      if (!hasActed) usual.hasNoMove?.(fighter);
    },
    misses(_, target) {
      tellRolls();
      lines.addOutcome(unlessSubject(target, `misses ${name(target)}`) || "miss");
    },
    movesCard(card, from, into) {
      // To discard is the routine of a turn, unless a move does it.
      if (lines.moves.length === 0 && isForDiscards(into)) return;
      tellRolls();
      lines.addItem(names.route(from, into), moveName(card));
    },
    takesPlace: (fighter, other) => tell(`${name(fighter)} takes the place of ${name(other)}`),

    losesLife(fighter, damage, source) {
      const [how, life] = [beside(damage), view.fighterAt(fighter).life - damage];
      // With none left, it is about to be told that the fighter is out.
      const left = life > 0 ? `, ${life} left` : "";
      if (text(source) === lines.moves.at(-1)?.name) lines.addOutcome(`${damage} damage${how}${to(fighter)}${left}`);
      else {
        lines.add(`${name(fighter)} loses ${damage}${how} to ${text(source)}${left}`);
        lines.hasStrayed = fighter !== lines.subject;
      }
    },
    losesNoLife: (fighter) => lines.addOutcome(`no damage${beside(0)}${to(fighter)}`),
    regainsLife(fighter, gained) {
      const [how, life] = [beside(gained), view.fighterAt(fighter).life + gained];
      lines.add(`${unlessSubject(fighter, `${name(fighter)} `)}regains ${gained}${how}, now ${life}`);
    },
    isOut: (fighter) => tell(is(fighter, "out")),
    isGone(fighter) {
      if (rolls.isEmpty && [`${name(fighter)} is out`, fighter === lines.subject && "out"].includes(lines.last))
        lines.goOn(" for good");
      else tell(is(fighter, "out for good"));
    },
    isBack(fighter) {
      tellCause();
      lines.add(is(fighter, "back in"));
    },
    summons: (fighter, summon) => tell(`${unlessSubject(fighter, `${name(fighter)} `)}summons ${name(summon)}`),

    gets(fighter, place, turns, stacks, amount, left) {
      const size = `${stacks > 1 ? ` x${stacks}` : ""}${amount > 0 ? ` of ${amount}` : ""}`;
      const what = [status(place) + size, ...names.lasting(turns, left)].join(" ");
      if (game.statuses[place].tellsItself) return;
      tellRolls();
      if (lines.isNews(`${fighter} ${what}`)) lines.add(unlessSubject(fighter, `${name(fighter)} has `) + what);
    },
    ends(fighter, place) {
      usual.ends?.(fighter, place);
      lines.allowAgain();
    },
    absorbs: (fighter, place, taken) => tell(`${its(fighter)}${status(place)} takes ${taken}`),
    changes(fighter, resource, before, after) {
      const change = names.change(resource, before, after);
      const isCost = lines.isFresh && rolls.isEmpty && after < before && game.resources[resource].cost;
      if (change && !isCost && !isUpkeep()) tell(its(fighter) + change.join(" "));
    },
    edits(fighter, place) {
      if (!isUpkeep()) usual.edits?.(fighter, place);
    },

    falls: (origin, value) => rolls.identify(origins.at(origin), value),
    keeps: (origin, pool) =>
      rolls.identify(
        origins.at(origin),
        view.numbersIn(pool).reduce((sum, face) => sum + face, 0),
      ),
    addsUp(origin, value) {
      tellTest();
      rolls.addUp([origins.at(origin), value]);
    },
    compares(origin, value, otherOrigin, other, tie) {
      const sides: Traced[] = [
        [origins.at(origin), value],
        [origins.at(otherOrigin), other],
      ];
      compared = compared.filter((earlier) => rolls.areApart(earlier.sides, sides));
      compared.push({ sides, between: (value === other && text(tie)) || "vs" });
    },
    decides() {
      tellTest();
      for (const chance of rolls.takeChances()) lines.addRoll(chance.text);
      rolls.decide();
    },
    names(label, type, value, origin) {
      if (origin < 0) return;
      const isFlag = text(type) === "flag";
      const named = isFlag ? text(label) : `${text(label)} ${names.value(type, value)}`;
      // A chance, or a further test of a roll that has been told, is told by its name, and only if it holds.
      if (rolls.isEmpty) compared = [];
      const isLucky = rolls.takeChances().some(({ holds }) => holds);
      tellTest();
      if (isFlag ? value : isLucky) lines.addRoll(named);
      rolls.name(origins.at(origin), text(type) === "number" ? named : undefined);
    },
    cameTo(_label, _type, _value, forWhom) {
      const own = forWhom ? rolls.takeUnnamed() : [];
      if (own.length === 0) return;
      tellRolls();
      lines.addRoll(`${own.join(", ")} for ${name(forWhom)}`);
    },
  };
  return { ...voice, events };
}
