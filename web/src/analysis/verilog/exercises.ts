// The exercises of the Verilog lab. Their model answers are in tests/cases/verilog, and not in the site.
import type { Curve } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import {
  carrylessBench,
  fieldProductBench,
  modularAdderBench,
  type Primes,
  reductionBench,
  squarerBench,
} from "./benches.ts";
import { coreBench } from "./core-bench.ts";
import type { Exercise, WantedPort } from "./exercise.ts";
import { handshakeBench } from "./handshake-bench.ts";
import { type ExerciseId, exerciseIds } from "./titles.ts";
import { controlWithBug, moduleText, multiplierWrapper, wrapper } from "./verilog-text.ts";

const port =
  (direction: WantedPort["direction"]) =>
  (name: string, bits: WantedPort["bits"], about: string): WantedPort => ({ name, direction, bits, about });
const input = port("input");
const output = port("output");

type Written = Omit<Exercise, "id">;

interface Outline extends Omit<Written, "starter" | "parameters"> {
  /** Each name, with the rest of its declaration. */
  readonly parameters?: Readonly<Record<string, string>>;
  readonly body: string;
}

function withStarter({ parameters = {}, body, ...rest }: Outline): Written {
  const declarations = Object.entries(parameters).map(([name, value]) => `parameter int ${name} = ${value}`);
  const starter = moduleText(rest.module, declarations, rest.ports, body);
  return { ...rest, parameters: Object.keys(parameters), starter };
}

const primeSizes: readonly Primes[] = [
  { m: 4, title: "M = 4, p = 11 and 13", primes: [11n, 13n] },
  { m: 5, title: "M = 5, p = 17 to 31", primes: [17n, 19n, 23n, 29n, 31n] },
  { m: 8, title: "M = 8, p = 251", primes: [251n] },
  { m: 256, title: "M = 256, the prime of P-256", primes: [(findCurve("P-256") as Curve).field.modulus] },
];

const carrylessPorts = (n: number): WantedPort[] => [
  input("a_i", n, "A polynomial"),
  input("b_i", n, "Another"),
  output("p_o", 2 * n - 1, "Their product, not reduced"),
];

const parallel = (curve: string, k: bigint) => ({ design: "parallel-ladder", curve, k });
const prime = { design: "prime-ladder-msb", curve: "toy-p251", k: 45n };

const squarer = withStarter({
  heading: "Square in $\\GF(2^4)$",
  brief: [
    "Bit $i$ of `a_i` is the coefficient of $z^i$. Make `square_o` its square, modulo $f = z^4 + z + 1$.",
    "Write each output bit as an XOR (`^`) of input bits. You need no other gate.",
  ],
  hints: [
    "In a square, every cross term appears twice and cancels. So $a² = a_{0} + a_{1}z² + a_{2}z⁴ + a_{3}z⁶$.",
    "Two of those powers are too high. In this field $z⁴ = z + 1$. Multiply both sides by $z²$ to find $z⁶$.",
    "Collect the terms of each power. The constant term is $a_{0} + a_{2}$, so `assign square_o[0] = a_i[0] ^ a_i[2];`",
  ],
  module: "gf16_squarer",
  ports: [input("a_i", 4, "An element"), output("square_o", 4, "Its square")],
  kind: "polynomial",
  body: `
  // These lines only copy the input. Make them square it.
  assign square_o[0] = a_i[0];
  assign square_o[1] = a_i[1];
  assign square_o[2] = a_i[2];
  assign square_o[3] = a_i[3];`,
  benches: [squarerBench],
  accelerator: {
    ...parallel("toy-4", 9n),
    role: "the squarer",
    wrapper: wrapper("gf2m_squarer", "gf16_squarer", 4, "  gf16_squarer u_answer (.a_i, .square_o);"),
  },
});

