import { isConstantTime } from "../../cores/options.ts";
import { PLAN_FILE } from "../../sim/plan-sources.ts";
import { count, equationText, hex, polynomial } from "../notation.ts";
import type { Bundle } from "./bundle.ts";
import { markdownTable } from "./markdown.ts";
import { FILE_LIST, fuseSocName, TESTBENCH_FILE } from "./scripts.ts";
import { timeoutFor } from "./verilog.ts";

/** Of the archive's layout. */
const VERSION = 1;

const code = (text: string): string => `\`${text}\``;

function changes({ plan, edited, unused }: Bundle): string {
  const use = (path: string): string => (unused.includes(path) ? " **Nothing in the core uses it.**" : "");
  const items = [
    ...(plan ? [`- ${code(PLAN_FILE)} is the workbench multiplier ${code(plan)}.${use(PLAN_FILE)}`] : []),
    ...edited.map((path) => `- ${code(path)} is your own or edited Verilog.${use(path)}`),
  ];
  if (items.length === 0) return "";
  const caution = edited.length > 0 ? " The ports and the timing below are those of the original." : "";
  return `\n**This design is modified.** It is not the one that Ladderscope ships.${caution}\n\n${items.join("\n")}\n`;
}

function curveTable({ job: { curve } }: Bundle): string {
  const { field, a, b, subgroup } = curve;
  const values = { a, b, ...(subgroup && { Gx: subgroup.generator.x, Gy: subgroup.generator.y, n: subgroup.order }) };
  return markdownTable(
    ["Name", "Value"],
    [
      field.kind === "prime" ? ["p", code(hex(field.modulus))] : ["f", polynomial(field.modulus)],
      ...Object.entries(values).map(([name, value]) => [name, code(hex(value))]),
    ],
  );
}

export function readme(bundle: Bundle): string {
  const { title, top, design, job, host, vectors, sources } = bundle;
  const { field } = job.curve;
  const isPrime = field.kind === "prime";
  const ports = host.ports.map(({ name, direction, bits, about }) => [code(name), direction, `${bits}`, about]);
  const parameters = Object.entries(sources.parameters).map(([name, value]) => code(`${name} = ${value}`));
  const refusal = design.refusal?.({ ...job, options: { ...job.options, constantTime: true } });
  const pointLimit = `P must be on the curve, ${isPrime ? "with x and y below p" : "with x ≠ 0"}, and cannot be the point at infinity. ${host.checksPoint ? "The core checks the first of those, with check-point on." : "The core does not check that."}`;
  const modes =
    isConstantTime(job) || job.curve.form
      ? "All run in constant time."
      : refusal
        ? ""
        : "Every third runs in constant time.";

  return `# ${title}

An accelerator that computes kP on an elliptic curve, in SystemVerilog. Its top module is ${code(top)}, which is
${code(sources.top)} with ${parameters.join(", ")}.
${changes(bundle)}
${markdownTable(
  ["Command", "Does", "Needs"],
  [
    ["`make test`", "Runs the testbench, and prints PASS or fails", "Verilator 5, make and a C++20 compiler"],
    ["`make lint`", "Fails on any of Verilator's warnings", "Verilator 5"],
    ["`make synth`", "Counts Xilinx 7-series cells, into `build/`", "Yosys with `read_slang`, such as 0.69"],
  ],
)}

If your Yosys has slang as a plugin, add \`YOSYS="yosys -m slang"\`. A wide core takes minutes to synthesise, or longer.
With FuseSoC, run \`fusesoc --cores-root . run --target sim ${fuseSocName(bundle)}\`.
\`vivado.tcl\` places and routes the core in Vivado. **That script was not run by us**, since we have no Vivado.

## The curve

${equationText(job.curve)}, ${isPrime ? "modulo p" : `over GF(2^${field.bits}) modulo f. Bit i of a value is its coefficient of z^i`}.

${curveTable(bundle)}

## Ports

${markdownTable(["Port", "Direction", "Bits", "Meaning"], ports)}

## Timing

${host.timing}

\`make test\` prints the cycles of each vector, without those that load it and read its result.

## Limits

- ${host.inputLimit ?? pointLimit}
- ${refusal ? "Its time depends on k, whatever the inputs." : "Constant time means an equal count of cycles, not equal power."}
- It was written for teaching and comparison. Do not trust it with a real key.

## Files

${markdownTable(
  ["File", "Holds"],
  [
    ["`rtl/`", "The sources. Their assertions are inside `ifndef SYNTHESIS`."],
    [code(FILE_LIST), "Their paths, in the order to compile them"],
    [code(TESTBENCH_FILE), `The testbench, with ${vectors.length} vectors`],
    ["`LICENSE`", "The MIT licence of Ladderscope's files"],
  ],
)}

The vectors come from affine arithmetic, not from this RTL. They have edge keys, results at infinity, and seeded keys on
seeded points. ${modes && `${modes} `}A vector fails after ${count(timeoutFor(field))} cycles, or after N with \`make test TIMEOUT=N\`.

Exported by Ladderscope, in version ${VERSION} of this layout.
`;
}
