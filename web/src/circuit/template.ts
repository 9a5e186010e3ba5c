// A module compiled to a list of gates over numbered slots, so that its thousands of copies are quick to make.
import { bitAt } from "../math/bits.ts";
import type { Module, Step } from "./module.ts";

/** An instruction is its code and its operands. Each but `call` and `connect` fills the next slot. */
export const Code = { and: 0, xor: 1, sum: 2, mux: 3, delay: 4, feedback: 5, input: 6, call: 7, connect: 8 } as const;

/** Slots 0 and 1 of a copy hold the range of its gates, slot 2 holds ZERO, and a and b follow. */
export const Slot = { firstGate: 0, endGate: 1, zero: 2, inputs: 3 } as const;

/** A bit that no term reaches, and a constant's one bit. Neither needs a gate. */
const ABSENT = -1;
const ONE = -2;

export interface Template {
  readonly module: Module;
  readonly program: Int32Array;
  /** Each signal's slots, low bit first. Mere wiring shares the slots of its source. */
  readonly signals: ReadonlyMap<string, readonly number[]>;
  readonly output: readonly number[];
  /** Where the slots of each part begin, within this copy's. */
  readonly parts: readonly { readonly template: Template; readonly base: number }[];
  /** With those of all its parts. */
  readonly slots: number;
  /** Before any are pruned. */
  readonly gates: number;
}

/** A wide schoolbook leaf has millions of words, for which a plain array is several times slower. */
class Program {
  private words = new Int32Array(256);
  private length = 0;

  push(word: number): this {
    if (this.length === this.words.length) {
      const grown = new Int32Array(4 * this.length);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[this.length++] = word;
    return this;
  }

  finish(): Int32Array {
    return this.words.subarray(0, this.length);
  }
}

export const solid = (slot: number): number => (slot < 0 ? Slot.zero : slot);

export function compile(module: Module, compiled = new Map<Module, Template>()): Template {
  const existing = compiled.get(module);
  if (existing) return existing;

  const program = new Program();
  const parts: Template["parts"][number][] = [];
  const each = (width: number, slotOf: (bit: number) => number): number[] => {
    const word: number[] = [];
    for (let bit = 0; bit < width; bit++) word.push(slotOf(bit));
    return word;
  };
  const signals = new Map<string, readonly number[]>([
    ["a", each(module.bits, (bit) => Slot.inputs + bit)],
    ["b", each(module.bits, (bit) => Slot.inputs + module.bits + bit)],
  ]);
  let slots = Slot.inputs + 2 * module.bits;
  let gates = 0;

  const word = (name: string): readonly number[] => signals.get(name) as number[];
  const bitOf = (name: string, bit: number): number => solid(word(name)[bit] ?? ABSENT);
  const emit = (code: number, a = 0, b = 0): number => {
    program.push(code).push(a).push(b);
    gates++;
    return slots++;
  };
  const emitList = (code: number, operands: readonly number[], made: number): number => {
    program.push(code).push(operands.length);
    for (const operand of operands) program.push(operand);
    gates += made;
    return slots++;
  };

  function sum({ terms, width, inOrder }: Extract<Step, { kind: "sum" }>): number[] {
    const rows = terms.map(({ source, from, length, at, gate }) => ({
      bits: word(source),
      offset: from - at,
      start: at,
      end: at + length,
      enable: gate ? bitOf(gate.source, gate.bit) : ONE,
    }));
    return each(width, (bit) => {
      const column: number[] = [];
      for (const { bits, offset, start, end, enable } of rows) {
        const slot = bit >= start && bit < end ? (bits[bit + offset] as number) : ABSENT;
        if (slot !== ABSENT) column.push(enable === ONE ? slot : slot === ONE ? enable : emit(Code.and, slot, enable));
      }
      if (column.length === 0) return ABSENT;
      return inOrder || column.length <= 2
        ? column.reduce((a, b) => emit(Code.xor, a, b))
        : emitList(Code.sum, column, column.length - 1);
    });
  }

  function slotsFor(step: Step): number[] {
    switch (step.kind) {
      case "sum":
        return sum(step);
      case "pad":
        return each(step.width, (bit) => bitOf(step.source, bit));
      case "and":
        return each(step.width, (bit) => emit(Code.and, bitOf(step.a, bit), bitOf(step.b, bit)));
      case "pick":
        return each(step.width, (bit) => bitOf(step.source, step.from + 2 * bit));
      case "spread":
        return each(step.width, (bit) => (bit % 2 ? ABSENT : bitOf(step.source, bit / 2)));
      case "constant":
        return each(step.width, (bit) => (bitAt(step.value, bit) ? ONE : ABSENT));
      case "table":
        return each(step.width, () => emit(Code.input));
      case "choose":
        return each(step.width, (bit) =>
          emitList(Code.mux, [bitOf(step.select, 0), bitOf(step.whenSet, bit), bitOf(step.otherwise, bit)], 1),
        );
      case "register":
        if (!signals.has(step.next)) return each(step.width, () => emit(Code.feedback));
        return word(step.next).map((slot) => (slot === ABSENT ? ABSENT : emit(Code.delay, slot)));
      case "product": {
        const template = compile(module.parts[step.part] as Module, compiled);
        const base = emitList(
          Code.call,
          [parts.length, ...word(step.a).map(solid), ...word(step.b).map(solid)],
          template.gates,
        );
        slots = base + template.slots;
        parts.push({ template, base });
        return template.output.map((slot) => base + slot);
      }
    }
  }

  const loops: Extract<Step, { kind: "register" }>[] = [];
  let output: number[] = [];
  for (const step of module.steps) {
    if (step.kind === "register" && !signals.has(step.next)) loops.push(step);
    output = slotsFor(step);
    signals.set(step.name, output);
  }
  for (const { name, next } of loops)
    for (const [bit, slot] of word(name).entries()) program.push(Code.connect).push(slot).push(bitOf(next, bit));

  const template = { module, program: program.finish(), signals, output: output.map(solid), parts, slots, gates };
  compiled.set(module, template);
  return template;
}
