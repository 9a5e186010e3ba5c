// Three faults for each design: a wrong tap, a swapped operand and a dropped cycle.

export interface Fault {
  readonly file: string;
  /** Stands in the file exactly once, with any run of spaces in place of a space. */
  readonly from: string;
  readonly to: string;
}

export interface SeededCore {
  readonly design: string;
  readonly module: string;
  /** In tests/rtl, if not that of every core. Its tests whose names go on with "is right on" are run. */
  readonly testFile?: string;
  readonly faults: Readonly<Record<"wrong tap" | "swapped operand" | "dropped cycle", Fault>>;
}

const fault = (file: string, from: string, to: string): Fault => ({ file: `rtl/${file}.sv`, from, to });
const inCore = (top: string, part: string, from: string, to: string): Fault =>
  fault(`core/${top}/${top}${part}`, from, to);

const tapOf4 = fault("field/gf2m_pkg", "return z(1) | z(0);", "return z(2) | z(0);");
const skipping = (file: string, state: string, next: string, after: string): Fault =>
  fault(file, `${state}: state_d = ${next};`, `${state}: state_d = ${after};`);

const inMontgomery = (from: string, to: string): Fault => fault("multiplier/montgomery_serial", from, to);

const montgomeryFaults: SeededCore["faults"] = {
  "wrong tap": inMontgomery("!minus_p[M]", "!minus_p[M-1]"),
  "swapped operand": inMontgomery("u_multiple (.wide_i(p_i)", "u_multiple (.wide_i(x_q)"),
  "dropped cycle": inMontgomery("StepsWidth'(NumWords + 1)", "StepsWidth'(NumWords)"),
};

export const seededCores: readonly SeededCore[] = [
  {
    design: "parallel-ladder",
    module: "parallel_ladder-4",
    faults: {
      "wrong tap": tapOf4,
      "swapped operand": inCore("parallel_ladder", "_schedule", "mul(T1, Px, za)", "mul(T1, Px, zd)"),
      "dropped cycle": inCore("parallel_ladder", "_schedule", "Step3 ? Step4", "Step3 ? Step5"),
    },
  },
  {
    design: "ram-ladder",
    module: "ram_ladder-4",
    faults: {
      "wrong tap": tapOf4,
      "swapped operand": inCore("ram_ladder", "_schedule", "mul(X1, Px);", "mul(X1, Py);"),
      "dropped cycle": skipping("core/ram_ladder/ram_ladder_control", "Write3", "Read4", "Write4"),
    },
  },
  {
    design: "iterative-ladder-2",
    module: "iterative_ladder_2-16",
    faults: {
      "wrong tap": fault("field/gf2m_pkg", "return z(5) | z(3) | z(1)", "return z(5) | z(2) | z(1)"),
      "swapped operand": inCore("iterative_ladder", "_program", "Step1: row_o = '{za,", "Step1: row_o = '{zd,"),
      "dropped cycle": skipping("core/iterative_ladder/iterative_ladder_control", "Step3", "Step4", "Step5"),
    },
  },
  {
    design: "double-add-mixed",
    module: "double_add_mixed-4",
    faults: {
      "wrong tap": tapOf4,
      "swapped operand": fault(
        "core/double_add/ld_double",
        "u_y3_right (.a_i(z3_o), .b_i(z1_4th)",
        "u_y3_right (.a_i(z3_o), .b_i(x1_4th)",
      ),
      "dropped cycle": inCore(
        "double_add",
        "_control",
        "Invert: if (inv_last_step_i) state_d = ScaleX;",
        "Invert: if (inv_last_step_i) state_d = ScaleY1;",
      ),
    },
  },
  {
    design: "prime-ladder-msb",
    module: "prime_ladder_msb-8",
    faults: {
      "wrong tap": fault("field/gfp_reduce", "minus_2p[M+1] ? 2'd1", "minus_2p[M-1] ? 2'd1"),
      "swapped operand": inCore(
        "prime_ladder",
        "_schedule",
        "Add17: op_o = sub(xa, xa, T1);",
        "Add17: op_o = sub(xa, T1, xa);",
      ),
      "dropped cycle": fault("multiplier/interleaved_msb", "if (index_q == '0) busy_q", "if (index_q == 1) busy_q"),
    },
  },
  {
    design: "programmable-ladder",
    module: "programmable_ladder-4",
    faults: {
      "wrong tap": tapOf4,
      "swapped operand": inCore(
        "programmable_ladder",
        "",
        "mul_b_sel[u] = orders.mul[u].b;",
        "mul_b_sel[u] = orders.mul[u].a;",
      ),
      "dropped cycle": inCore("programmable_ladder", "_store", "pc_q + 1'b1", "pc_q + (pc_q == 2 ? 2 : 1)"),
    },
  },
  {
    design: "protected-ladder",
    module: "protected_ladder-4",
    faults: {
      "wrong tap": tapOf4,
      "swapped operand": inCore("protected_ladder", "_schedule", "mul(Z2, Z2, T2)", "mul(Z2, Z2, T1)"),
      "dropped cycle": skipping("core/protected_ladder/protected_ladder_control", "CheckIn2", "CheckIn3", "CheckIn4"),
    },
  },
  { design: "montgomery-bit", module: "montgomery_bit-8", testFile: "montgomery", faults: montgomeryFaults },
  { design: "montgomery-word", module: "montgomery_word_4-8", testFile: "montgomery", faults: montgomeryFaults },
  {
    design: "prime-ladder-word",
    module: "prime_ladder_word-8",
    faults: {
      "wrong tap": inMontgomery("partial[W-1:0] * p_prime_i", "partial[W:1] * p_prime_i"),
      "swapped operand": inCore("prime_ladder_word", "_form", "mul(A, A, RSquared)", "mul(A, B, RSquared)"),
      "dropped cycle": inCore("prime_ladder_word", "_form", "One), Leave2}", "One), None}"),
    },
  },
  {
    design: "x25519-ladder",
    module: "x25519_ladder-7",
    faults: {
      "wrong tap": inCore("x25519_ladder", "_control", "k_q[M-2:3], 3'b000", "k_q[M-2:2], 2'b00"),
      "swapped operand": inCore("x25519_ladder", "_schedule", "{Subtract, T2, T1, T2}", "{Subtract, T2, T2, T1}"),
      "dropped cycle": skipping("core/x25519_ladder/x25519_ladder_control", "Init4", "Swap", "Step1"),
    },
  },
];
