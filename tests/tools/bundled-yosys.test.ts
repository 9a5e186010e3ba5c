// The site's Yosys, on our own system calls, against the native one.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { designOf } from "../../scripts/synth/measure.ts";
import { toolchainDir } from "../../wasm/build/toolchain.ts";
import { verilogOf } from "../../web/src/circuit/verilog.ts";
import { readReport, yosysScript } from "../../web/src/circuit/yosys.ts";
import { yosys } from "../support/yosys.ts";

function bundled(job) {
  const args = ["--import", "tsx", "tests/support/bundled-yosys.ts"];
  const options = { input: JSON.stringify(job), maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync(join(toolchainDir, "bin/node"), args, options));
}

test("files are included, appended to, overwritten and read back, also when the script then fails", async () => {
  const script = [
    "read_verilog top.v",
    "write_file first.txt long.txt",
    "write_file first.txt short.txt",
    "write_file -a first.txt long.txt",
    "synth -top top",
    "write_verilog -noattr gates.v",
    "design -reset",
    "read_verilog gates.v",
    "tee -q -o value.txt eval -set a 9 -show b",
    "read_verilog missing.v",
    "write_file never.txt short.txt",
  ];
  const job = {
    script: script.join("; "),
    files: {
      "top.v": '`include "step.vh"\nmodule top(input [7:0] a, output [7:0] b); assign b = a * `STEP; endmodule\n',
      "step.vh": "`define STEP 5\n",
      "long.txt": "z⁴ + z + 1\n".repeat(50_000),
      "short.txt": "short\n",
    },
    outputs: ["first.txt", "value.txt", "never.txt"],
  };
  for (const { succeeded, stderr, files } of [bundled(job), await yosys(job)]) {
    expect([succeeded, stderr]).toEqual([false, expect.stringContaining("missing.v")]);
    expect(files).toEqual({
      "first.txt": `short\n${job.files["long.txt"]}`,
      "value.txt": expect.stringContaining("8'00101101"),
    });
  }
});

const { rows } = JSON.parse(readFileSync("content/synthesis/multipliers.json", "utf8"));
const smallest = (isWanted) => rows.filter((row) => row.luts > 300 && isWanted(row)).sort((a, b) => a.luts - b.luts)[0];

test.each([smallest(({ flipFlops }) => flipFlops === 0), smallest(({ flipFlops }) => flipFlops > 0)])(
  "$plan at $bits bits is synthesised to within a tenth of the recorded figure",
  (row) => {
    const script = `scratchpad -set abc9.verify 0; ${yosysScript("multiplier.v", "mapped.blif")}`;
    const { files } = bundled({
      script,
      files: { "multiplier.v": verilogOf(designOf(row)) },
      outputs: ["mapped.blif"],
    });
    const { luts, flipFlops, lutLevels } = readReport(files["mapped.blif"]);
    expect(Math.abs(luts / row.luts - 1)).toBeLessThan(0.1);
    expect(Math.abs(lutLevels - row.lutLevels)).toBeLessThanOrEqual(1);
    expect(flipFlops).toBe(row.flipFlops);
  },
);
