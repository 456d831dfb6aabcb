import { int, known } from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import type { Fact } from "../../language/tree/terms.js";
import { LIMITS, RULES_LIMITS } from "../../limits.js";
import { NO_TIME, NO_WAY } from "../codes.js";
import { field, run } from "./lifted.js";

/** On a side, summons included. */
export const MOST_FIGHTERS = LIMITS.fightersOnASide * (LIMITS.summons + 1);

/** No pile has more room. */
export const MOST_CARDS = 10_000;

type Read = (...parts: Node[]) => Node;

const ofFight =
  (name: string): Read =>
  () =>
    field(`Fight.${name}`, known("fight"));
const inField =
  (key: string): Read =>
  (record) =>
    field(key, record);
const byRoutine =
  (name: string): Read =>
  (...parts) =>
    run(name, ...parts);

/** How the kernel gives each fact, and its size where that is under the limit on life. */
export const FACTS: Record<Fact, readonly [read: Read, size?: number]> = {
  round: [ofFight("round"), LIMITS.rounds],
  encounter: [ofFight("encounter"), LIMITS.encounters],
  wasOverAtTurnEnd: [ofFight("wasOverAtTurnEnd"), 1],
  now: [ofFight("now"), NO_TIME],
  lifeLost: [ofFight("lifeLost")],

  sheet: [inField("Fighter.archetype")],
  life: [inField("Fighter.life")],
  maxLife: [inField("Fighter.maxLife")],
  lifePercent: [byRoutine("lifePercent"), 100],
  out: [inField("Fighter.isOut"), 1],
  isOnSideA: [byRoutine("isOnSideA"), 1],
  place: [byRoutine("placeInTeam"), MOST_FIGHTERS],
  summoner: [inField("Fighter.summoner")],
  summons: [byRoutine("summonsIn"), LIMITS.summons],
  gauge: [byRoutine("wholeGaugeOf"), 2 * LIMITS.life],
  plan: [byRoutine("plannedMove")],
  incoming: [inField("Fighter.incoming")],
  incomingFrom: [inField("Fighter.incomingFrom")],
  isTurnEnded: [inField("Fighter.isTurnEnded"), 1],
  moves: [(fighter) => field("Archetype.moves", field("Fighter.archetype", fighter))],
  won: [byRoutine("hasWon"), 1],
  benched: [inField("Fighter.isBenched"), 1],
  killer: [inField("Fighter.hurtBy")],
  nextMove: [byRoutine("nextMoveOf")],
  beat: [inField("Fighter.beat")],

  casting: [byRoutine("castOrNone")],
  castLeft: [byRoutine("castLeft"), NO_TIME],
  square: [inField("Fighter.square")],
  spot: [inField("Fighter.spot")],
  walked: [inField("Fighter.walked")],

  terrain: [inField("Square.kind"), RULES_LIMITS.terrains],
  row: [byRoutine("rowOf"), LIMITS.mapSide],
  column: [byRoutine("columnOf"), LIMITS.mapSide],
  isFree: [byRoutine("isFree"), 1],
  inLine: [byRoutine("isInLine"), 1],
  inCone: [byRoutine("isInCone"), 1],
  distance: [byRoutine("distance"), 2 * LIMITS.mapSide],
  way: [byRoutine("way"), NO_WAY],
  sees: [byRoutine("sees"), 1],

  list: [byRoutine("listOf")],
  pile: [byRoutine("pileOf")],
  resource: [byRoutine("resourceOf")],
  status: [byRoutine("heldBy")],
  shown: [(place, fighter) => run("shownTo", fighter, place)],
  cooldownLeft: [byRoutine("cooldownLeft"), LIMITS.life + 1],
  timeLeft: [byRoutine("timeLeft"), NO_TIME],
  usesLeft: [byRoutine("usesLeft")],

  turns: [inField("Held.turns")],
  stacks: [inField("Held.stacks")],
  amount: [inField("Held.amount")],
  source: [inField("Held.source")],
  doer: [inField("Held.doer")],
  doerOfEnding: [byRoutine("doerOfEnding")],

  cards: [inField("Pile.cards")],
  sizeOfPile: [byRoutine("sizeOfPile"), MOST_CARDS],

  name: [inField("Entry.name")],
  slot: [inField("Move.slot")],
  card: [inField("Move.card")],
  greedy: [byRoutine("greedyWorth"), Number.POSITIVE_INFINITY],
};

export const NOBODY = int(0);
