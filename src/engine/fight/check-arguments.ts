import { MoveInPlay } from "./archetype.js";
import type { FightInPlay } from "./fight.js";
import { FighterInPlay } from "./fighter.js";

/** What each method's arguments must be, as far as they are moves and fighters. Numbers are checked where they are used. */
const PARAMETERS = {
  target: ["fighter"],
  chooseMove: ["fighter"],
  chooseDefense: ["defender"],
  attack: ["fighter", "target"],
  deal: ["move", "target"],
  harm: ["", "target"],
  heal: ["target"],
  chooseAction: ["fighter"],
  chooseTarget: ["fighter"],
  revive: ["fighter"],
  remove: ["fighter"],
  summon: ["summoner"],
  shiftGauge: ["fighter"],
};

/** Makes a fight's methods name a wrong argument. That is slow, so it is for a replay, or a fight that has failed. */
export function checkArguments(fight: FightInPlay): void {
  for (const [name, parameters] of Object.entries(PARAMETERS)) {
    const method = Reflect.get(fight, name);
    const value = (...given: unknown[]): unknown => {
      for (const [i, parameter] of parameters.entries()) if (parameter) check(name, parameter, given[i]);
      return method.apply(fight, given);
    };
    Object.defineProperty(fight, name, { value, configurable: true, writable: true });
  }
}

function check(method: string, parameter: string, given: unknown): void {
  const isMove = parameter === "move";
  if (given instanceof (isMove ? MoveInPlay : FighterInPlay)) return;
  const found = typeof given === "object" && given !== null ? "another kind of object" : String(given);
  const wanted = isMove ? "one of fighter.moves; chooseMove gives undefined if none is legal" : "a fighter";
  throw new TypeError(`the ${parameter} given to fight.${method} is ${found}, but must be ${wanted}`);
}
