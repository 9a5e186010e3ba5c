// The real gates of a design. Counts, values, the critical path and the estimates are all read off them.
import { InputError } from "../math/input-error.ts";
import { cyclesOf, isMultiCycle, type MultiplierDesign, topModule } from "./design.ts";
import { needsRegister } from "./module.ts";
import { Gate, Netlist, type Wire } from "./netlist.ts";
import type { Plan } from "./plan.ts";
import { Code, compile, Slot, solid, type Template } from "./template.ts";

/** Above every method at 1,024 bits. Only lopsided cuts, repeated, reach it. */
export const MAX_GATES = 6_000_000;

/** One copy of a module within a circuit. */
export class Instance {
  constructor(
    private readonly slots: Int32Array,
    readonly template: Template,
    private readonly base: number,
  ) {}

  wires(signal: string): Wire[] {
    return (this.template.signals.get(signal) ?? []).map((slot) => this.slots[this.base + solid(slot)] as Wire);
  }

  get output(): Wire[] {
    return this.template.output.map((slot) => this.slots[this.base + slot] as Wire);
  }

  get parts(): Instance[] {
    return this.template.parts.map(({ template, base }) => new Instance(this.slots, template, this.base + base));
  }

  /** Its gates, with those of its parts, are the wires from `start` up to `end`. */
  get range(): [start: Wire, end: Wire] {
    return [this.slots[this.base + Slot.firstGate] as Wire, this.slots[this.base + Slot.endGate] as Wire];
  }
}

export interface Circuit {
  readonly design: MultiplierDesign;
  readonly netlist: Netlist;
  readonly top: Instance;
}

function instantiate(
  netlist: Netlist,
  slots: Int32Array,
  terms: Int32Array,
  { program, parts, module }: Template,
  base: number,
): void {
  slots[base + Slot.firstGate] = netlist.size;
  let next = base + Slot.inputs + 2 * module.bits;
  for (let at = 0; at < program.length; ) {
    const code = program[at] as number;
    if (code === Code.sum || code === Code.mux || code === Code.call) {
      const count = program[at + 1] as number;
      const part = code === Code.call ? parts[program[at + 2] as number] : undefined;
      if (part) {
        for (let i = 1; i < count; i++)
          slots[next + Slot.inputs + i - 1] = slots[base + (program[at + 2 + i] as number)] as Wire;
        instantiate(netlist, slots, terms, part.template, next);
        next += part.template.slots;
      } else {
        for (let i = 0; i < count; i++) terms[i] = slots[base + (program[at + 2 + i] as number)] as Wire;
        slots[next++] =
          code === Code.sum
            ? netlist.sum(terms, count)
            : netlist.mux(terms[0] as Wire, terms[1] as Wire, terms[2] as Wire);
      }
      at += 2 + count;
      continue;
    }
    const a = slots[base + (program[at + 1] as number)] as Wire;
    const b = slots[base + (program[at + 2] as number)] as Wire;
    if (code === Code.xor) slots[next++] = netlist.xor(a, b);
    else if (code === Code.and) slots[next++] = netlist.and(a, b);
    else if (code === Code.delay) slots[next++] = netlist.delay(a);
    else if (code === Code.connect) netlist.left[a] = b;
    else slots[next++] = netlist.add(code === Code.input ? Gate.input : Gate.flipFlop);
    at += 3;
  }
  slots[base + Slot.endGate] = netlist.size;
}

export function build(design: MultiplierDesign): Circuit {
  const template = compile(topModule(design));
  if (template.gates > MAX_GATES)
    throw new InputError(`The plan needs more than the limit of ${MAX_GATES / 1e6} million gates.`);
  const netlist = new Netlist(template.gates + 2 * design.bits, design.padded);
  const slots = new Int32Array(template.slots);
  for (let bit = 0; bit < 2 * design.bits; bit++) slots[Slot.inputs + bit] = netlist.add(Gate.input);
  instantiate(netlist, slots, new Int32Array(8 * design.bits + 32), template, 0);
  return { design, netlist, top: new Instance(slots, template, 0) };
}

/** A plan alone: combinational, and with no reduction. */
export const bareDesign = (plan: Plan, padded = false): MultiplierDesign => ({
  bits: plan.bits,
  architecture: { kind: "combinational", plan },
  padded,
  modulus: null,
});

export interface Counts {
  readonly and: number;
  readonly xor: number;
  readonly mux: number;
  /** XOR levels on the longest path of one cycle. */
  readonly xorDepth: number;
  /** With the sequencer's counter, flags and words. Its few gates are not counted. */
  readonly flipFlops: number;
  readonly cycles: number;
}

export function countsOf({ netlist, top, design }: Circuit): Counts {
  const cycles = cyclesOf(design);
  let xorDepth = Math.max(...top.output.map((wire) => netlist.depth[wire] as number));
  let flipFlops = isMultiCycle(design) ? Math.ceil(Math.log2(cycles)) + 2 : 0;
  for (const step of top.template.module.steps.filter(needsRegister)) flipFlops += step.width;
  if (design.architecture.kind !== "combinational") {
    // A pipeline registers whole words, of which a later stage may read only a part.
    const fanOut = netlist.fanOuts(top.output);
    for (let wire = 1; wire < netlist.size; wire++) {
      if (netlist.kind[wire] !== Gate.flipFlop || fanOut[wire] === 0) continue;
      flipFlops++;
      xorDepth = Math.max(xorDepth, netlist.depth[netlist.left[wire] as Wire] as number);
    }
  }
  return {
    and: netlist.count(Gate.and),
    xor: netlist.count(Gate.xor),
    mux: netlist.selects.size,
    xorDepth,
    flipFlops,
    cycles,
  };
}
