import type { ArenaOptions } from "../../engine/arena.js";
import { drafted, gainOfLife, lossOfLife } from "../../engine/fight/commentary.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { timeText } from "../../text/times.js";
import { counted, shown } from "../../text/wording.js";
import { LASTING, SECOND } from "../codes.js";
import type { Narrator } from "../kernel/host.js";
import type { Address } from "./heap.js";
import type { InNumbers, Machine } from "./machine.js";
import type { MatchupInMemory } from "./matchup.js";
import { nameOfSquare, sceneOf } from "./scene.js";
import type { FightView } from "./view.js";

/** A line tells no more rolls than this, however many led to it. */
const MOST_ROLLS = 1_000;

/** What is told even of a game that has its own lines. */
const ALWAYS_TOLD: ReadonlySet<string> = new Set<keyof Narrator>([
  ...(["mustered", "encounter", "round", "instant", "rest", "says", "endsLine"] as const),
  ...(["losesLife", "regainsLife", "isOut", "isGone", "isBack", "summons", "takesPlace"] as const),
  ...(["takesSquares", "walks", "stops", "isMoved", "ended"] as const),
  ...(["isImmune", "gets", "absorbs", "ends", "losesTurn"] as const),
]);

const time = (milliseconds: number): string => timeText(milliseconds / SECOND);

