// npm run synth:cells: maps a few multipliers to a real cell library, to check our gate equivalents against it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureToolchain, root, runScript, tool, yosysVersion } from "../../wasm/build/toolchain.ts";
import { build, countsOf } from "../../web/src/circuit/circuit.ts";
import { defaultAssumptions, gateEquivalents } from "../../web/src/circuit/cost.ts";
import { designOf, hashOf, sourceOf } from "./measure.ts";
import { keyOf, type SweepEntry, sweep } from "./sweep.ts";

/** Its licence keeps it out of the project. */
const LIBRARY = "/usr/share/qflow/tech/osu018/osu018_stdcells.lib";
const COMMAND =
  "synth -flatten -top multiplier; dfflibmap -liberty LIB; abc -liberty LIB -constr LOADS; opt_clean -purge";
/** With these, ABC adds buffers. Without, one flip-flop would drive hundreds of gates, and take tens of nanoseconds. */
const LOADS = "set_driving_cell BUFX2\nset_load 0.01\n";

const designs = [
  "41 schoolbook",
  "41 karatsuba/3",
  "82 karatsuba/3",
  "163 karatsuba/11",
  "53 pipeline@2(karatsuba/8) 53,6,2,1,0",
  "163 iterative@4(raik/4) 163,7,6,3,0",
  "163 digit-serial@16 163,7,6,3,0",
  "163 bit-serial 163,7,6,3,0",
];

function figureIn(text: string, pattern: RegExp): number {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`${pattern} is not in this output:\n${text}`);
  return Number(found);
}

/** Inputs arrive at the clock's edge, and outputs are due at the next. Wires have no load, as nothing is placed. */
const timingScript = (isClocked: boolean): string => `
read_liberty ${LIBRARY}
read_verilog mapped.v
link_design multiplier
create_clock -name clock -period 100 ${isClocked ? "clk" : ""}
set_input_delay -clock clock 0 [get_ports {a* b*}]
set_output_delay -clock clock 0 [all_outputs]
report_checks -digits 3
`;

async function measure(entry: SweepEntry): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), "ladderscope-"));
  try {
    const counts = countsOf(build(designOf(entry)));
    writeFileSync(join(folder, "multiplier.v"), sourceOf(entry));
    writeFileSync(join(folder, "timing.tcl"), timingScript(counts.flipFlops > 0));
    writeFileSync(join(folder, "loads"), LOADS);
    const script = [
      `read_verilog "${folder}/multiplier.v"`,
      COMMAND.replaceAll("LIB", LIBRARY).replace("LOADS", join(folder, "loads")),
      `stat -liberty ${LIBRARY}`,
      `splitnets; write_verilog -noattr -simple-lhs "${folder}/mapped.v"`,
    ];
    const area = figureIn(await tool("yosys", ["-p", script.join("; ")]), /Chip area for module .*: ([\d.]+)/);
    const nand = figureIn(readFileSync(LIBRARY, "utf8"), /cell \(NAND2X1\)[^}]*?area : ([\d.]+)/);
    const timing = execFileSync("sta", ["-no_splash", "-exit", "timing.tcl"], { cwd: folder, encoding: "utf8" });
    const { bits, plan, poly } = entry;
    return {
      bits,
      plan,
      poly,
      assumed: gateEquivalents(counts, defaultAssumptions),
      mapped: Math.round(area / nand),
      delayNs: Number((100 - figureIn(timing, /([\d.]+)\s+slack/)).toFixed(2)),
      hash: hashOf(entry),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

runScript(async () => {
  if (!existsSync(LIBRARY)) throw new Error("This needs Debian's packages opensta and qflow-tech-osu018.");
  ensureToolchain();
  const header = JSON.stringify({
    library: "OSU 0.18 µm",
    mapTool: await yosysVersion(),
    timingTool: `OpenSTA ${execFileSync("sta", ["-version"], { encoding: "utf8" }).trim()}`,
    command: COMMAND,
  });
  const lines: string[] = [];
  for (const key of designs) {
    const entry = sweep.find((each) => keyOf(each) === key);
    if (!entry) throw new Error(`${key} is not in the sweep.`);
    lines.push(JSON.stringify(await measure(entry)));
    console.log(lines.at(-1));
  }
  const text = `${header.slice(0, -1)},"rows":[\n${lines.join(",\n")}\n]}\n`;
  writeFileSync(join(root, "content/synthesis/standard-cells.json"), text);
});
