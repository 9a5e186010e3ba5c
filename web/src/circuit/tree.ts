// A plan's tree with the values that its gates give.
import { bareDesign, build, type Circuit, type Instance } from "./circuit.ts";
import { Gate, type Wire, ZERO } from "./netlist.ts";
import type { Path, Plan } from "./plan.ts";
import { Simulation } from "./simulation.ts";

export interface ValueNode {
  readonly path: Path;
  readonly bits: number;
  /** How many of the operands' bits are padding. */
  readonly padding: number;
  readonly a: bigint;
  readonly b: bigint;
  readonly product: bigint;
  readonly and: number;
  readonly xor: number;
  /** XOR levels from the whole multiplier's inputs to this product. */
  readonly ready: number;
  readonly isLeaf: boolean;
  /** Empty for a leaf, and for a node at the last level that was asked for. */
  readonly parts: readonly ValueNode[];
}

/** The gates that the critical path passes in one step of one node. */
export interface Leg {
  readonly path: Path;
  readonly step: string;
  readonly gates: readonly Wire[];
  readonly and: number;
}

export class Tree {
  readonly circuit: Circuit;
  private readonly root: Instance;
  private last?: { a: bigint; b: bigint; simulation: Simulation };

  constructor(
    readonly plan: Plan,
    padded: boolean,
  ) {
    this.circuit = build(bareDesign(plan, padded));
    this.root = this.circuit.top.parts[0] as Instance;
  }

  simulate(a: bigint, b: bigint): Simulation {
    if (this.last?.a !== a || this.last.b !== b) this.last = { a, b, simulation: new Simulation(this.circuit, a, b) };
    return this.last.simulation;
  }

  /** The node at `path`, or the last one on the way there. */
  find(path: Path): [Instance, Path] {
    let [instance, depth] = [this.root, 0];
    for (const index of path) {
      const part = instance.parts[index];
      if (!part) break;
      [instance, depth] = [part, depth + 1];
    }
    return [instance, path.slice(0, depth)];
  }

  node(a: bigint, b: bigint, path: Path, levels = 0): ValueNode {
    const { netlist } = this.circuit;
    const simulation = this.simulate(a, b);
    const visit = (instance: Instance, at: Path, below: number): ValueNode => ({
      path: at,
      bits: instance.template.module.bits,
      padding: instance.wires("a").filter((wire) => wire === ZERO).length,
      a: simulation.read(instance.wires("a")),
      b: simulation.read(instance.wires("b")),
      product: simulation.read(instance.output),
      and: netlist.count(Gate.and, ...instance.range),
      xor: netlist.count(Gate.xor, ...instance.range),
      ready: Math.max(...instance.output.map((wire) => netlist.depth[wire] as number)),
      isLeaf: instance.template.parts.length === 0,
      parts: below === 0 ? [] : instance.parts.map((part, i) => visit(part, [...at, i], below - 1)),
    });
    return visit(...this.find(path), levels);
  }

  private ownerOf(gate: Wire, instance = this.root, path: Path = []): Pick<Leg, "path" | "step"> {
    for (const [i, part] of instance.parts.entries()) {
      if (gate >= part.range[0] && gate < part.range[1]) return this.ownerOf(gate, part, [...path, i]);
    }
    // Steps make their gates in order, and a step's last gate is one of its outputs.
    const step = instance.template.module.steps.find(({ name }) => instance.wires(name).some((wire) => wire >= gate));
    return { path, step: step?.name ?? "p" };
  }

  /** One of the longest paths, from an input to the product. */
  criticalPath(): Leg[] {
    const { depth, kind, left, right } = this.circuit.netlist;
    const deeper = (x: Wire, y: Wire): Wire => ((depth[y] as number) > (depth[x] as number) ? y : x);
    const legs: Leg[] = [];
    for (
      let gate = this.root.output.reduce(deeper);
      kind[gate] !== Gate.input;
      gate = deeper(left[gate] as Wire, right[gate] as Wire)
    ) {
      const owner = this.ownerOf(gate);
      const sameStep =
        legs[0]?.step === owner.step && legs[0].path.length === owner.path.length ? legs.shift() : undefined;
      legs.unshift({
        ...owner,
        gates: [gate, ...(sameStep?.gates ?? [])],
        and: (sameStep?.and ?? 0) + Number(kind[gate] === Gate.and),
      });
    }
    return legs;
  }
}
