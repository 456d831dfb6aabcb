import { LIMITS } from "../../../limits.js";
import { grouped } from "../../../text/wording.js";
import { isBlank, isMap } from "../../../text/yaml/node.js";
import { STATUS_TRIGGERS, type Trigger } from "../../read/grammar.js";
import type { Part } from "../../read/part.js";
import type { Game, Triggers } from "../../tree/game.js";
import type { Step } from "../../tree/steps.js";
import { constant, DAMAGE, type Failure, fact, HELD, logic, MOVE, SELF, TARGET } from "../../tree/terms.js";
import { quantity } from "../expressions/values.js";
import { type Context, checkBlock, type Frame, type Local, Locals } from "./frame.js";

const IS_OUT = fact("out", SELF);
const WHILE_IN = { halt: IS_OUT };
/** In the triggers of a hit, each fighter is `self` to its own, and `target` to the other's. */
const ATTACKING = { ...WHILE_IN, target: TARGET, move: MOVE, mover: SELF, hasSpot: true, needsTo: true };
const ATTACKED = { ...ATTACKING, mover: TARGET };

const SETTINGS: Record<Trigger, Partial<Frame>> = {
  fightStart: WHILE_IN,
  fightEnd: { onlyKeepsCount: true, knows: "won" },
  roundStart: WHILE_IN,
  turnStart: WHILE_IN,
  turnEnd: { halt: logic("or", IS_OUT, fact("wasOverAtTurnEnd")) },
  downTurn: {},
  beforeHit: ATTACKING,
  beforeBeingHit: ATTACKED,
  onHit: { ...ATTACKING, knows: "lifeLost" },
  onBeingHit: { ...ATTACKED, knows: "lifeLost" },
  onMiss: ATTACKING,
  onBeingMissed: ATTACKED,
  onKill: { ...ATTACKING, knows: "lifeLost" },
  onGoingOut: { knows: "killer" },
  onEntering: WHILE_IN,
  onEnteringSquare: WHILE_IN,
  onLeavingSquare: WHILE_IN,
  onEnemyEntering: { ...WHILE_IN, target: TARGET, needsTo: true },
  onEnemyLeaving: { ...WHILE_IN, target: TARGET, needsTo: true },
  onGiven: WHILE_IN,
  tick: WHILE_IN,
  onEnd: WHILE_IN,
};

const BEFORE_THE_HIT: readonly Trigger[] = ["beforeHit", "beforeBeingHit"];
const AFTER_THE_HIT: readonly Trigger[] = ["onHit", "onBeingHit", "onKill"];

function ofEveryone({ checker }: Context, trigger: Trigger): Part | undefined {
  return (checker.declared.triggers as Partial<Record<Trigger, Part>>)[trigger];
}

/** The first list of steps that is written for a trigger, if any is. */
export function stepsOf(context: Context, trigger: Trigger): Part | undefined {
  return (
    context.checker.declared.statuses.find(({ has }) => has[trigger])?.has[trigger] ?? ofEveryone(context, trigger)
  );
}

/** Like any step of one word, it may be written as a key with no value. */
function isWait({ text, node }: Part): boolean {
  const given = isMap(node.value) && node.value.size === 1 ? node.value.get("wait") : undefined;
  return given ? given.value === null || isBlank(given) : text?.toLowerCase() === "wait";
}

/** The steps between the `wait` steps. */
function passesOf(steps: Part): Part[] {
  const items = steps.items();
  const waits = [...items.keys()].filter((i) => isWait(items[i]));
  return waits.length === 0
    ? [steps]
    : [-1, ...waits].map((wait, i) => steps.withItems(items.slice(wait + 1, waits[i])));
}

/** The steps of every trigger: each status's, and those of every fighter. */
export function checkTriggers(context: Context): Pick<Game, "triggers" | "tooMuchDamage"> & { ofStatuses: Triggers[] } {
  const { statuses } = context.checker.declared;
  const triggers: Partial<Record<Trigger, Step>> = {};
  const ofStatuses = statuses.map((): typeof triggers => ({}));
  const tooMuchDamage: Partial<Record<Trigger, Failure>> = {};
  for (const trigger of Object.keys(STATUS_TRIGGERS) as Trigger[]) {
    const first = stepsOf(context, trigger);
    if (first === undefined) continue;
    const damage: Local = { name: "damage", value: { ...quantity(DAMAGE, true), term: DAMAGE } };
    const hasDamage = BEFORE_THE_HIT.includes(trigger) || AFTER_THE_HIT.includes(trigger);
    const locals = hasDamage ? new Locals().add(damage) : new Locals();
    const setting = { self: SELF, ...SETTINGS[trigger], locals, isTriggered: true };
    for (const [i, status] of statuses.entries()) {
      const steps = status.has[trigger];
      const doer = trigger === "onEnd" ? fact("doerOfEnding", constant(i), SELF, HELD) : fact("doer", HELD);
      const held = { status, term: HELD, doer };
      if (steps) ofStatuses[i][trigger] = checkBlock(context, steps, { ...setting, held, source: status.name }, true);
    }
    const steps = ofEveryone(context, trigger);
    const passes =
      steps && trigger.endsWith("Start") && trigger !== "turnStart" ? passesOf(steps) : steps ? [steps] : [];
    const each = passes.map((pass) => checkBlock(context, pass, { ...setting, source: trigger }, true));
    if (steps) triggers[trigger] = each.length > 1 ? { kind: "passes", steps: each } : each[0];
    if (hasDamage) checkDamage(context, trigger, first, damage);
    tooMuchDamage[trigger] = {
      line: first.node.place.line,
      message: (shown) => `damage comes to ${shown}, over the limit of ${grouped(LIMITS.damage)}`,
    };
  }
  return { triggers, ofStatuses, tooMuchDamage };
}

function checkDamage(
  { checker, names }: Context,
  trigger: Trigger,
  steps: Part,
  { value, isRead, unreadChange }: Local,
): void {
  if (isRead && names.ofFighter.reader("damage"))
    checker.warn(steps, "damage is the hit's here; for the fighter's own write self.damage, or give that another name");
  if (AFTER_THE_HIT.includes(trigger))
    unreadChange?.reject(
      `the hit has been dealt by ${trigger}, so this changes nothing; change damage in beforeHit or beforeBeingHit`,
    );
  else if (value?.type !== "number" || !value.isWhole)
    steps.reject(`${trigger} may leave damage a fraction; put what it is set to in round(), floor() or ceil()`);
}
