import type { Compiled, Writer } from "./writer.js";

/** The code for what a fighter keeps of its turns. */
export function turnState(writer: Writer, fighter: string): Record<"done" | "isActing" | "isEnded" | "phase", string> {
  const field = (label: string): string => `${fighter}.state.${writer.stateKey(label)}`;
  return {
    get done() {
      return field("turns done");
    },
    get isActing() {
      return field("is acting");
    },
    get isEnded() {
      return field("turn is ended");
    },
    /** Which `act` step is choosing. */
    get phase() {
      return field("phase");
    },
  };
}

/** Cooldowns and uses, which a fighter keeps for each of its moves by the move's `slot`. */
class PerMove {
  constructor(private readonly writer: Writer) {}

  /** For a cooldown, how many turns must be done before the move is ready; for uses, how many are spent. */
  private list(what: string, fighter: string): string {
    const start = (sheet: Compiled): Int32Array => new Int32Array((sheet.moves as unknown[]).length);
    return `${fighter}.state.${this.writer.stateKey(what, start)}`;
  }

  private field(name: string, move: string): string | undefined {
    const field = this.writer.declared.moveField(name);
    return field && `${move}.${field.key}`;
  }

  /** `move` is a move's sheet. */
  left(name: "cooldown" | "uses", fighter: string, move: string): string {
    if (name === "uses") return `Math.max(0, ${this.field(name, move)} - ${this.list(name, fighter)}[${move}.slot])`;
    return `Math.max(0, ${this.list("cooldowns", fighter)}[${move}.slot] - ${turnState(this.writer, fighter).done})`;
  }

  refuseUnready(fighter: string, move: string): void {
    const { program } = this.writer;
    const uses = this.field("uses", move);
    const cooldown = this.field("cooldown", move);
    if (cooldown) {
      const until = `${this.list("cooldowns", fighter)}[${move}.slot]`;
      program.add(`if (${cooldown} > 0 && ${until} > ${turnState(this.writer, fighter).done}) return false;`);
    }
    if (uses) program.add(`if (${uses} > 0 && ${this.left("uses", fighter, move)} === 0) return false;`);
  }

  spend(fighter: string, move: string): void {
    const { program } = this.writer;
    const cooldown = this.field("cooldown", move);
    if (cooldown) {
      const { done, isActing } = turnState(this.writer, fighter);
      program.add(
        `if (${cooldown} > 0) ${this.list("cooldowns", fighter)}[${move}.slot] = ${done} + ${isActing} + ${cooldown};`,
      );
    }
    if (this.field("uses", move)) program.add(`${this.list("uses", fighter)}[${move}.slot]++;`);
  }

  shift(what: string, fighter: string, amount: string): void {
    const { program } = this.writer;
    const [list, i] = [program.hold(this.list(what, fighter)), program.name()];
    const done = what === "uses" ? "0" : turnState(this.writer, fighter).done;
    // Only a move that has a cooldown gets a longer one.
    const field = this.field(what === "uses" ? "uses" : "cooldown", `${fighter}.moves[${i}].sheet`);
    const shifted =
      what === "uses"
        ? `Math.min(${field}, ${list}[${i}] - ${amount})`
        : `Math.max(${done}, ${list}[${i}]) + ${amount}`;
    program.add(
      `for (let ${i} = 0; ${i} < ${list}.length; ${i}++) if (${field} > 0) ${list}[${i}] = Math.max(0, ${shifted});`,
    );
  }

  restore(what: string, fighter: string): void {
    this.writer.program.add(`${this.list(what, fighter)}.fill(0);`);
  }
}

export function perMove(writer: Writer): PerMove {
  return new PerMove(writer);
}