const reduction = withStarter({
  heading: "Reduce a product in $\\GF(2^4)$",
  brief: [
    "A product of two elements has terms up to $z⁶$. Bring it back to four bits, modulo $f = z^4 + z + 1$.",
    "Try to work on whole words. `wide_i[6:4]` is three bits of a word, and `{x, y}` joins two words into one.",
  ],
  hints: [
    "Write the input as $\\low + \\high·z⁴$. Since $z⁴ = z + 1$, that equals $\\low + \\high + \\high·z$.",
    "To multiply by $z$, move every bit up by one place: `{high, 1'b0}`.",
    "`high` has three bits, so $\\high·z$ has four, and nothing is left to reduce. XOR the three words.",
  ],
  module: "gf16_reduce",
  ports: [input("wide_i", 7, "A polynomial of degree up to 6"), output("reduced_o", 4, "Its remainder")],
  kind: "polynomial",
  body: `
  logic [3:0] low;
  logic [2:0] high;

  assign low  = wide_i[3:0];
  assign high = wide_i[6:4];

  // This throws the high terms away. Fold them in instead.
  assign reduced_o = low;`,
  benches: [reductionBench],
  accelerator: {
    ...parallel("toy-4", 9n),
    role: "the reduction in the multiplier and the squarer",
    wrapper: wrapper("gf2m_reduce", "gf16_reduce", 4, "  gf16_reduce u_answer (.wide_i, .reduced_o);"),
  },
});

const schoolbook = withStarter({
  heading: "Multiply two polynomials by the schoolbook method",
  brief: [
    "Multiply two polynomials of 8 bits, as in long multiplication but with no carries. Do not reduce the product.",
    "A `for` loop takes no time in hardware. It makes one copy of its gates for each pass.",
  ],
  hints: [
    "Each bit $b_{i}$ that is 1 adds a copy of $a$, moved up by $i$ places. To add polynomials is to XOR them.",
    "`a_i & {8{b_i[i]}}` is `a_i` if that bit is 1, and 0 if it is not.",
    "Widen a row before you move it, so that no bit falls off the top: `15'(row) << i`.",
  ],
  module: "schoolbook8",
  ports: carrylessPorts(8),
  kind: "polynomial",
  body: `
  always_comb begin
    p_o = '0;
    for (int i = 0; i < 8; i++) begin
      // Add row i to p_o here.
    end
  end`,
  benches: [carrylessBench(8)],
  accelerator: { ...parallel("toy-8", 45n), role: "the multiplier", wrapper: multiplierWrapper("schoolbook8", 8) },
  chart: { widths: [8], isReduced: false },
});

const karatsuba = withStarter({
  heading: "Karatsuba, within a budget of gates",
  brief: [
    "The starter multiplies two polynomials of 16 bits correctly, with four products of 8 bits. But it has too many gates.",
    "Get the same result from three products. Yosys counts the gates in your code.",
  ],
  hints: [
    "The two middle products are only needed as a sum. Multiply out $(a_{\\low} + a_{\\high})(b_{\\low} + b_{\\high})$, and find that sum in it.",
    "The other two terms are `low` and `high`, which you already have. In a binary field, to subtract them is to XOR them.",
    "For even fewer gates, build the 8-bit product in the same way. At what width does another split stop helping?",
  ],
  module: "karatsuba16",
  ports: carrylessPorts(16),
  kind: "polynomial",
  body: `
  // Each call of a function makes another copy of its gates.
  function automatic logic [14:0] times(logic [7:0] a, logic [7:0] b);
    times = '0;
    for (int i = 0; i < 8; i++)
      for (int j = 0; j < 8; j++) times[i+j] ^= a[i] & b[j];
  endfunction

  logic [7:0] a_low, a_high, b_low, b_high;
  logic [14:0] low, middle, high;

  assign {a_high, a_low} = a_i;
  assign {b_high, b_low} = b_i;

  assign low    = times(a_low, b_low);
  assign high   = times(a_high, b_high);
  assign middle = times(a_low, b_high) ^ times(a_high, b_low);

  assign p_o = 31'(low) ^ (31'(middle) << 8) ^ (31'(high) << 16);`,
  benches: [carrylessBench(16)],
  // Below schoolbook's 481, and above the 441 of the dearest Karatsuba, which splits down to single bits.
  budget: 450,
  accelerator: { ...parallel("toy-k16", 45n), role: "the multiplier", wrapper: multiplierWrapper("karatsuba16", 16) },
  chart: { widths: [16], isReduced: false },
});

