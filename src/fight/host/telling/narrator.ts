import type { ArenaOptions } from "../../../engine/arena.js";
import { drafted, type Heading, lifeLeftOf } from "../../../engine/fight/commentary.js";
import type { PreparedMatchup } from "../../../engine/fight/prepared-matchup.js";
import { SECOND } from "../../codes.js";
import type { Narrator } from "../../kernel/host.js";
import type { Machine } from "../machine.js";
import type { MatchupInMemory } from "../matchup.js";
import { sceneOf } from "../scene.js";
import type { FightView } from "../view.js";
import { Lines } from "./lines.js";
import { namesOf, time } from "./names.js";
import { storyVoice } from "./story.js";
import { sentences, type Telling } from "./voice.js";
import { workingVoice } from "./working.js";

/** What is told even of a game that has its own lines. */
const ALWAYS_TOLD: ReadonlySet<string> = new Set<keyof Narrator>([
  ...(["mustered", "encounter", "round", "instant", "rest", "says", "endsLine"] as const),
  ...(["losesLife", "regainsLife", "isOut", "isGone", "isBack", "summons", "takesPlace"] as const),
  ...(["takesSquares", "walks", "stops", "isMoved", "ended"] as const),
  ...(["isImmune", "gets", "absorbs", "ends", "losesTurn"] as const),
]);

/** Puts what happens in a fight into words. It says nothing of a forecast or a trial, in which nothing is counted. */
export function narratorOf(
  machine: Machine,
  inMemory: MatchupInMemory,
  view: FightView,
  matchup: PreparedMatchup,
  { narrate: write = () => {}, extend, mark, show }: ArenaOptions,
): Telling {
  const { heap, program } = machine;
  const { tellsItself, turns } = program.game;
  const isStory = extend !== undefined && !tellsItself;
  let isOnBoard = false;
  let hasBegun = false;
  /** On a clock, an instant is told with its first line. */
  let instant = 0;
  let toldInstant: number | undefined;
  let fighters: Heading["fighters"] = [];
  const look = (): void => {
    if (!mark || !hasBegun) return;
    view.list(false);
    fighters = lifeLeftOf(view.fighters);
    // As an encounter begins, those of the last one are still listed.
    view.forget();
  };
  const head = (kind: Heading["kind"], title: string): void => {
    look();
    mark?.({ kind, title, fighters });
    write(title);
  };
  const narrate = (line: string): void => {
    if (turns.clock && toldInstant !== instant) {
      const title = `At ${time(instant)}`;
      mark?.({ kind: "instant", title, seconds: instant / SECOND, fighters });
      if (!isStory) write(title);
    }
    toldInstant = instant;
    write(turns.clock && isStory ? `${time(instant)}: ${line}` : line);
  };

  const names = namesOf(machine, inMemory, view);
  const voice = isStory
    ? storyVoice(names, new Lines(narrate, extend, names.name), program.origins)
    : workingVoice(names, narrate, () => instant);
  const events: Partial<Telling> = {
    ...sentences(names, voice),
    ...voice.events,
    mustered() {
      [isOnBoard, hasBegun, instant, toldInstant] = [false, false, 0, undefined];
      view.list(true);
      for (const letter of ["a", "b"] as const)
        if (matchup[letter].slots) write(drafted({ letter, roster: view.sides[letter].roster }));
    },
    encounter(number) {
      [instant, toldInstant] = [0, undefined];
      head("encounter", `Encounter ${number}: ${(matchup.a.encounters ?? matchup.b.encounters)?.[number - 1].name}`);
    },
    round(round) {
      hasBegun = true;
      head("round", `Round ${round}`);
    },
    instant(now) {
      [instant, hasBegun] = [now, true];
      look();
    },
    rest: () => head("rest", "Rest"),
    takesSquares() {
      isOnBoard = true;
    },
    ended() {},
  };

  const { desk } = program.addresses;
  const hear =
    (event: keyof Narrator) =>
    (...given: number[]): void => {
      const tell = events[event] as ((...given: number[]) => void) | undefined;
      if (tellsItself && !ALWAYS_TOLD.has(event)) return;
      if (!heap.read("Desk", "isCounting", desk) || heap.read("Desk", "weighing", desk)) return;
      if (tell) voice.prepare?.(event);
      // What the last line told of has happened by now.
      if (isOnBoard && event !== "encounter" && event !== "instant") show?.(sceneOf(machine, view));
      tell?.(...given);
    };
  // A voice has only the events that it tells of, but the kernel may call any.
  return new Proxy({} as Telling, { get: (_, event) => hear(event as keyof Narrator) });
}
