import { Candidates } from "../../engine/ai/candidates.js";
import type { AimedMove } from "../../engine/ai/chooser.js";
import type { Fight, Fighter, Move } from "../../engine/api/game.js";
import type { Context } from "./frame.js";
import { fitsPhaseRoutine, readyRoutine } from "./legality.js";
import { ifLosesTurn } from "./statuses/giving.js";
import { turnState } from "./turn-state.js";

// Under `chooseFirst`, a fighter's plan is the move that it chose as the round began.

const [NOTHING, DUE, MADE] = [0, 1, 2];

const candidates = new Candidates();

/** The plan's target if the move may still be aimed there, and otherwise one that is chosen anew. */
function aimAgain({ legalAim }: AimedMove, fighter: Fighter, target: Fighter, fight: Fight): Fighter | undefined {
  const { list, count } = candidates.aim(legalAim).gather(fighter, fight);
  for (let i = 0; i < count; i++) if (list[i] === target) return target;
  return fight.chooseTarget(fighter, legalAim);
}

function planState({ writer }: Context): Record<"stage" | "secret" | "target", string> {
  const field = (what: string, start: unknown): string => `self.state.${writer.stateKey(`plan ${what}`, () => start)}`;
  return { stage: field("stage", NOTHING), secret: field("secret", undefined), target: field("target", undefined) };
}

export function forgetPlans(context: Context): void {
  const { writer, names } = context;
  writer.eachFighter(() =>
    writer.program.add(`${names.plan("self")} = undefined; ${planState(context).stage} = ${NOTHING};`),
  );
}

/** Nobody sees a plan until all have chosen. */
export function writePlans(context: Context): void {
  const { writer, names } = context;
  const { program } = writer;
  const { stage, secret, target } = planState(context);
  forgetPlans(context);
  writer.eachFighter(() => {
    program.add(`${secret} = undefined; ${turnState(writer, "self").phase} = 0;`);
    ifLosesTurn(context, () => {});
    program.add(`if (!self.isOut && !fight.over) ${secret} = fight.chooseAction(self);`);
    program.add(`${target} = self.aimedAt;`);
  });
  writer.eachFighter(() => {
    program.add(`${names.plan("self")} = ${secret}; if (${secret} !== undefined) ${stage} = ${DUE};`);
    writer.tell(({ name }: Fighter, move?: Move) => move && `${name} chooses ${move.name}`, "self", secret);
  });
}

/**
 * In the fighter's own turn, sets `move` and `aimed` from its plan, for the first `act` whose test the plan passes. One who
 * chose nothing gets no move. It ends with an `else`, for a free choice.
 */
export function takePlan(context: Context): void {
  const { writer, names } = context;
  const { program } = writer;
  const { stage, target } = planState(context);
  const [plan, { isActing }] = [names.plan("self"), turnState(writer, "self")];
  const fits = `${fitsPhaseRoutine(context)}(${plan}, self, ${target}, fight)`;
  program.block(`if (${isActing} === 1 && ${stage} === ${DUE} && ${fits})`, () => {
    program.add(`${stage} = ${MADE};`);
    program.add(
      `if (${readyRoutine(context)}(${plan}, self, fight)) aimed = ${program.constant(aimAgain)}(${plan}, self, ${target}, fight);`,
    );
    program.add(`if (aimed !== undefined) move = ${plan};`);
  });
  program.add(`else if (${isActing} === 1 && ${stage} === ${NOTHING}) {} else`);
}
