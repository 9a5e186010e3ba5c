import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { ensureToolchain, root, sha256, tool, yosysVersion } from "../../wasm/build/toolchain.ts";
import type { MultiplierDesign } from "../../web/src/circuit/design.ts";
import { parseArchitecture } from "../../web/src/circuit/plan-text.ts";
import { verilogOf } from "../../web/src/circuit/verilog.ts";
import { TIMESCALE } from "../../web/src/circuit/verilog-file.ts";
import { readReport, SYNTH_COMMAND, type Synthesised, yosysScript } from "../../web/src/circuit/yosys.ts";
import { fromExponents } from "../../web/src/math/bits.ts";
import { keyOf, type SweepEntry, sweep } from "./sweep.ts";

export interface Measured extends SweepEntry, Synthesised {
  /** Through the LUTs alone, with no routing. */
  readonly logicNs: number;
  readonly seconds: number;
  /** Of the Verilog without its comments. */
  readonly hash: string;
}

const resultsPath = join(root, "content/synthesis/multipliers.json");

export const designOf = ({ bits, plan, poly }: SweepEntry): MultiplierDesign => ({
  bits,
  architecture: parseArchitecture(plan, bits),
  padded: false,
  modulus: poly && fromExponents(poly),
});

/** Yosys names cells by their line, and maps a little differently when lines move, so the timescale is left out. */
export const sourceOf = (entry: SweepEntry): string => verilogOf(designOf(entry)).replace(`${TIMESCALE}\n`, "");

export const hashOf = (entry: SweepEntry): string =>
  sha256(SYNTH_COMMAND, sourceOf(entry).replace(/^\/\/.*\n/gm, "")).slice(0, 12);

export async function synthesise(entry: SweepEntry): Promise<Measured> {
  const folder = mkdtempSync(join(tmpdir(), "ladderscope-"));
  const [verilog, report, timing] = ["multiplier.v", "mapped.blif", "timing.txt"].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  try {
    writeFileSync(verilog, sourceOf(entry));
    const started = Date.now();
    await tool("yosys", [
      "-q",
      "-p",
      `${yosysScript(verilog, report)}; read_verilog -lib -specify +/xilinx/cells_sim.v; tee -o ${timing} sta`,
    ]);
    const picoseconds = Number(/Latest arrival time in '\w+' is (\d+)/.exec(readFileSync(timing, "utf8"))?.[1]);
    const seconds = Math.round((Date.now() - started) / 1000);
    return {
      ...entry,
      ...readReport(readFileSync(report, "utf8")),
      logicNs: picoseconds / 1000,
      seconds,
      hash: hashOf(entry),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs Yosys on every entry whose Verilog has changed, and saves after each. */
export async function measureSweep(): Promise<Measured[]> {
  const old: Measured[] = existsSync(resultsPath) ? JSON.parse(readFileSync(resultsPath, "utf8")).rows : [];
  const rows = sweep.map((entry) => {
    const row = old.find((each) => keyOf(each) === keyOf(entry) && each.hash === hashOf(entry));
    return row && { ...row, ...entry };
  });
  const queue = [...sweep.entries()].filter(([i]) => !rows[i]).sort(([, a], [, b]) => a.bits - b.bits);
  if (queue.length > 0) ensureToolchain();
  const lane = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const row = await synthesise(next[1]);
      rows[next[0]] = row;
      const header = JSON.stringify({
        tool: await yosysVersion(),
        command: SYNTH_COMMAND,
      });
      const lines = rows.filter(Boolean).map((each) => JSON.stringify(each));
      writeFileSync(resultsPath, `${header.slice(0, -1)},"rows":[\n${lines.join(",\n")}\n]}\n`);
      console.log(`${keyOf(row)}: ${row.luts} LUTs in ${row.lutLevels} levels, ${row.seconds} s`);
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, lane));
  return rows.filter((row) => row !== undefined);
}
