import { bitAt } from "../math/bits.ts";
import type { Circuit } from "./circuit.ts";
import { cyclesOf } from "./design.ts";
import { Gate, type Wire } from "./netlist.ts";

/** Runs a circuit's gates, one clock cycle at a time, with its operands held. */
export class Simulation {
  private readonly values: Uint8Array;
  private readonly flipFlops: Wire[] = [];
  private cycle = 0;

  constructor(
    private readonly circuit: Circuit,
    a: bigint,
    b: bigint,
  ) {
    const { netlist } = circuit;
    this.values = new Uint8Array(netlist.size);
    for (let wire = 1; wire < netlist.size; wire++) if (netlist.kind[wire] === Gate.flipFlop) this.flipFlops.push(wire);
    this.drive("a", a);
    this.drive("b", b);
    this.settle();
  }

  private drive(signal: string, value: bigint): void {
    for (const [bit, wire] of this.circuit.top.wires(signal).entries()) this.values[wire] = Number(bitAt(value, bit));
  }

  private settle(): void {
    for (const step of this.circuit.top.template.module.steps) {
      if (step.kind === "table") this.drive(step.name, step.values[this.cycle] ?? 0n);
    }
    const { values } = this;
    const { kind, left, right, selects, size } = this.circuit.netlist;
    for (let wire = 1; wire < size; wire++) {
      const a = values[left[wire] as Wire] as number;
      const b = values[right[wire] as Wire] as number;
      if (kind[wire] === Gate.xor) values[wire] = a ^ b;
      else if (kind[wire] === Gate.and) values[wire] = a & b;
      else if (kind[wire] === Gate.mux) values[wire] = values[selects.get(wire) as Wire] ? a : b;
    }
  }

  tick(): void {
    const next = this.flipFlops.map((wire) => this.values[this.circuit.netlist.left[wire] as Wire] as number);
    for (const [i, wire] of this.flipFlops.entries()) this.values[wire] = next[i] as number;
    this.cycle++;
    this.settle();
  }

  /** Low bit first. */
  read(wires: readonly Wire[]): bigint {
    return BigInt(
      `0b0${wires
        .map((wire) => this.values[wire])
        .reverse()
        .join("")}`,
    );
  }

  /** Runs on until the product is ready, and returns it. */
  finish(): bigint {
    const cycles = this.flipFlops.length === 0 ? 0 : cyclesOf(this.circuit.design);
    while (this.cycle < cycles) this.tick();
    return this.read(this.circuit.top.output);
  }
}
