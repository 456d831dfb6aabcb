import {
  as,
  block,
  both,
  call,
  count,
  declare,
  ending,
  freshId,
  holding,
  int,
  known,
  leave,
  NOTHING,
  not,
  operation,
  store,
  variable,
  when,
} from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import { forEach, lengthOf } from "../../compiler/layout.js";
import type { Flow, Named, Step } from "../../language/tree/steps.js";
import type { Term, Variable } from "../../language/tree/terms.js";
import { RULES_LIMITS } from "../../limits.js";
import { GROUP } from "../codes.js";
import { lowerEffect } from "./effects.js";
import { NOBODY } from "./facts.js";
import { field, run } from "./lifted.js";
import type { Lowering } from "./lowering.js";
import { MOST_INT, type Sized, sized } from "./numbers.js";
import { originOf, toldTest } from "./rolled.js";
import { lower, nodeOf } from "./terms.js";

type FlowOf<Kind> = Extract<Flow, { kind: Kind }>;

/** A block that a step may leave, and how many things were under way as it began. */
interface Exit {
  readonly label: number;
  readonly underWay: number;
}

const namesPool = (step: Step): boolean => step.kind === "let" && step.named.type === "pool";

/** Lowers the steps of one routine. */
export class Steps {
  private readonly exits: { stop?: Exit; loop?: Exit } = {};
  /** What ends each thing that is under way, such as a `together`, from the outermost in. */
  private readonly endings: (() => Node)[] = [];

  constructor(readonly lowering: Lowering) {}

  node(term: Term | undefined): Node {
    return term ? nodeOf(this.lowering, term) : NOBODY;
  }

  /** The block that `stop`, or an `act` with no move, leaves. */
  leftBy(way: "stop" | "loop", body: (label: number) => Node[]): Node {
    const [outer, label] = [this.exits[way], freshId()];
    this.exits[way] = { label, underWay: this.endings.length };
    const parts = body(label);
    this.exits[way] = outer;
    return block(parts, "void", label);
  }

  leave(way: "stop" | "loop"): Node {
    const { label, underWay } = this.exits[way] as Exit;
    this.lowering.steps += this.endings.length - underWay;
    return block([
      ...this.endings
        .slice(underWay)
        .reverse()
        .map((end) => end()),
      leave(label),
    ]);
  }

  private endedBy(end: () => Node, body: () => Node[]): Node[] {
    this.endings.push(end);
    const parts = body();
    this.endings.pop();
    return [...parts, end()];
  }

  /** `declare` gives a variable that is named here its home. */
  step(step: Step, declare = (name: Variable, value: Sized): Node => this.lowering.declare(name, value)): Node[] {
    const { lowering } = this;
    lowering.steps++;
    switch (step.kind) {
      case "list":
        return [step.line === undefined ? this.list(step) : lowering.counted(step.line, () => this.list(step))];
      case "block":
        return [this.leftBy("stop", () => this.step(step.step))];
      case "stop":
        return [this.leave("stop")];
      case "hold":
        lowering.origins?.name(step.variable, step.value);
        return [declare(step.variable, lower(lowering, step.value))];
      case "let":
        lowering.origins?.name(step.named.variable, step.value);
        return [declare(step.named.variable, lower(lowering, step.value)), this.told(step.named)];
      case "set":
        lowering.origins?.name(step.named.variable, step.value, true);
        return [lowering.homeOf(step.named.variable).change?.(this.node(step.value)) as Node, this.told(step.named)];
      case "if": {
        const test = toldTest(lowering, step.test, this.node(step.test));
        return [when(test, this.inner(step.step), step.otherwise && this.inner(step.otherwise))];
      }
      case "loop":
        return [this.loop(step)];
      case "passes":
        return [lowering.oneOf("void", field("Fight.waits", known("fight")), step.steps, (each) => this.inner(each))];
      case "call":
        return [this.call(step)];
      case "say":
        return lowering.isTold ? [this.say(step)] : [];
      case "tell":
        return [lowering.tell("says", () => [lowering.text(step.type), this.node(step.value)])];
      case "together":
        return [
          run("beginTogether"),
          ...this.endedBy(
            () => run("endTogether", int(step.line)),
            () => this.step(step.step),
          ),
        ];
      case "aimed": {
        const picked = run("chooseTarget", int(step.aim), this.node(step.self), this.node(step.move), NOBODY);
        return [block([lowering.declare(step.it, sized(picked)), when(this.node(step.it), this.inner(step.step))])];
      }
      case "each":
        return [this.each(step)];
      default:
        return [lowerEffect(this, step)];
    }
  }

  inner(step: Step): Node {
    return block(this.step(step));
  }

  private told({ name, type, variable: named }: Named): Node {
    const { lowering } = this;
    return lowering.tell("names", () => [
      lowering.text(name),
      lowering.text(type),
      lowering.homeOf(named).node,
      originOf(lowering, named),
    ]);
  }

  /** A pool that it names is kept to its end. */
  private list({ steps }: FlowOf<"list">): Node {
    const all = (): Node[] => steps.flatMap((each) => this.step(each));
    return steps.some(namesPool) ? this.releasing(all) : block(all());
  }

