import { aligned } from "../../compiler/layout.js";
import { ANYONE, type Network } from "../../engine/learning/lesson.js";
import { HEAD, LANES_OF_ROW, OF_FIGHTER, OF_MOMENT, ROLE } from "../codes.js";
import type { Address, Heap } from "../host/heap.js";
import type { Machine } from "../host/machine.js";

// A network in a machine's memory, and as plain JSON. kernel/learned/network.ts says how its rows lie.

export const UNITS = 4 * LANES_OF_ROW;
/** A weight is stored in 16 bits, as so many parts of 1. */
const PARTS = 2 ** 10;
const MOST_PARTS = 2 ** 15 - 1;
const NO_FLOOR = -1e9;
/** For the processor's cache. */
const ALIGNMENT = 64;

/** How a game's networks are laid out. */
export class Shape {
  readonly ofFighter: number;
  readonly inputs: number;
  readonly rowOfMoment: number;
  readonly rowOfHeads: number;
  readonly rowsOfBlock: number;

  constructor({ program }: Machine) {
    const ofMoment = OF_MOMENT.count + program.known("rules.momentInputs");
    this.ofFighter = OF_FIGHTER.count + program.known("rules.fighterInputs");
    this.inputs = this.ofFighter + ofMoment;
    this.rowOfMoment = ROLE.count * this.ofFighter;
    this.rowOfHeads = this.rowOfMoment + ofMoment;
    this.rowsOfBlock = this.rowOfHeads + HEAD.count + program.known("rules.reactions");
  }
}

/** Its blocks are the shared one, and then one for each name. */
export class NetworkInMemory {
  readonly address: Address;
  private readonly rows: Address;

  constructor(
    private readonly heap: Heap,
    private readonly shape: Shape,
    private readonly names: readonly string[],
    private manner: Omit<Network, "shared" | "own">,
  ) {
    const { centers, scales, passes, temperature, leadWeight } = manner;
    const floors = heap.reserve(4 * UNITS);
    this.floatsAt(floors, 2).set([NO_FLOOR, 1]);
    this.rows = aligned(heap.reserve(4 * UNITS * shape.rowsOfBlock * (names.length + 1) + ALIGNMENT), ALIGNMENT);
    this.address = heap.record("Network", {
      passes,
      temperature,
      leadWeight,
      floors,
      rows: this.rows,
      centers: heap.writeList(heap.room(centers.length, "int"), centers, "int"),
      scales: heap.writeList(heap.room(scales.length, "real"), scales, "real"),
    });
  }

  private floatsAt(address: Address, length: number): Float32Array {
    return new Float32Array(this.heap.memory.buffer, address, length);
  }

  /** Its weights, row after row. They hold until more memory is reserved. */
  block(place: number): Float32Array {
    const length = UNITS * this.shape.rowsOfBlock;
    return this.floatsAt(this.rows + 4 * length * place, length);
  }

  measure(measures: Pick<Network, "centers" | "scales">): void {
    const { heap, address } = this;
    this.manner = { ...this.manner, ...measures };
    heap.writeList(heap.read("Network", "centers", address), measures.centers, "int");
    heap.writeList(heap.read("Network", "scales", address), measures.scales, "real");
  }

  adjust(change: Pick<Network, "temperature" | "leadWeight">): void {
    this.manner = { ...this.manner, ...change };
    this.heap.write("Network", this.address, change);
  }

  fill({ shared, own }: Network): this {
    const blocks = new Map(own);
    decode(shared, this.block(0));
    for (const [i, name] of this.names.entries())
      decode(blocks.get(name) ?? blocks.get(ANYONE) ?? "", this.block(i + 1));
    return this;
  }

  read(): Network {
    return {
      ...this.manner,
      shared: encoded(this.block(0)),
      own: this.names.map((name, i) => [name, encoded(this.block(i + 1))]),
    };
  }
}

/** Each row that is not all 0: its place, and then its weights. */
function encoded(block: Float32Array): string {
  const words: number[] = [];
  for (let row = 0; row < block.length / UNITS; row++) {
    const parts = Array.from(block.subarray(row * UNITS, (row + 1) * UNITS), (weight) =>
      Math.max(-MOST_PARTS, Math.min(MOST_PARTS, Math.round(weight * PARTS))),
    );
    if (parts.some(Boolean)) words.push(row, ...parts);
  }
  return Buffer.from(Int16Array.from(words).buffer).toString("base64");
}

function decode(text: string, block: Float32Array): void {
  const bytes = new Uint8Array(Buffer.from(text, "base64"));
  const words = new Int16Array(bytes.buffer, 0, bytes.length >> 1);
  for (let at = 0; at + UNITS < words.length; at += UNITS + 1)
    for (let unit = 0; unit < UNITS; unit++) block[words[at] * UNITS + unit] = words[at + 1 + unit] / PARTS;
}
