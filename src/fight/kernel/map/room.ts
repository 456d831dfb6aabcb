import type { Int } from "../../../compiler/lift/subset.js";
import { CONTROL, NO_WAY } from "../../codes.js";
import { areDiceScripted, die } from "../dice.js";
import { desk, matchup, narrator } from "../host.js";
import { noteSteps } from "../limits.js";
import type { Board, Square } from "../records/map.js";
import { type Fighter, fight, type Side } from "../records/state.js";
import { distance } from "./geometry.js";
import { isBarredTo, way } from "./ways.js";

// Who stands where. A square does not know who is on it, so the state of a fight is as small on any map.

/** Whether it has room for the one who is `apart`, or for anyone. Those who are out take none. */
export function hasRoomBesides(square: Square, apart: Fighter | undefined): boolean {
  let crowd = 0;
  for (const it of fight.fighters) crowd += it.square === square && !it.isOut && it !== apart ? 1 : 0;
  noteSteps(fight.fighters.length);
  return crowd < square.holds && !(apart && isBarredTo(square, apart));
}

export function isFree(square: Square): boolean {
  return hasRoomBesides(square, undefined);
}

/** For the latest of so many equals. Ties are drawn, so that no direction is favored; scripted dice take the first. */
export function winsTie(ties: Int): boolean {
  return ties === 1 || (!areDiceScripted() && die(ties) === 1);
}

/** @apart */
export function nearestRoom(near: Square, self: Fighter): Square | undefined {
  if (hasRoomBesides(near, self)) return near;
  const { squares } = near.board;
  let shortest = 2 * NO_WAY;
  let nearest: Square | undefined;
  let ties = 0;
  noteSteps(squares.length);
  for (const square of squares)
    if (stepsTo(square, near, self) < shortest && hasRoomBesides(square, self)) shortest = stepsTo(square, near, self);
  for (const square of squares) {
    if (stepsTo(square, near, self) !== shortest || !hasRoomBesides(square, self)) continue;
    ties++;
    if (winsTie(ties)) nearest = square;
  }
  return nearest;
}

/** Where there is no way, the distance decides. */
function stepsTo(square: Square, near: Square, self: Fighter): Int {
  const steps = way(square, near, self);
  return steps < NO_WAY ? steps : NO_WAY + distance(square, near);
}

/** For one who comes in. On a map that is full, it shares that square. */
export function standNear(self: Fighter, near: Square): void {
  self.square = nearestRoom(near, self) ?? near;
  self.spot = self.square;
}

export function drawGround(): void {
  const { grounds } = matchup;
  fight.ground = grounds[grounds.length > 1 ? die(grounds.length) - 1 : 0];
}

/** As an encounter begins. */
export function takeStartingSquares(): void {
  const { board, bare } = fight.ground;
  const used: Board = desk.control === CONTROL.bare && bare ? bare : board;
  const isSwapped = desk.control === CONTROL.swapped;
  const ofA = isSwapped ? used.startsOfB : used.startsOfA;
  const ofB = isSwapped ? used.startsOfA : used.startsOfB;
  lineUpOn(ofA, fight.a);
  lineUpOn(ofB, fight.b);
  spreadOut(ofA, fight.a);
  spreadOut(ofB, fight.b);
  narrator?.takesSquares();
}

function lineUpOn(starts: readonly Square[], side: Side): void {
  for (let i = 0; i < side.fighters.length; i++) {
    const it = side.fighters[i];
    it.square = starts[Math.min(i, starts.length - 1)];
    it.spot = it.square;
    it.chosenSpot = undefined;
    it.walked = 0;
    it.walkStep = 0;
  }
}

/** Those for whom there is no starting square, such as a bench, stand near the last. */
function spreadOut(starts: readonly Square[], side: Side): void {
  for (let i = starts.length; i < side.fighters.length; i++)
    if (!side.fighters[i].isOut) standNear(side.fighters[i], side.fighters[i].square);
}
