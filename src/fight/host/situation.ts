import { hash } from "node:crypto";
import { Formula } from "../../engine/expression/formula.js";
import { MAP_TRIGGERS } from "../../language/read/grammar.js";
import type { Game } from "../../language/tree/game.js";
import type { Step } from "../../language/tree/steps.js";
import { SELF, TARGET, type Term } from "../../language/tree/terms.js";
import { everyNode } from "../../language/tree/walk.js";
import { onceEach } from "../../once-each.js";
import { factorsAt } from "../lower/averages.js";
import { harmfulOf } from "../lower/harmful.js";
import type { Sheet } from "../sheet.js";
import type { Enlisted } from "./archetypes.js";
import type { Address, FieldOf, Heap } from "./heap.js";
import type { Machine } from "./machine.js";

// Finds all that the life which a move takes may depend on, in the sheets and in the fight, so that `greedy` can keep its
// answers, and share them among fighters who differ in nothing else.

type Node = Step | Term;

/** A word of a record, by its offset. */
interface Word {
  readonly offset: number;
  readonly isFighter: boolean;
  readonly factor: number;
  readonly otherFactor: number;
}

/** Two halves of a hash of all in a sheet that may be read. */
interface Likeness {
  readonly likeness: number;
  readonly otherLikeness: number;
}

interface Survey {
  /** Fighters besides the two may bear on it. */
  readonly isOfOthers: boolean;
  /** The move changes nothing but the records of the two. */
  readonly staysWithTwo: boolean;
  readonly readsSide: boolean;
  readonly readsPiles: boolean;
  /** That of the archetype, and then that of each move. */
  likenessesOf(sheet: Sheet): readonly Likeness[];
  readonly words: Readonly<Record<"ofFight" | "ofSelf" | "ofTarget" | "ofEveryone", readonly Word[]>>;
}

const TELLS_NOTHING = ({ kind }: Node): boolean => kind === "say" || kind === "count";
const OF_HITS = [
  "beforeHit",
  "beforeBeingHit",
  "onHit",
  "onBeingHit",
  "onMiss",
  "onBeingMissed",
  "onGiven",
  "onEnd",
] as const;
const OF_CARDS = ["pile", "nextMove", "useMove"];
const MOVING = ["walk", "push", "teleport"];
const OF_OTHERS = [
  "casting",
  ...OF_CARDS,
  ...MOVING,
  "isFree",
  "switch",
  "benched",
  "aimed",
  "summon",
  "revive",
  "win",
  "place",
  "summons",
  "source",
  "summoner",
  "plan",
];

/** All that may be done or worked out as a move is made, up to its last harm, and that in which `SELF` may be another. */
const reachedIn = onceEach((game: Game): { all: Node[]; indirect: Node[] } => {
  const { action, ofBasicMoves, harmsAfterAction } = harmfulOf(game);
  const { statuses, triggers, resources, beforeAction, afterAction } = game;
  const roots: unknown[] = [
    [beforeAction, action, ofBasicMoves, harmsAfterAction && afterAction],
    resources.map(({ cost }) => cost),
    [triggers, ...statuses.map((status) => status.triggers)].map((each) => OF_HITS.map((name) => each[name])),
  ];
  const has = (kind: string): boolean => everyNode(roots, TELLS_NOTHING).some((node) => node.kind === kind);
  if (has("switch"))
    roots.push([triggers, ...statuses.map((status) => status.triggers)].map((each) => each.onEntering));
  if (MOVING.some(has))
    roots.push(
      [triggers, ...statuses.map((status) => status.triggers)].map((each) => MAP_TRIGGERS.map((name) => each[name])),
      has("walk") && [game.map, game.aims, game.conditions, Object.values(game.variables)],
    );
  if (has("way") || [...MOVING, "summon", "revive"].some(has)) roots.push(game.map?.bars);
  if (has("use") || has("useMove")) roots.push(game.action, game.basicMoves, afterAction);
  if (has("give")) roots.push(statuses.map(({ immune, turns, amount }) => [immune, turns, amount]));
  if (has("react")) roots.push(game.reactions);
  if (has("aimed") || has("each") || has("use") || has("useMove")) roots.push(game.aims);
  if (has("drawCards") || has("pickCards") || has("makeCards")) roots.push(game.piles);
  const all = everyNode(roots, TELLS_NOTHING);
  const called = all.flatMap((node): unknown =>
    node.kind === "reading" ? node.reading : node.kind === "call" ? node.procedure : [],
  );
  return { all, indirect: everyNode([roots.slice(1), called], TELLS_NOTHING) };
});

