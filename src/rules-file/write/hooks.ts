import type { Fighter } from "../../engine/api/game.js";
import { ranking } from "../../engine/expression/values.js";
import { isSet, type Part } from "../read/part.js";
import { type Context, scopeOf } from "./frame.js";
import { actRoutine } from "./moves.js";
import { forgetPlans, writePlans } from "./plans.js";
import { countDown, endingsRoutine, loseStatuses, writeEndings } from "./statuses/endings.js";
import { ifLosesTurn } from "./statuses/giving.js";
import { givings, type OF_EVERYONE } from "./statuses/order-given.js";
import { setResource } from "./steps/bookkeeping.js";
import { stepsOf, writeBlock, writeTrigger } from "./triggers.js";
import { turnState } from "./turn-state.js";

const WHILE_IN = { self: "self", halt: "self.isOut" };

/** The functions that the engine calls, as code, by their names in a ruleset. `telling` is the code for a replay's. */
export function writeHooks(context: Context, telling: string): Record<string, string | undefined> {
  const { writer } = context;
  const { program, declared } = writer;
  const { rest } = declared.has;
  const { initiative, tieBreak, gauge, chooseFirst } = declared.turns;

  function hook(name: string, parameters: string, body: () => void): [string, string] {
    const routine = program.define(parameters, () => {
      program.add(`if (!isTold && fight.narrate !== undefined) return ${telling}().${name}(${parameters});`);
      body();
    });
    return [name, routine];
  }

  /** Both sides may fall in `body`, which is then a draw. */
  function atOneMoment(body: () => void): void {
    program.add("fight.moment.holdWinner();");
    body();
    program.add("fight.moment.releaseWinner();");
  }

  const rank = (part: Part, mayRoll: boolean): string => {
    const value = part.attempt(() => writer.number(part, scopeOf(context, { self: "self" }, mayRoll)));
    const held = program.hold(value?.code ?? "0");
    if (mayRoll)
      writer.tell(
        ({ name }: Fighter, result: number) => `${name}'s initiative is ${writer.shown(result)}`,
        "self",
        held,
      );
    return value ? ranking({ ...value, code: held }) : held;
  };
  const hasRoundStart =
    stepsOf(context, "roundStart") || isSet(chooseFirst) || declared.statuses.some(({ has }) => has.countdown);

  const hooks = [
    hook("turn", "self, fight", () => writeTurn(context)),
    hook("goesOut", "self, fight", () =>
      atOneMoment(() => {
        writeTrigger(context, "onGoingOut", { self: "self" });
        program.block("if (self.isOut)", () => loseStatuses(context));
      }),
    ),
    hook("fightStart", "fight", () => {
      // A fight that failed left the depth as it was.
      program.add("depth = 0;");
      if (isSet(chooseFirst)) forgetPlans(context);
      atOneMoment(() => ofEveryone(context, "fightStart"));
    }),
    hasRoundStart &&
      hook("roundStart", "fight", () => {
        atOneMoment(() => {
          let hasEndings = false;
          writer.eachFighter(() =>
            program.block("if (!self.isOut)", () => {
              hasEndings = countDown(context, "roundStart");
            }),
          );
          if (hasEndings) {
            program.add(`fight.moment.rollCall(${endingsRoutine(context)});`);
            // One who has gone out meanwhile is not called.
            writer.eachFighter(() => writeEndings(context, "self"));
          }
          ofEveryone(context, "roundStart");
        });
        if (isSet(chooseFirst)) writePlans(context);
      }),
    stepsOf(context, "downTurn") &&
      hook("downTurn", "self, fight", () => writeTrigger(context, "downTurn", { self: "self" })),
    rest && hook("rest", "self, fight", () => writeBlock(context, rest, { self: "self", source: "rest" })),
    initiative && hook("initiative", "self, fight", () => program.add(`return ${rank(initiative, true)};`)),
  ];
  return {
    ...Object.fromEntries(hooks.filter((each) => Array.isArray(each))),
    tieBreak: tieBreak && program.define("self, fight", () => program.add(`return ${rank(tieBreak, false)};`)),
    speed:
      gauge &&
      program.define("self, fight", () => {
        const speed = gauge.attempt(() => writer.whole(gauge, scopeOf(context, { self: "self" }, false)));
        program.add(`return Math.max(0, ${speed});`);
      }),
  };
}

/** Runs a trigger for each fighter, in a drawn order. A status that is given in this pass waits for the next. */
function ofEveryone(context: Context, trigger: (typeof OF_EVERYONE)[number]): void {
  const { writer } = context;
  const { program, declared } = writer;
  if (!stepsOf(context, trigger)) return;
  const isOfStatus = declared.statuses.some(({ has }) => has[trigger]);
  const lastGiving = isOfStatus ? `self.state.${writer.stateKey("givings before the pass")}` : undefined;
  if (lastGiving) writer.eachFighter(() => program.add(`${lastGiving} = ${givings(context, "self")};`));
  const routine = program.define("self, fight", () => writeTrigger(context, trigger, WHILE_IN, lastGiving));
  program.add(`fight.moment.rollCall(${routine});`);
}

function writeTurn(context: Context): void {
  const { writer, names } = context;
  const { program, declared } = writer;
  const { done, isActing, isEnded } = turnState(writer, "self");
  program.add(`${isEnded} = 0;`);
  if (countDown(context, "turnStart")) writeEndings(context, "self");
  writeTrigger(context, "turnStart", WHILE_IN);
  program.add(`if (fight.over || self.isOut) return; ${isActing} = 1;`);
  const gains = declared.resources.map(({ has: { eachTurn } }) =>
    eachTurn?.attempt(() => writer.whole(eachTurn, scopeOf(context, { self: "self" }))),
  );
  declared.resources.forEach((resource, i) => {
    if (gains[i]) setResource(context, resource, "self", `${names.resource(resource, "self")} + ${gains[i]}`);
  });

  ifLosesTurn(context, (status) =>
    writer.tell(({ name }: Fighter) => `${name} loses its turn to ${status.name}`, "self"),
  );
  program.block(`if (${isEnded} === 0)`, () => {
    const { turn } = declared.has;
    if (turn) writeBlock(context, turn, { self: "self", halt: `self.isOut || ${isEnded} === 1`, source: "turn" });
    else program.add(`${actRoutine(context)}(self, fight, 0);`);
  });

  writeTrigger(context, "turnEnd", { self: "self", halt: `self.isOut || ${program.hold("fight.over")}` });
  program.add(`${isActing} = 0; ${done}++;`);
  program.block("if (!self.isOut)", () => countDown(context, "turnEnd") && writeEndings(context, "self"));
}
