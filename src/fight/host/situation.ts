import type { Game } from "../../language/tree/game.js";
import type { Step } from "../../language/tree/steps.js";
import type { Term } from "../../language/tree/terms.js";
import { everyNode } from "../../language/tree/walk.js";
import { onceEach } from "../../once-each.js";
import { factorsAt } from "../lower/averages.js";
import { harmfulOf } from "../lower/harmful.js";
import type { Address, FieldOf, Heap } from "./heap.js";

// Finds the words of a fight's state that the life which a move takes may depend on, so that `greedy` can keep its answers.

type Node = Step | Term;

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
/** With these, fighters besides the two may bear on it. */
const OF_OTHERS: ReadonlySet<string> = new Set(["aimed", "summon", "revive", "win", "place", "summons", "source"]);

/** All that may be done or worked out as a move is made, up to its last harm. */
const reachedIn = onceEach((game: Game): Node[] => {
  const { action, ofBasicMoves, harmsAfterAction } = harmfulOf(game);
  const { statuses, triggers, resources, beforeAction, afterAction } = game;
  const roots: unknown[] = [
    [beforeAction, action, ofBasicMoves, harmsAfterAction && afterAction, resources.map(({ cost }) => cost)],
    [triggers, ...statuses.map((status) => status.triggers)].map((each) => OF_HITS.map((name) => each[name])),
  ];
  const has = (kind: string): boolean => everyNode(roots, TELLS_NOTHING).some((node) => node.kind === kind);
  if (has("use")) roots.push(game.action, game.basicMoves, afterAction);
  if (has("give")) roots.push(statuses.map(({ immune, turns, amount }) => [immune, turns, amount]));
  if (has("react")) roots.push(game.reactions);
  if (has("aimed") || has("each") || has("use")) roots.push(game.aims);
  return everyNode(roots, TELLS_NOTHING);
});

/** `ofFormulas` are the terms of the names that the matchup's formulas read. */
export function writeSituation(heap: Heap, game: Game, ofFormulas: readonly Term[]): Address {
  const nodes = [...reachedIn(game), ...everyNode(ofFormulas)];
  const facts = nodes.filter((node) => node.kind === "fact");
  const read = new Set<string>([...nodes.map(({ kind }) => kind), ...facts.map(({ fact }) => fact)]);
  const reads = (...names: string[]): boolean => names.some((name) => read.has(name));
  const placeOf = ({ parts: [place] }: Term): number => (place?.kind === "number" ? place.value : -1);
  const placesRead = (name: string): number[] => facts.filter(({ fact }) => fact === name).map(placeOf);

  const held = facts.filter((each) => each.fact === "resource" && game.resources[placeOf(each)].type === "fighter");
  const usesOf = (term: Term): Node[] => nodes.filter((node) => Object.values(node).flat().includes(term));
  const isOnlyCompared = (term: Term): boolean => usesOf(term).every((use) => use.kind === "apply");
  const isOfOthers =
    reads(...OF_OTHERS) || nodes.some((node) => "group" in node && node.group) || !held.every(isOnlyCompared);

  const inFighter = (field: FieldOf<"Fighter">, place = 0): number => heap.within("Fighter", field, 0, place);
  const words = (start: number, bytes: number): number[] => Array.from({ length: bytes / 4 }, (_, i) => start + 4 * i);
  const ofStatus = (place: number): number[] => {
    const { absorbs, triggers } = game.statuses[place];
    const hasSteps = absorbs || OF_HITS.some((name) => triggers[name]);
    const fields = [
      ...(hasSteps || placesRead("status").includes(place) ? (["stacks", "amount"] as const) : []),
      ...(reads("turns") && placesRead("status").includes(place) ? (["turns"] as const) : []),
      ...(hasSteps ? (["order", "source"] as const) : []),
    ];
    return fields.map((field) => heap.within("Held", field, inFighter("statuses", place)));
  };
  const ofFighter = new Set([
    inFighter("isOut"),
    ...(isOfOthers ? [inFighter("archetype"), inFighter("isGone")] : []),
    ...(reads("life", "lifePercent", "leave", "win", "aimed") ? [inFighter("life")] : []),
    ...(reads("summoner") ? [inFighter("summoner")] : []),
    ...(reads("plan") ? [inFighter("plan")] : []),
    ...(reads("gauge")
      ? [inFighter("due"), ...words(inFighter("gaugeWhenDue"), 8), ...words(inFighter("speed"), 8)]
      : []),
    ...placesRead("resource").map((place) => inFighter("resources", place)),
    ...placesRead("list").flatMap((place) => words(inFighter("lists", place), heap.layout.sizeOf("KeptList"))),
    ...[...game.statuses.keys()].flatMap(ofStatus),
  ]);
  const ofFight = (["round", "encounter", "tick"] as const)
    .filter((field) => reads(field === "tick" ? "gauge" : field))
    .map((field) => heap.within("Fight", field, 0));

  const watched = (whose: string, offsets: Iterable<number>): Address =>
    heap.list(
      [...offsets].map((offset) => heap.record("Watched", { offset, factors: heap.list(factorsAt(whose + offset)) })),
    );
  return heap.record("Situation", {
    ofFight: watched("fight", ofFight),
    ofSelf: watched("self", isOfOthers ? [inFighter("place")] : ofFighter),
    ofTarget: watched("target", isOfOthers ? [inFighter("place")] : ofFighter),
    ofEveryone: watched("everyone", isOfOthers ? ofFighter : []),
  });
}
