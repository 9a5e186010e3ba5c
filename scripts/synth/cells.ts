// The 7-series cells that Yosys maps to: what each takes up, and how a signal passes through it.

/** A wire's number, or a constant. */
export type Net = number | string;

export interface Cell {
  readonly type: string;
  readonly inputs: Readonly<Record<string, readonly Net[]>>;
  readonly outputs: Readonly<Record<string, readonly Net[]>>;
  /** Whether a parameter is other than 0. */
  readonly isSet?: (parameter: string) => boolean;
  /** Which copy of a shared module it belongs to. */
  readonly copy?: number;
}

/** A way to an output within one cycle. `from` is null where the output starts at the clock. */
export interface Arc {
  readonly from: Net | null;
  readonly to: Net;
  readonly lutLevels: number;
  readonly ns: number;
}

/** From the Artix-7 timing in Yosys's cell library. Entering and leaving a chain are rounded over its pins. */
export const delayNs = { carryIn: 0.5, carryThrough: 0.114, carryOut: 0.3, blockRam: 2.454, wideMux: 0.3 };

export const DSP = "DSP48E1";

export const isLut = (type: string): boolean => /^(LUT\d|INV)$/.test(type);
export const isFlipFlop = (type: string): boolean => /^FD[RSCP]E$/.test(type);

export const lutsAsMemory: Readonly<Record<string, number>> = {
  SRL16E: 1,
  SRLC32E: 1,
  RAM32X1S: 1,
  RAM64X1S: 1,
  RAM128X1S: 2,
  RAM256X1S: 4,
  RAM32X1D: 2,
  RAM64X1D: 2,
  RAM128X1D: 4,
  RAM32M: 4,
  RAM64M: 4,
};

export const blockRamShare: Readonly<Record<string, number>> = { RAMB18E1: 0.5, RAMB36E1: 1 };

const netsOf = (ports: Cell["inputs"], name = /./): Net[] =>
  Object.entries(ports).flatMap(([port, nets]) => (name.test(port) ? nets : []));

const between = (inputs: readonly (Net | null)[], outputs: readonly Net[], lutLevels: number, ns: number): Arc[] =>
  outputs.flatMap((to) => inputs.map((from) => ({ from, to, lutLevels, ns })));

/** A bit of the sum depends on the bits below it only. */
function carryArcs({ inputs, outputs }: Cell): Arc[] {
  const [select, data, carry] = [inputs.S ?? [], inputs.DI ?? [], inputs.CI ?? []];
  return Object.entries(outputs).flatMap(([port, nets]) =>
    nets.flatMap((to, bit) => {
      const isCarry = port === "CO";
      const entering = [
        ...select.slice(0, bit + 1),
        ...data.slice(0, isCarry ? bit + 1 : bit),
        ...(inputs.CYINIT ?? []),
      ];
      return [
        ...between(entering, [to], 0, delayNs.carryIn),
        ...between(carry, [to], 0, isCarry && bit === 3 ? delayNs.carryThrough : delayNs.carryOut),
      ];
    }),
  );
}

/** Reading a memory in a LUT is one more level after its address. */
function memoryArcs({ inputs, outputs }: Cell): Arc[] {
  return Object.entries(outputs).flatMap(([port, nets]) => {
    const address = /^DO[A-D]$/.test(port) ? RegExp(`^ADDR${port[2]}$`) : port === "DPO" ? /^DPRA/ : /^A\d?$/;
    return between(port === "Q31" ? [null] : netsOf(inputs, address), nets, 1, 0);
  });
}

/** Through a DSP block with no register on the way, by the port that it enters. From the same library. */
const dspNs = { A: 2.823, B: 2.69, C: 1.325, PCIN: 1.107 };

/** Yosys moves the registers around a product into its block. A path then starts there, at the last of them. */
function dspArcs({ inputs, outputs, isSet }: Cell): Arc[] {
  const results = netsOf(outputs, /^P(COUT)?$/);
  if (isSet?.("PREG")) return between([null], results, 0, 0.329);
  return Object.entries(dspNs).flatMap(([port, ns]) => {
    const isFactor = port === "A" || port === "B";
    if (isFactor && isSet?.("MREG")) return between([null], results, 0, 1.671);
    if (isSet?.(`${port}REG`)) return between([null], results, 0, isFactor ? 2.952 : 1.687);
    return between(inputs[port] ?? [], results, 0, ns);
  });
}

export function arcsOf(cell: Cell): Arc[] {
  const { type, inputs, outputs } = cell;
  if (isLut(type)) return between(netsOf(inputs), netsOf(outputs), 1, 0);
  if (type === "CARRY4") return carryArcs(cell);
  if (type === DSP) return dspArcs(cell);
  if (type in lutsAsMemory) return memoryArcs(cell);
  if (type in blockRamShare) return between([null], netsOf(outputs), 0, delayNs.blockRam);
  if (/^MUXF[78]$/.test(type)) return between(netsOf(inputs), netsOf(outputs), 0, delayNs.wideMux);
  if (isFlipFlop(type) || type === "BUFG") return [];
  throw new Error(`Yosys used the cell ${type}, and scripts/synth/cells.ts does not know what it costs.`);
}