function surveyOf(heap: Heap, game: Game, ofFormulas: readonly Term[]): Survey {
  const nodes = [...reachedIn(game).all, ...everyNode(ofFormulas)];
  const indirect = new Set([...reachedIn(game).indirect, ...everyNode(ofFormulas)]);
  const facts = nodes.filter((node) => node.kind === "fact");
  const read = new Set<string>([...nodes.map(({ kind }) => kind), ...facts.map(({ fact }) => fact)]);
  const reads = (...names: string[]): boolean => names.some((name) => read.has(name));
  const placeOf = ({ parts: [place] }: Term): number => (place?.kind === "number" ? place.value : -1);
  const placesRead = (name: string): number[] => facts.filter(({ fact }) => fact === name).map(placeOf);

  const holdsFighter = (place: number): boolean => game.resources[place].type === "fighter";
  const held = facts.filter((each) => each.fact === "resource" && holdsFighter(placeOf(each)));
  const usesOf = (term: Term): Node[] => nodes.filter((node) => Object.values(node).flat().includes(term));
  const isOnlyCompared = (term: Term): boolean => usesOf(term).every((use) => use.kind === "apply");
  const ofMoves = new Set([...game.stats, ...game.moveFields].flatMap(({ type, key }) => (type === "move" ? key : [])));
  const namesMoves = reads("casting") || nodes.some((node) => node.kind === "field" && ofMoves.has(node.field.key));
  const isOfOthers =
    namesMoves ||
    reads(...OF_OTHERS) ||
    nodes.some((node) => "group" in node && node.group) ||
    (game.map !== undefined && reads("use")) ||
    !held.every(isOnlyCompared);

  const inFighter = (field: FieldOf<"Fighter">, place = 0): number => heap.within("Fighter", field, 0, place);
  const words = (start: number, bytes: number): number[] => Array.from({ length: bytes / 4 }, (_, i) => start + 4 * i);
  const ofStatus = (place: number): number[] => {
    const { absorbs, triggers } = game.statuses[place];
    const hasSteps = absorbs || OF_HITS.some((name) => triggers[name]);
    const fields = [
      ...(hasSteps || placesRead("status").includes(place) ? (["stacks", "amount"] as const) : []),
      ...(reads("turns") && placesRead("status").includes(place) ? (["turns"] as const) : []),
      ...(hasSteps ? (["order"] as const) : []),
      ...(reads("source") ? (["source"] as const) : []),
    ];
    return fields.map((field) => heap.within("Held", field, inFighter("statuses", place)));
  };
  const ofFighter = new Set([
    inFighter("isOut"),
    ...(isOfOthers ? [inFighter("archetype"), inFighter("isGone"), inFighter("isBenched")] : []),
    ...(reads(...OF_CARDS) ? [inFighter("nextMove"), inFighter("beat")] : []),
    ...(reads("life", "lifePercent", "lifeLost", "leave", "win", "aimed", "useMove") ? [inFighter("life")] : []),
    ...(["summoner", "plan", "isTurnEnded", "spot", "walked"] as const)
      .filter((each) => reads(each))
      .map((each) => inFighter(each)),
    ...(game.map && reads("square", "use", "useMove", "summon", "revive", "isFree", ...MOVING)
      ? [inFighter("square")]
      : []),
    ...(reads("casting", "castLeft") ? [inFighter("casting")] : []),
    ...(reads("castLeft") ? [inFighter("due")] : []),
    ...(reads("timeLeft")
      ? [inFighter("origin"), ...placesRead("timeLeft").map((place) => inFighter("timers", place))]
      : []),
    ...(reads("gauge")
      ? [inFighter("due"), ...words(inFighter("gaugeWhenDue"), 8), ...words(inFighter("speed"), 8)]
      : []),
    ...placesRead("list").flatMap((place) => words(inFighter("lists", place), heap.layout.sizeOf("KeptList"))),
    ...[...game.statuses.keys()].flatMap(ofStatus),
  ]);
  /** With the resources that may be read of one who is not the `other`. */
  const ofOne = (other?: Term): Set<number> => {
    const own = facts.filter((each) => each.fact === "resource" && (each.parts[1] !== other || indirect.has(each)));
    return new Set([...ofFighter, ...own.map((each) => inFighter("resources", placeOf(each)))]);
  };
  const ofFight = (["round", "encounter", "tick", "now"] as const)
    .filter((field) => reads(field === "tick" ? "gauge" : field) || (field === "now" && reads("castLeft", "timeLeft")))
    .map((field) => heap.within("Fight", field, 0));
  const ofFighters = new Set(held.map((term) => inFighter("resources", placeOf(term))));
  const watched = (whose: string, offsets: Iterable<number>): Word[] =>
    [...offsets].map((offset) => {
      const [factor, otherFactor] = factorsAt(whose + offset);
      return { offset, isFighter: whose !== "fight" && ofFighters.has(offset), factor, otherFactor };
    });

  const keys = new Set([
    ...["basic", "aim", "resources", "least", "most", "start"],
    ...nodes.flatMap((node) => (node.kind === "field" ? node.field.key : [])),
    ...(namesMoves || reads("name") ? ["name"] : []),
    ...(reads("life", "maxLife", "lifePercent", "leave") ? ["life"] : []),
    ...(reads("moves", "use") ? ["moves"] : []),
  ]);
  return {
    isOfOthers,
    staysWithTwo:
      !isOfOthers && !reads("shift", "restore", "give", "remove", "putOff") && !game.statuses.some((it) => it.absorbs),
    readsPiles: reads("pile"),
    readsSide: reads("isOnSideA"),
    likenessesOf: onceEach((sheet: Sheet) => likenessesOf(sheet, [...keys])),
    words: {
      ofFight: watched("fight", ofFight),
      ofSelf: watched("self", isOfOthers ? [inFighter("place")] : ofOne(TARGET)),
      ofTarget: watched("target", isOfOthers ? [inFighter("place")] : ofOne(SELF)),
      ofEveryone: watched("everyone", isOfOthers ? ofOne() : []),
    },
  };
}

