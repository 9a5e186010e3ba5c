// One Yosys script for the sweep and for the browser, and the reading of what it writes.
import { type Device, ECP5, XILINX } from "./device.ts";

export const SYNTH_COMMAND = "synth_xilinx -family xc7 -flatten -noiopad -nowidelut -abc9 -top multiplier";

export const ECP5_COMMAND = "synth_ecp5 -nowidelut";

/** ABC's proof of its own mapping is slow on a multiplier, and changes no result. */
export const WITHOUT_PROOF = "scratchpad -set abc9.verify 0";

export const yosysScript = (verilogFile: string, reportFile: string, device: Device = XILINX): string =>
  `read_verilog ${verilogFile}; ${device === ECP5 ? `${ECP5_COMMAND} -top multiplier` : SYNTH_COMMAND}; write_blif -noalias ${reportFile}`;

export interface Synthesised {
  readonly luts: number;
  readonly flipFlops: number;
  /** LUTs on the longest path between ports and flip-flops. */
  readonly lutLevels: number;
}

/** Reads the mapped netlist. A shift register in a LUT is storage, so it is left out of both counts. */
export function readReport(blif: string): Synthesised {
  const inputsOf = new Map<string, string[]>();
  let flipFlops = 0;
  let carryLuts = 0;
  for (const [, cell = "", pins = ""] of blif.matchAll(/^\.subckt (\w+) (.*)$/gm)) {
    if (cell.startsWith("FD") || cell === "TRELLIS_FF") flipFlops++;
    // The ECP5 makes two bits of a carry chain from two LUT4s.
    if (cell === "CCU2C") carryLuts += 2;
    if (!/^(LUT\d|INV)$/.test(cell)) continue;
    inputsOf.set(
      /(?:^| )[OZ]=(\S+)/.exec(pins)?.[1] ?? "",
      [...pins.matchAll(/(?:^| )(?:I\d?|[A-D])=(\S+)/g)].map(([, net = ""]) => net),
    );
  }
  const levels = new Map<string, number>();
  function levelOf(net: string): number {
    const inputs = inputsOf.get(net);
    const level = levels.get(net) ?? (inputs ? 1 + Math.max(...inputs.map(levelOf)) : 0);
    levels.set(net, level);
    return level;
  }
  return {
    luts: inputsOf.size + carryLuts,
    flipFlops,
    lutLevels: [...inputsOf.keys()].reduce((most, net) => Math.max(most, levelOf(net)), 0),
  };
}