const modularAdder = withStarter({
  heading: "Add and subtract modulo a prime",
  brief: [
    "In $\\GF(p)$ the values are integers, and sums carry. Give $a + b$ or $a − b$ modulo $p$, from 0 to $p − 1$.",
    "The parameter `M` is the width of $p$. Your module must work for any `M`.",
  ],
  hints: [
    "A sum is below $2p$, so it is enough to subtract $p$ once, or not at all. A difference may need $p$ added once.",
    "A sum can need `M + 1` bits. Make room for its carry: `{1'b0, a_i} + {1'b0, b_i}`.",
    "A sum can reach $p$ with no carry, so compare it with $p$. What must a sum of exactly $p$ become?",
  ],
  module: "gfp_adder",
  parameters: { M: "8" },
  ports: [
    input("p_i", "M", "The prime"),
    input("subtract_i", 1, "1 to subtract, 0 to add"),
    input("a_i", "M", "Below $p$"),
    input("b_i", "M", "Below $p$"),
    output("sum_o", "M", "The result, below $p$"),
  ],
  kind: "integer",
  body: `
  // This is modulo 2^M, and not yet modulo p.
  assign sum_o = subtract_i ? a_i - b_i : a_i + b_i;`,
  benches: primeSizes.map(modularAdderBench),
  accelerator: { ...prime, role: "the adder" },
});

const bitSerial = withStarter({
  heading: "Multiply one bit at a time, with a handshake",
  brief: [
    "Compute $x·y$ modulo $p$, reading one bit of $y$ in each clock cycle. `start_i` is high for one cycle, and `x_i` and `y_i` are valid only then.",
    "From the next cycle, keep `busy_o` high, for $M − 1$ to $2M + 2$ cycles. When it falls, `product_o` must be right, and stay so until the next start.",
  ],
  hints: [
    "Start with $z = 0$, and read $y$ from its top bit. In each cycle, $z$ becomes $2z$, plus $x$ if the bit is 1.",
    "At the start, copy `x_i` and `y_i` into registers, clear $z$, and set a counter to `M`. Shift $y$ left in each cycle, so that the next bit is always `y_q[M-1]`.",
    "$2z + x$ is below $3p$, so it needs `M + 2` bits. Subtract $p$ if it is at least $p$, and then do that once more.",
    "The cycle in which the counter is 1 is the last. Clear `busy_q` at its edge.",
  ],
  module: "interleaved_msb",
  parameters: { M: "8" },
  ports: [
    input("clk_i", 1, "The clock: use its rising edge"),
    input("rst_ni", 1, "0 resets, and stops any product"),
    input("start_i", 1, "1 for one cycle, while not busy"),
    input("p_i", "M", "The prime, which holds still"),
    input("x_i", "M", "Below $p$"),
    input("y_i", "M", "Below $p$"),
    output("busy_o", 1, "1 until the product is ready"),
    output("product_o", "M", "The result, below $p$"),
  ],
  kind: "integer",
  body: `
  logic [M-1:0] z_q;  // the product so far
  logic busy_q;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      z_q    <= '0;
      busy_q <= 1'b0;
    end else if (start_i) begin
      // Keep the operands, and get ready for the top bit.
      busy_q <= 1'b1;
    end else if (busy_q) begin
      // Take one bit. After the last one, stop being busy.
    end
  end

  assign busy_o    = busy_q;
  assign product_o = z_q;`,
  benches: primeSizes.map(handshakeBench),
  accelerator: { ...prime, role: "the multiplier" },
});