const plainSurveyOf = onceEach(({ heap, program }: Machine) => surveyOf(heap, program.game, []));

/** As much of a sheet, or of a value in it, as is read. */
function readOf(value: unknown, keys: readonly string[]): unknown {
  if (typeof value !== "object" || value instanceof Formula) return String(value);
  if (Array.isArray(value)) return value.map((each) => readOf(each, keys));
  const entry = value as Record<string, unknown>;
  return keys.map((key) => (key in entry ? readOf(entry[key], keys) : 0));
}

/** A move's takes in its user's. `keys` are those that are read, at any depth. */
function likenessesOf(sheet: Sheet, keys: readonly string[]): Likeness[] {
  const user = hash("sha256", JSON.stringify(readOf(sheet, keys)));
  return [undefined, ...sheet.moves].map((move) => {
    const digest = hash("sha256", JSON.stringify([user, move && readOf(move, keys)]), "buffer");
    return { likeness: digest.readInt32LE(0), otherLikeness: digest.readInt32LE(4) };
  });
}

/** Also gives each archetype and each move its likeness. `ofFormulas` are the terms of the names that formulas read. */
export function writeSituation(machine: Machine, all: readonly Enlisted[], ofFormulas: readonly Term[]): Address {
  const { heap, program } = machine;
  const survey = ofFormulas.length === 0 ? plainSurveyOf(machine) : surveyOf(heap, program.game, ofFormulas);
  const { isOfOthers, staysWithTwo, readsPiles, readsSide, words } = survey;
  // Matchups whose formulas name other things watch other words.
  const shared = isOfOthers || ofFormulas.length > 0 ? machine.matchups : 0;
  for (const { prepared, address, side, moves } of all) {
    const [own, ...ofMoves] = survey.likenessesOf(prepared.sheet as Sheet);
    const setting = [shared, isOfOthers && address, readsSide && side];
    const [one, two] = setting.some(Boolean) ? factorsAt(String(setting)) : [0, 0];
    const mixed = (likeness: Likeness): Likeness => ({
      likeness: (likeness.likeness + one) | 0,
      otherLikeness: (likeness.otherLikeness + two) | 0,
    });
    heap.write("Archetype", address, mixed(own));
    for (const [slot, move] of moves.entries()) heap.write("Move", move, mixed(ofMoves[slot]));
  }
  const lists = Object.entries(words).map(([whose, each]) => [
    whose,
    heap.list(each.map((word) => heap.record("Watched", word))),
  ]);
  return heap.record("Situation", { ...Object.fromEntries(lists), staysWithTwo, readsPiles });
}
