// The Verilog that the lab writes: starters, and the wrappers that fit an answer into a core.
import { type SourceFile, stockText } from "../../cores/sources.ts";
import type { WantedPort } from "./exercise.ts";

export const rangeOf = ({ bits }: WantedPort): string =>
  bits === 1 ? "" : bits === "M" ? "[M-1:0]" : `[${bits - 1}:0]`;

/** `parameters` are whole declarations. */
export function moduleText(
  name: string,
  parameters: readonly string[],
  ports: readonly WantedPort[],
  body: string,
): string {
  const room = Math.max(...ports.map((port) => rangeOf(port).length));
  const declared = ports.map(
    (port) => `    ${port.direction.padEnd(6)} logic ${rangeOf(port).padStart(room)} ${port.name}`,
  );
  const list = parameters.length > 0 ? `#(\n${parameters.map((each) => `    ${each}`).join("\n")}\n) ` : "";
  return `module ${name} ${list}(\n${declared.join(",\n")}\n);\n${body}\n\nendmodule\n`;
}

/** One of the core's field modules, with its own parameters and ports, and with this body for one value of M. */
export function wrapper(module: string, answer: string, m: number, body: string): SourceFile {
  const name = `rtl/field/${module}.sv`;
  const [header] = /^module [\s\S]*?^\);$/m.exec(stockText(name) ?? "") ?? [];
  const text = `// Fits ${answer}, from the Verilog lab, into the core.
${header}

  if (M != ${m}) begin : g_other_field
    $error("${answer} is for a field of ${m} bits, and this curve's has %0d", M);
  end

${body}

endmodule
`;
  return { name, text };
}

export const multiplierWrapper = (answer: string, m: number): SourceFile =>
  wrapper(
    "gf2m_multiplier",
    answer,
    m,
    `  logic [2*M-2:0] unreduced;

  ${answer} u_answer (.a_i, .b_i, .p_o(unreduced));

  gf2m_reduce #(.M(M)) u_reduce (.wide_i(unreduced), .reduced_o(product_o));`,
  );

/** The ladder's own control, but for one letter. */
export const controlWithBug = (): string =>
  (stockText("rtl/common/ladder_control.sv") ?? "").replace("padded_k[index_q]", "padded_k[index_d]");
