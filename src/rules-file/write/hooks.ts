import type { Fighter, Move } from "../../engine/api/game.js";
import { ranking } from "../../engine/expression/values.js";
import type { Trigger } from "../read/grammar.js";
import { isSet, type Part } from "../read/part.js";
import { type Context, SELF_HALTS, scopeOf } from "./frame.js";
import { actRoutine } from "./moves.js";
import { countDown, ifLosesTurn, loseStatuses } from "./statuses.js";
import { setResource } from "./steps/bookkeeping.js";
import { hasTrigger, writeBlock, writeTrigger } from "./triggers.js";
import { turnState } from "./turn-state.js";

const IN_A_FIGHT = { self: "self", halt: SELF_HALTS };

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

  function everyone(body: () => void): void {
    program.block("for (let i = 0; i < fight.fighters.length; i++)", () => {
      program.add("const self = fight.fighters[i]; if (self.isOut) continue;");
      body();
    });
  }

  const ofEveryone = (trigger: Trigger): void =>
    everyone(() => writeTrigger(context, trigger, { self: "self", halt: "self.isOut" }));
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
    hasTrigger(context, "roundStart") || chooseFirst || declared.statuses.some(({ has }) => has.countdown);

  const hooks = [
    hook("turn", "self, fight", () => writeTurn(context)),
    hook("goesOut", "self, fight", () => {
      writeTrigger(context, "onGoingOut", { self: "self" });
      program.block("if (self.isOut)", () => loseStatuses(context));
    }),
    // A fight that failed left the depth as it was.
    hook("fightStart", "fight", () => {
      program.add("depth = 0;");
      if (hasTrigger(context, "fightStart")) ofEveryone("fightStart");
    }),
    hasRoundStart &&
      hook("roundStart", "fight", () => {
        everyone(() => countDown(context, "roundStart"));
        ofEveryone("roundStart");
        if (isSet(chooseFirst)) everyone(() => writePlan(context));
      }),
    hasTrigger(context, "downTurn") &&
      hook("downTurn", "self, fight", () => writeTrigger(context, "downTurn", { self: "self", halt: "fight.over" })),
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

function writePlan(context: Context): void {
  const { writer, names } = context;
  const { program } = writer;
  const plan = names.plan("self");
  program.add(`${plan} = undefined; ${turnState(writer, "self").phase} = 0;`);
  ifLosesTurn(context, () => {});
  program.add(`if (!fight.over) ${plan} = fight.chooseAction(self);`);
  program.add(`self.state.${writer.stateKey("plan is due")} = ${plan} === undefined ? 0 : 1;`);
  writer.tell(({ name }: Fighter, move?: Move) => move && `${name} chooses ${move.name}`, "self", plan);
}

function writeTurn(context: Context): void {
  const { writer, names } = context;
  const { program, declared } = writer;
  const { done, isActing, isEnded } = turnState(writer, "self");
  program.add(`${isEnded} = 0;`);
  countDown(context, "turnStart");
  writeTrigger(context, "turnStart", IN_A_FIGHT);
  program.add(`if (${SELF_HALTS}) return; ${isActing} = 1;`);
  for (const resource of declared.resources) {
    const { eachTurn } = resource.has;
    const gain = eachTurn?.attempt(() => writer.whole(eachTurn, scopeOf(context, { self: "self" })));
    if (gain) setResource(context, resource, "self", `${names.resource(resource, "self")} + ${gain}`);
  }

  ifLosesTurn(context, (status) =>
    writer.tell(({ name }: Fighter) => `${name} loses its turn to ${status.name}`, "self"),
  );
  program.block(`if (${isEnded} === 0)`, () => {
    const { turn } = declared.has;
    if (turn) writeBlock(context, turn, { self: "self", halt: `${SELF_HALTS} || ${isEnded} === 1`, source: "turn" });
    else program.add(`${actRoutine(context)}(self, fight, 0);`);
  });

  program.block("if (!self.isOut)", () => writeTrigger(context, "turnEnd", IN_A_FIGHT));
  program.add(`${isActing} = 0; ${done}++;`);
  program.block("if (!self.isOut)", () => countDown(context, "turnEnd"));
}
