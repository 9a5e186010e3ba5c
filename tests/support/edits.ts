import { stockText } from "../../web/src/cores/sources.ts";

/** A core's file, with each of these texts replaced by the one after it. */
export function edited(name, ...pairs) {
  let text = stockText(name);
  for (let i = 0; i < pairs.length; i += 2) {
    if (!text.includes(pairs[i])) throw new Error(`${name} lacks ${pairs[i]}`);
    text = text.replace(pairs[i], pairs[i + 1]);
  }
  return { name, text };
}

/** Shift and add, with the reduction interleaved. */
export const ownMultiplier = (firstBit = "M - 1") => ({
  name: "mine.sv",
  text: `module gf2m_multiplier #(parameter int M = 163, LeafWidth = 0) (
    input logic [M-1:0] a_i, b_i, output logic [M-1:0] product_o);
  localparam logic [M-1:0] Tail = M'(gf2m_pkg::field_tail(M));
  always_comb begin
    product_o = '0;
    for (int i = ${firstBit}; i >= 0; i--)
      product_o = (product_o << 1) ^ (product_o[M-1] ? Tail : '0) ^ (b_i[i] ? a_i : '0);
  end
endmodule
`,
});