/** Puts what happens in a fight into words. It says nothing of a forecast or a trial, in which nothing is counted. */
export function narratorOf(
  machine: Machine,
  { texts, phrases }: MatchupInMemory,
  view: FightView,
  matchup: PreparedMatchup,
  { narrate: write = () => {}, show }: ArenaOptions,
): InNumbers<Narrator> {
  const { heap, program } = machine;
  const { words, statuses, resources, lists, piles, reactions, tellsItself } = program.game;
  const { clock } = program.game.turns;
  /** Those since the last line. */
  const rolls: string[] = [];
  let said = "";
  let isOnBoard = false;
  /** On a clock, an instant is told with its first line. */
  let instant = 0;
  let toldInstant: number | undefined;
  const narrate = (line: string): void => {
    if (clock && toldInstant !== instant) write(`At ${time(instant)}`);
    toldInstant = instant;
    write(line);
  };
  /** Cards that go the same way one after another share a line. */
  const moved = { route: "", cards: [] as string[] };
  const tellCards = (): void => {
    if (moved.cards.length > 0) narrate(`${moved.route}: ${moved.cards.splice(0).join(", ")}`);
  };
  const text = (number: number): string => texts.at(number).text;
  const name = (fighter: Address): string => view.fighterAt(fighter).name;
  const moveName = (move: Address): string => text(heap.read("Move", "name", move));
  const status = (place: number): string => statuses[place].name;
  const faces = (pool: Address): string => view.numbersIn(pool).join(" ") || "no dice";
  const VALUES: Record<string, (value: number) => string> = {
    number: shown,
    flag: (value) => shown(value !== 0),
    word: (value) => words.spellings[value],
    fighter: (value) => (value === 0 ? "none" : name(value)),
    square: (value) => nameOfSquare(machine, value),
    pool: faces,
    text: (value) => text(value),
    dice: (value) => phrases.written(value),
  };
  const squareOf = (fighter: Address): string => VALUES.square(heap.read("Fighter", "square", fighter));
  const pileName = (pile: Address): string => piles[heap.read("Pile", "number", pile)].name;
  const holder = (pile: Address): string => name(heap.read("Pile", "holder", pile));
  const tell = (line: string): void => narrate(rolls.length > 0 ? `${line} (${rolls.splice(0).join("; ")})` : line);
  const tellOf = (place: number, line: string): void => {
    if (!statuses[place].tellsItself) tell(line);
  };
  const note = (roll: string, result: string | number): void => {
    if (!tellsItself && roll !== String(result) && rolls.length <= MOST_ROLLS)
      rolls.push(rolls.length < MOST_ROLLS ? `${roll}: ${result}` : "...");
  };

  const narrator: InNumbers<Narrator> = {
    mustered() {
      isOnBoard = false;
      [instant, toldInstant] = [0, undefined];
      view.list(true);
      for (const letter of ["a", "b"] as const)
        if (matchup[letter].slots) write(drafted({ letter, roster: view.sides[letter].roster }));
    },
    encounter(number) {
      [instant, toldInstant] = [0, undefined];
      write(`Encounter ${number}: ${(matchup.a.encounters ?? matchup.b.encounters)?.[number - 1].name}`);
    },
    round: (round) => narrate(`Round ${round}`),
    instant(now) {
      instant = now;
    },
    ended() {},
    rest: () => narrate("Rest"),
    initiative: (fighter, result) => tell(`${name(fighter)}'s initiative is ${shown(result)}`),
    chooses: (fighter, move) => tell(`${name(fighter)} chooses ${moveName(move)}`),
    losesTurn: (fighter, place) => tellOf(place, `${name(fighter)} loses its turn to ${status(place)}`),
    hasNoMove: (fighter) => tell(`${name(fighter)} has no move to make`),
    uses: (fighter, move, target) =>
      tell(`${name(fighter)} uses ${moveName(move)}${target ? ` on ${name(target)}` : ""}`),
    casts: (fighter, move, target, cast) =>
      tell(`${name(fighter)} begins ${moveName(move)}${target ? ` on ${name(target)}` : ""}, to land in ${time(cast)}`),
    losesCast: (fighter, move) => tell(`${name(fighter)}'s ${moveName(move)} is lost`),
    isReadyAt(fighter, due) {
      if (due > instant || rolls.length > 0) tell(`${name(fighter)} will be ready at ${time(due)}`);
    },
    isDelayed: (fighter, by) =>
      tell(`${name(fighter)} is ${by < 0 ? "brought on" : "put off"} by ${time(Math.abs(by))}`),
    reaches: (target) => tell(`  on ${name(target)}`),
    misses: (fighter, target) => tell(`${name(fighter)} misses ${name(target)}`),
    reacts: (fighter, reaction) => tell(`${name(fighter)} reacts with ${reactions[reaction].name}`),
    passes: (fighter) => tell(`${name(fighter)} passes`),
    movesCard(card, from, into) {
      const whose = (pile: Address): string => `${holder(pile)}'s ${pileName(pile)}`;
      const isOwn = from && into && holder(from) === holder(into);
      const route = `${from ? whose(from) : "new"} -> ${into ? (isOwn ? pileName(into) : whose(into)) : "out of play"}`;
      if (moved.route !== route) tellCards();
      moved.route = route;
      moved.cards.push(moveName(card));
    },
    putsAway: (card, into) => tell(`  ${moveName(card)} goes ${into ? `to ${pileName(into)}` : "out of play"}`),
    refills: (pile, source) => tell(`${holder(pile)} shuffles ${pileName(source)} into ${pileName(pile)}`),
    offers(spread) {
      const cardAt = (i: number): string =>
        moveName(heap.read("Spreading", "card", heap.within("Spread", "each", spread, i)));
      const cards = Array.from({ length: heap.read("Spread", "size", spread) }, (_, i) => cardAt(i));
      tell(`${holder(heap.read("Spread", "from", spread))} is offered ${cards.join(", ")}`);
    },
    takesPlace: (fighter, other) => narrate(`${name(fighter)} takes the place of ${name(other)}`),
    takesSquares() {
      isOnBoard = true;
    },
    usesAt: (fighter, move, square) => tell(`${name(fighter)} uses ${moveName(move)} at ${VALUES.square(square)}`),
    walks: (fighter, to) => tell(`${name(fighter)} walks from ${squareOf(fighter)} to ${VALUES.square(to)}`),
    stops: (fighter) => tell(`${name(fighter)} stops at ${squareOf(fighter)}`),
    isMoved: (fighter) => tell(`${name(fighter)} is moved to ${squareOf(fighter)}`),
    endsTurn: (fighter) => tell(`${name(fighter)}'s turn is over`),

    losesLife: (fighter, damage, source) => narrate(lossOfLife(view.fighterAt(fighter), damage, text(source))),
    losesNoLife: (fighter) => tell(`${name(fighter)} loses no life`),
    regainsLife: (fighter, gained) => narrate(gainOfLife(view.fighterAt(fighter), gained)),
    isOut: (fighter) => narrate(`${name(fighter)} is out`),
    isGone: (fighter) => narrate(`${name(fighter)} is out for good`),
    isBack: (fighter) => narrate(`${name(fighter)} is back in`),
    summons: (fighter, summon) => narrate(`${name(fighter)} summons ${name(summon)}`),

    isImmune: (fighter, place) => tell(`${name(fighter)} is immune to ${status(place)}`),
    gets(fighter, place, turns, stacks, amount, left) {
      const details = [
        stacks > 1 ? `, ${stacks} stacks` : "",
        amount > 0 ? ` of ${amount}` : "",
        turns < LASTING ? `, for ${counted(turns, "turn")}` : "",
        left > 0 ? `, for ${time(left)}` : "",
      ];
      tellOf(place, `${name(fighter)} has ${status(place)}${details.join("")}`);
    },
    absorbs: (fighter, place, taken) => tell(`${name(fighter)}'s ${status(place)} takes ${taken}`),
    ends: (fighter, place) => tellOf(place, `${name(fighter)}'s ${status(place)} ends`),
    changes(fighter, resource, before, after) {
      const { name: what, type } = resources[resource];
      const [from, to] = [before, after].map(VALUES[type] ?? String);
      if (before !== after) tell(`${name(fighter)}'s ${what}: ${from} -> ${to}`);
    },
    edits: (fighter, list) =>
      tell(`${name(fighter)}'s ${lists[list]}: ${view.fighterAt(fighter).list(list).join(" ") || "empty"}`),
    says(type, value) {
      said += text(type) === "pool" ? view.numbersIn(value).join(" ") : VALUES[text(type)](value);
    },
    endsLine() {
      tell(said);
      said = "";
    },
    shifts: (fighter, meter, amount) =>
      tell(
        `${name(fighter)}'s ${text(meter)}: ${amount < 0 ? "" : "+"}${clock && text(meter) === "cooldowns" ? time(amount) : amount}`,
      ),

    names: (label, type, value) => tell(`  ${text(label)}: ${VALUES[text(type)](value)}`),
    cameTo(label, type, value, forWhom) {
      if (rolls.length === 0) return;
      const isChance = /^(?:not )?chance\([^()]*\)$/i.test(text(label));
      tell(
        `  ${isChance ? rolls.pop() : `${text(label)}${forWhom ? ` for ${name(forWhom)}` : ""}: ${VALUES[text(type)](value)}`}`,
      );
    },
    rolledDice: (count, sides, total) => note(`${count}d${sides}`, total),
    rolledPool: (count, sides, suffix, kept, pool) =>
      note(
        `${count}d${text(suffix).startsWith("{") ? "" : sides}${text(suffix)}${/[hl]/.test(text(suffix)) ? kept : ""}`,
        faces(pool),
      ),
    rolledChance(rate, holds) {
      if (rate > 0 && rate < 1) note(`${Number((100 * rate).toFixed(2))}% chance`, shown(holds !== 0));
    },
    rolledFormula: (formula, owner, other, total) => note(phrases.shown(formula, owner, other), total),
    rolled: (label, total) => note(text(label), total),
  };
  const { desk } = program.addresses;
  const ifHeard = ([key, method]: [string, (...given: number[]) => void]) => {
    const isTold = !tellsItself || ALWAYS_TOLD.has(key);
    const told = (...given: number[]): void => {
      if (!isTold || !heap.read("Desk", "isCounting", desk) || heap.read("Desk", "weighing", desk)) return;
      if (key !== "movesCard") tellCards();
      // What the last line told of has happened by now.
      if (isOnBoard && key !== "encounter" && key !== "instant") show?.(sceneOf(machine, view));
      method(...given);
    };
    return [key, told];
  };
  return Object.fromEntries(Object.entries(narrator).map(ifHeard)) as unknown as InNumbers<Narrator>;
}
