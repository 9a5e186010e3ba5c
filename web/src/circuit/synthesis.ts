// What Yosys made of our RTL for Xilinx, and the clock that the assumed delays give it.
import results from "../../../content/synthesis/cores.json" with { type: "json" };
import { type Assumptions, type Cost, isRouted, periodNs, type Range } from "./cost.ts";

/** The slowest path between registers and ports, under the default assumptions. */
export interface SlowestPath {
  readonly lutLevels: number;
  /** Four bits of a carry chain each. */
  readonly carryBlocks: number;
  /** In carry chains, block RAM and DSP blocks, which need no routing of their own. */
  readonly fixedNs: number;
}

export interface Resources {
  /** Those that serve as memory included. */
  readonly luts: number;
  readonly memoryLuts: number;
  readonly flipFlops: number;
  readonly carryBlocks: number;
  /** Of 36 kilobits. */
  readonly blockRams: number;
  /** DSP48E1 blocks. Absent if there are none. */
  readonly dsps?: number;
  readonly path: SlowestPath;
}

export interface Synthesis extends Resources {
  /** A design's id, or a module's name. */
  readonly id: string;
  readonly bits: number;
  /** A module that was mapped once, and copied into each of its places afterwards. */
  readonly copied?: { readonly module: string; readonly copies: number; readonly onPath: number };
}

/** What a comparison needs of a design, on either device. */
export interface OnDevice
  extends Pick<Synthesis, "luts" | "flipFlops" | "blockRams" | "dsps" | "copied">,
    Pick<Cost, "periodNs" | "routing"> {
  readonly memoryLuts?: number;
  readonly path: Pick<SlowestPath, "lutLevels"> & Partial<SlowestPath>;
}

export const { tool: coreSynthesisTool } = results;
export const synthesisRows: readonly Synthesis[] = results.rows;

export const synthesisOf = (id: string, bits: number): Synthesis | undefined =>
  synthesisRows.find((row) => row.id === id && row.bits === bits);

/** False for a design that did not fit the ECP5, or did not route. */
export const hasClock = (design: OnDevice | undefined): design is OnDevice =>
  design !== undefined && (!design.routing || isRouted(design));

export function clockPeriodNs(
  { path, periodNs: own }: Pick<OnDevice, "path" | "periodNs">,
  assumptions: Assumptions,
): Range {
  const register = assumptions.register + (path.fixedNs ?? 0);
  return periodNs({ ...path, periodNs: own }, { ...assumptions, register });
}
