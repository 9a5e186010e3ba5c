// A core of one-cycle units and a Euclid inverter, with a multiplexer before each unit's input and each register.

import type { Driver, Hardware, Read, Register, Signal, Tally, Unit } from "../core.ts";
import { euclidRegisters } from "./euclid.ts";
import { choice, counter, done, flag, integer, polynomial } from "./shapes.ts";
import { inControl, registerArray, registersIn, unitTitles, wiresIn } from "./signals.ts";

/** One multiplier, squarer or adder. */
export interface Instance {
  readonly unit: Exclude<Unit, "inverter">;
  /** Its place in the RTL's array of such units, if there is one. Its signals' names then carry index + 1. */
  readonly index?: number;
  readonly title: string;
  /** The signals at its inputs, each with a select of the same name and `_sel`. */
  readonly inputs: readonly string[];
  readonly output: string;
}

const ports = {
  multiplier: ["product", "mul_a", "mul_b"],
  squarer: ["square", "sqr_a"],
  adder: ["sum", "add_a", "add_b"],
} as const;

export function instanceOf(unit: Instance["unit"], index?: number, title = unitTitles[unit]): Instance {
  const number = index === undefined ? "" : index + 1;
  const [output = "", ...inputs] = ports[unit].map((port) => port.replace(/^[a-z]+/, (stem) => stem + number));
  return { unit, index, title, inputs, output };
}

function tally(instances: readonly Instance[]): Tally {
  const counts = { multiplier: 0, squarer: 0, adder: 0 };
  for (const { unit } of instances) counts[unit] += 1;
  return counts;
}

export class RegisterMachine {
  /** In the order of the RTL's source_e. */
  private readonly writeSources: readonly string[];

  /** `operands` is in the order of the RTL's operand_e. `copied` are the registers that others can take a copy of. */
  constructor(
    private readonly working: readonly string[],
    readonly operands: readonly string[],
    private readonly instances: readonly Instance[],
    copied: readonly string[] = [],
  ) {
    this.writeSources = ["hold", ...instances.map(({ output }) => output), "x", "1", "0", ...copied];
  }

  /** Null when the multiplexer picks nothing. */
  selected(read: Read, input: string): string | null {
    const operand = this.operands[Number(read(`${input}_sel`))] ?? "none";
    return operand === "none" ? null : operand;
  }

  busy(read: Read, among: readonly Instance[]): Instance[] {
    return among.filter(({ inputs }) => inputs.some((input) => this.selected(read, input)));
  }

  /** What a working register takes at the coming edge, or null if it keeps its value. */
  sourceOf(read: Read, register: string): string | null {
    return read(`${register}_en`) === 0n ? null : (this.writeSources[Number(read(`${register}_sel`))] ?? null);
  }

  writerOf(read: Read, register: string): Driver | null {
    const source = this.sourceOf(read, register);
    return source === null ? null : (this.instances.find(({ output }) => output === source)?.unit ?? "control");
  }

  registers(m: number, states: readonly string[], keyBits = m): Register[] {
    const element = polynomial(m);
    return [
      ...registerArray("working_q", this.working, element, (read, name) => this.writerOf(read, name)),
      ...euclidRegisters(m, "u_inverter."),
      ...registersIn({ group: "Inputs" }, { x: element, y: element, b: element }),
      ...registersIn({ ...inControl, group: "Inputs" }, { k: integer(keyBits) }),
      ...registersIn(inControl, { state: choice(states), index: counter(keyBits), infinity: flag, negate: flag }),
    ];
  }

  private unitWires(m: number, { unit, index, title, inputs, output }: Instance): Signal[] {
    const wire = (name: string): Signal => {
      const path = index === undefined ? name : `${name.replace(/\d/, "")}[${index}]`;
      return { name, path, ...polynomial(m), unit, group: title };
    };
    return [
      ...inputs.flatMap((input) => [{ ...wire(`${input}_sel`), ...choice(this.operands) }, wire(input)]),
      { ...wire(output), isOutput: true },
    ];
  }

  /** What follows from the units that are in use. The inverse is first read in the state Recover1. */
  using(
    m: number,
    inUse: readonly Instance[],
    stateOf: (read: Read) => string,
  ): Pick<Hardware, "wires" | "units" | "work"> {
    const writes = this.working.flatMap((name, i): Signal[] => [
      { name: `${name}_en`, path: `write_en[${i}]`, ...flag, group: "Writes" },
      { name: `${name}_sel`, path: `write_sel[${i}]`, ...choice(this.writeSources), group: "Writes" },
    ]);
    return {
      wires: [
        ...wiresIn({ group: "Control" }, { key_bit: flag, done }),
        ...inUse.flatMap((instance) => this.unitWires(m, instance)),
        ...wiresIn({ group: "Inverter", unit: "inverter" }, { inv_load: flag, inv_step: flag }),
        ...writes,
      ],
      units: { ...tally(inUse), inverter: 1 },
      work: (before) => {
        const oneCycle = tally(this.busy(before, inUse));
        return {
          busy: { ...oneCycle, inverter: Number(before("inv_step")) },
          completed: { ...oneCycle, inverter: Number(stateOf(before) === "Recover1") },
        };
      },
    };
  }
}