const anyM = withStarter({
  heading: "A multiplier for $\\GF(2^{M})$, for any $M$",
  brief: [
    "Write one module that multiplies and reduces in a binary field of any size, with no clock. Use any method.",
    "The field polynomial is $f = z^{M} + \\Tail$, so $z^{M} = \\Tail$ in the field. Work on whole words: a loop over every pair of bits compiles slowly at 163 bits.",
  ],
  hints: [
    "Read $b$ from its top bit. In each pass of a loop, multiply the result so far by $z$, and add $a$ if the bit is 1.",
    "To multiply by $z$, shift left by one. If a 1 falls off the top, it stood for $z^{M}$, so XOR `Tail` in.",
    "`Tail & {M{product_o[M-1]}}` is `Tail` if the top bit is 1, and 0 if it is not. Take it before the shift.",
  ],
  module: "gf2m_multiplier",
  parameters: { M: "163,", LeafWidth: "41  // the core sets this; you need not use it" },
  ports: [input("a_i", "M", "An element"), input("b_i", "M", "Another"), output("product_o", "M", "Their product")],
  kind: "polynomial",
  body: `
  // The field polynomial, without its term z^M. For M = 4 it is 4'b0011.
  localparam logic [M-1:0] Tail = M'(gf2m_pkg::field_tail(M));

  always_comb begin
    product_o = '0;
    // Your multiplier goes here.
  end`,
  library: ["rtl/field/gf2m_pkg.sv"],
  // At 233 bits, a right answer that works bit by bit would be more than a small laptop can compile.
  benches: [4, 8, 16, 163].map(fieldProductBench),
  accelerator: { ...parallel("B-163", 0x5a3c96e1d2b4870f6c39a5e7418bd20f3e6c59a1n), role: "the multiplier" },
  chart: { widths: [16, 8, 163], isReduced: true },
});

const findTheBug: Written = {
  heading: "Find the bug in a core’s control",
  brief: [
    "This is the state machine of the parallel ladder, with one mistake in it. The core gives the right $kP$ for some keys, and a wrong one for others.",
    "Check it first, and read the waveform of the smallest key that fails. Then mend the mistake.",
  ],
  hints: [
    "Write the failing key in binary. The keys 1, 2, 3 and 4 all work. What does the ladder meet in this key that it does not meet in those?",
    "One key bit takes six cycles, `Step1` to `Step6`. Does `key_bit_o` hold still for all six?",
    "A name that ends in `_q` is a register’s value now. One that ends in `_d` is its value for the next cycle.",
  ],
  module: "ladder_control",
  parameters: ["M"],
  ports: [
    input("clk_i", 1, "The clock"),
    input("rst_ni", 1, "0 resets"),
    input("start_i", 1, "Begins a run"),
    input("constant_time_i", 1, "Read leading zeros too"),
    input("k_i", "M", "The key"),
    input("z1_is_zero_i", 1, "$Z1 = 0$"),
    input("z2_is_zero_i", 1, "$Z2 = 0$"),
    input("step_ends_i", 1, "The last cycle of a key bit"),
    input("step_next_i", 5, "If not, the next state"),
    input("inv_last_step_i", 1, "The inverter’s last cycle"),
    output("state_o", 5, "The state"),
    output("load_o", 1, "Take the inputs now"),
    output("key_bit_o", 1, "The key bit being read"),
    output("infinity_o", 1, "$kP$ is infinity"),
    output("negate_o", 1, "$kP = −P$"),
  ],
  kind: "polynomial",
  starter: controlWithBug(),
  library: ["rtl/core/parallel_ladder/ladder_pkg.sv", "rtl/common/leading_one.sv"],
  benches: [coreBench("toy-4", "every point"), coreBench("toy-8", "G")],
  accelerator: { ...parallel("toy-4", 5n), role: "the control" },
};

const written: Record<ExerciseId, Written> = {
  squarer,
  reduction,
  schoolbook,
  karatsuba,
  "modular-adder": modularAdder,
  "bit-serial": bitSerial,
  "any-m": anyM,
  "find-the-bug": findTheBug,
};

export const exercises: readonly Exercise[] = exerciseIds.map((id) => ({ id, ...written[id] }));

export const exerciseById = (id: ExerciseId): Exercise => exercises[exerciseIds.indexOf(id)] as Exercise;
