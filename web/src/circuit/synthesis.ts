// What Yosys made of our RTL, and the clock that the routing model gives it.
import results from "../../../content/synthesis/cores.json" with { type: "json" };
import { type Assumptions, periodNs, type Range } from "./cost.ts";

/** The slowest path between registers and ports, under the default assumptions. */
export interface SlowestPath {
  readonly lutLevels: number;
  /** Four bits of a carry chain each. */
  readonly carryBlocks: number;
  /** In carry chains and block RAM, which need no routing of their own. */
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
  readonly path: SlowestPath;
}

export interface Synthesis extends Resources {
  /** A design's id, or a module's name. */
  readonly id: string;
  readonly bits: number;
  /** A module that was mapped once, and copied into each of its places afterwards. */
  readonly copied?: { readonly module: string; readonly copies: number; readonly onPath: number };
}

export const { tool: coreSynthesisTool } = results;
export const synthesisRows: readonly Synthesis[] = results.rows;

export const synthesisOf = (id: string, bits: number): Synthesis | undefined =>
  synthesisRows.find((row) => row.id === id && row.bits === bits);

export function clockPeriodNs({ path }: Pick<Resources, "path">, assumptions: Assumptions): Range {
  return periodNs(path, { ...assumptions, register: assumptions.register + path.fixedNs });
}