  /** The pools that these make are kept until they are done. */
  releasing(body: () => Node[]): Node {
    const mark = variable("int");
    return block([declare(mark, run("markScratch")), ...this.endedBy(() => run("release", mark), body)]);
  }

  /** A value that may read what the steps before it name. */
  before(steps: readonly Step[], value: () => Node): Node {
    const mark = variable("int");
    const [parts, result] = [steps.flatMap((each) => this.step(each)), value()];
    if (!steps.some(namesPool)) return ending(...parts, result);
    const released = holding(result, (held) => ending(run("release", mark), held));
    return ending(declare(mark, run("markScratch")), ...parts, released);
  }

  /** The routine of a procedure says whether it came to a `stop`. */
  private call({ procedure, values, line }: FlowOf<"call">): Node {
    const stopped = variable("int");
    return this.releasing(() => {
      const given = values.map((value, i) => as(procedure.parameters[i].isNumber ? "real" : "int", this.node(value)));
      return [
        run("goDeeper", int(line)),
        declare(stopped, call("int", this.lowering.shared.routineOf(procedure), given)),
        run("comeBack"),
        this.exits.stop ? when(stopped, this.leave("stop")) : NOTHING,
      ];
    });
  }

  /** It counts no steps, since the run that it replays has counted none. */
  private say({ step, endsLine }: FlowOf<"say">): Node {
    const { lowering } = this;
    const [{ steps, origins }, left] = [lowering, variable("int")];
    // The tests within a line decide nothing.
    lowering.origins = undefined;
    const pieces = this.releasing(() => this.step(step));
    Object.assign(lowering, { steps, origins });
    const end = endsLine ? run("narrator.endsLine") : NOTHING;
    return when(
      field("Desk.isCounting", known("desk")),
      block([declare(left, run("markSteps")), pieces, run("putBackSteps", left), end]),
    );
  }

  private loop({ times, test, halt, endsWithFight, step, failure }: FlowOf<"loop">): Node {
    const { lowering } = this;
    const [most, done] = [variable("int"), variable("int")];
    const [isHalted, given] = [this.node(halt), times ? this.node(times) : int(MOST_INT)];
    const rounds = this.leftBy("loop", (label) => {
      const [counting, body] = lowering.repeated(int(1), failure.line, () =>
        block([
          when(both(done, this.node(halt)), leave(label)),
          test ? when(not(this.node(test)), leave(label)) : NOTHING,
          when(operation("==", done, int(RULES_LIMITS.repeats)), lowering.fail(failure, done)),
          this.inner(step),
          endsWithFight ? when(run("hasEnded"), leave(label)) : NOTHING,
        ]),
      );
      return [count(done, most, block([counting, body]))];
    });
    return when(not(isHalted), block([declare(most, given), rounds]));
  }

  /** Whom the step reaches is settled as it starts. One who has left the group since is passed over. */
  private each(step: FlowOf<"each">): Node {
    const { lowering } = this;
    const { group, aim, test, it, place, doings, line } = step;
    const [lineup, of] = [variable("int"), variable("int")];
    const isInGroup = (): Node => run("isInGroup", int(GROUP[group]), of, this.node(it));

    const lineUp = (): Node[] => {
      const [list, fighter] = [variable("int"), variable("int")];
      lowering.bind(it, sized(fighter));
      const [counting, body] = lowering.repeated(lengthOf(list), line, () => {
        const allows = aim === undefined ? int(1) : run("rules.aimAllows", int(aim), fighter, of, this.node(step.move));
        return when(both(isInGroup(), both(allows, test ? this.node(test) : int(1))), run("lineUp", lineup, fighter));
      });
      return [declare(list, run("listToAimAt", int(GROUP[group]), of)), counting, forEach(fighter, list, body)];
    };
    const forEachReached = (lowerOne: (reached: Node, i: Node) => Node[]): Node[] => {
      const [i, reached, size] = [variable("int"), variable("int"), field("Lineup.size", lineup)];
      const [counting, body] = lowering.repeated(size, line, () =>
        block([
          declare(reached, run("reachedAt", lineup, i)),
          lowering.declare(it, sized(field("Reached.fighter", reached))),
          lowering.declare(place, sized(field("Reached.place", reached))),
          ...lowerOne(reached, i),
        ]),
      );
      return [counting, count(i, size, body)];
    };
    const doAll = (): Node[] =>
      doings.flatMap(({ amount, step: one }) => [
        ...(amount ? forEachReached((reached) => [store("Reached.amount", reached, this.node(amount.value))]) : []),
        ...forEachReached((reached, i) => [
          amount ? lowering.declare(amount.variable, sized(field("Reached.amount", reached))) : NOTHING,
          run("reach", lineup, i),
          when(isInGroup(), this.inner(one)),
        ]),
      ]);
    return block([
      declare(of, this.node(step.of)),
      declare(lineup, run("openLineup", this.node(step.self))),
      ...lineUp(),
      run("beginGroupStep", lineup),
      ...this.endedBy(() => run("endGroupStep", lineup), doAll),
    ]);
  }
}
