import type { Int } from "../../compiler/lift/subset.js";
import { RULES_LIMITS } from "../../limits.js";
import { LIMIT } from "../codes.js";
import { desk, host } from "./host.js";
import { fight } from "./records/state.js";

// Work and memory are counted, so that rules without end stop at the same place on every machine.

const STEPS_OF_TRIGGER = 200;
const FEW_TO_NOTE = 16;

export function allowSteps(): void {
  fight.stepsLeft = RULES_LIMITS.steps;
}

export function spendSteps(steps: Int, line: Int): void {
  const left = fight.stepsLeft - steps;
  fight.stepsLeft = left;
  if (left < 0) host.exceed(LIMIT.steps, line);
}

export function markSteps(): Int {
  return fight.stepsLeft;
}

/** A replay counts no steps for what it says, so that it stops where the run did. */
export function putBackSteps(left: Int): void {
  fight.stepsLeft = left;
}

/** For the kernel's own loops. The next `spendSteps` finds out if that was too many. */
export function noteSteps(steps: Int): void {
  if (steps > FEW_TO_NOTE) fight.stepsLeft -= steps;
}

/** Before something that may lead back to itself. */
export function goDeeper(line: Int): void {
  spendSteps(STEPS_OF_TRIGGER, line);
  fight.depth++;
  if (fight.depth > RULES_LIMITS.triggers) host.exceed(LIMIT.triggers, line);
}

export function comeBack(): void {
  fight.depth--;
}

/** The address of so much scratch memory, a multiple of 8. It holds until that or an earlier address is released. */
export function reserve(bytes: Int): Int {
  const start = desk.scratch;
  desk.scratch = start + bytes;
  if (start + bytes > desk.endOfScratch) host.exceed(LIMIT.memory, 0);
  return start;
}

export function markScratch(): Int {
  return desk.scratch;
}

export function release(mark: Int): void {
  desk.scratch = mark;
}
