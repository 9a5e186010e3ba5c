// One Yosys script for the sweep and for the browser, and the reading of what it writes.

export const SYNTH_COMMAND = "synth_xilinx -family xc7 -flatten -noiopad -nowidelut -abc9 -top multiplier";

/** ABC's proof of its own mapping is slow on a multiplier, and changes no result. */
export const WITHOUT_PROOF = "scratchpad -set abc9.verify 0";

export const yosysScript = (verilogFile: string, reportFile: string): string =>
  `read_verilog ${verilogFile}; ${SYNTH_COMMAND}; write_blif -noalias ${reportFile}`;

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
  for (const [, cell = "", pins = ""] of blif.matchAll(/^\.subckt (\w+) (.*)$/gm)) {
    if (cell.startsWith("FD")) flipFlops++;
    if (!/^(LUT\d|INV)$/.test(cell)) continue;
    inputsOf.set(
      /(?:^| )O=(\S+)/.exec(pins)?.[1] ?? "",
      [...pins.matchAll(/(?:^| )I\d?=(\S+)/g)].map(([, net = ""]) => net),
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
    luts: inputsOf.size,
    flipFlops,
    lutLevels: [...inputsOf.keys()].reduce((most, net) => Math.max(most, levelOf(net)), 0),
  };
}
