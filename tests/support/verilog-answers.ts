// Answers to the Verilog lab, as students might write them.
import { readFileSync } from "node:fs";

/** Every exercise has one here, but for the bug, whose answer is the stock RTL. */
export const ANSWERS = "tests/cases/verilog";

export const modelAnswer = (id) =>
  readFileSync(id === "find-the-bug" ? "rtl/common/ladder_control.sv" : `${ANSWERS}/${id}.sv`, "utf8");

/** The model answer with one change, which must apply. */
export function changed(id, from, to) {
  const text = modelAnswer(id);
  if (text.replace(from, to) === text) throw new Error(`${id} has no ${from}`);
  return text.replace(from, to);
}

const header = "module karatsuba16 (input logic [15:0] a_i, b_i, output logic [30:0] p_o);";

/** Ways to write the long multiplication of a by b, each of N bits, into p. */
const loops = {
  "bit by bit": "for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) p[i+j] ^= a[i] & b[j];",
  "masked rows": "for (int i = 0; i < N; i++) p ^= (2*N-1)'(a & {N{b[i]}}) << i;",
  "an if": "for (int i = 0; i < N; i++) if (b[i]) p = p ^ (a << i);",
  "a choice": "for (int i = 0; i < N; i++) p[i +: N] ^= b[i] ? a : '0;",
  "Horner's rule": "for (int i = N - 1; i >= 0; i--) p = (p << 1) ^ (b[i] ? a : 0);",
  "one-bit arithmetic": "for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) p[i+j] = p[i+j] + a[i] * b[j];",
  toggles: "for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) if (a[i] && b[j]) p[i+j] = !p[i+j];",
};

/** Splits until the width is at most `leaf`. */
const splitTo = (leaf, loop) => `
module part #(parameter int N = 1) (input logic [N-1:0] a, b, output logic [2*N-2:0] p);
  if (N <= ${leaf}) begin : g_leaf
    always_comb begin p = '0; ${loop} end
  end else begin : g_split
    localparam int H = N / 2;
    logic [N-2:0] low, high, mixed;
    part #(H) u0 (a[H-1:0], b[H-1:0], low), u1 (a[N-1:H], b[N-1:H], high);
    part #(H) u2 (a[H-1:0] ^ a[N-1:H], b[H-1:0] ^ b[N-1:H], mixed);
    assign p = {high, 1'b0, low} ^ ((2*N-1)'(mixed ^ low ^ high) << H);
  end
endmodule
${header}
  part #(16) u (a_i, b_i, p_o);
endmodule`;

const each = (method, leaf) =>
  Object.fromEntries(Object.entries(loops).map(([name, loop]) => [`${method}, ${name}`, splitTo(leaf, loop)]));

export const schoolbookStyles = each("schoolbook", 16);

export const karatsubaStyles = {
  ...each("one split", 8),
  ...Object.fromEntries([4, 2, 1].map((leaf) => [`leaves of ${leaf}`, splitTo(leaf, loops["an if"])])),
};

const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");

/** In the order of their names: each file's name and content, and its outcome and reason. */
export const messyClass = [
  ["ada/SQUARER.V", utf16(`// Ada’s\n${modelAnswer("squarer")}`), "passed", /all 16 inputs/],
  ["binary.sv", Buffer.from([37, 80, 0, 0, 1, 255]), "unreadable", /not plain text/],
  ["bob/reduce.sv.txt", `\uFEFF${modelAnswer("reduction")}`, "passed", /all 128 inputs/],
  ["both.sv", modelAnswer("squarer") + modelAnswer("reduction"), "passed", /answer to squarer, which was not marked/],
  ["empty.v", "", "no exercise", /no module/],
  ["endless.sv", changed("schoolbook", "i++", "i = i"), "does not compile", /^Line 8.*loop/],
  ["greedy.sv", Object.values(schoolbookStyles)[0], "over budget", /481 gates.*budget is 450/],
  ["huge.sv", modelAnswer("squarer") + " ".repeat(1e6), "unreadable", /limit of 1 MB/],
  ["include.sv", `\`include "../other.sv"\n${modelAnswer("squarer")}`, "does not compile", /^Line 1.*include/],
  ["notes.pdf", "%PDF", "unreadable", /not a .v or .sv file/],
  ["ports.sv", changed("squarer", /square_o/g, "y"), "wrong ports", /square_o is missing/],
  ["renamed.sv", changed("squarer", "gf16_squarer", "top"), "no exercise", /named “top”/],
  ["syntax.sv", changed("reduction", "[6:4];", "[6:4]"), "does not compile", /^Line 6/],
  ["wrong.sv", changed("schoolbook", "^=", "|="), "wrong", /a_i = 0x03, b_i = 0x03, it gave p_o = 0x0007/],
];
