// The inside of the point blocks, one line for each unit in the RTL, so that every one of them can be shown.
import type { Tally } from "../core.ts";
import type { Variant } from "./design.ts";

export interface Net {
  /** Its name among the core's signals. */
  readonly signal: string;
  /** How formulas speak of it: a name, or else the expression that makes it. */
  readonly label: string;
  readonly isSum: boolean;
  /** Multipliers on the longest path to it. */
  readonly depth: number;
}

/** The output of one unit. */
export interface Node extends Net {
  readonly rtlName: string;
  readonly unit: "multiplier" | "squarer" | "adder";
  readonly inputs: readonly [Net] | readonly [Net, Net];
  /** Such as C = B·Z1, or just the expression if the net has no name. */
  readonly formula: string;
}

export interface Block {
  readonly id: "doubler" | "adder";
  readonly title: string;
  readonly rtlModule: string;
  readonly instance: string;
  /** The signals of X3, Y3 and Z3. */
  readonly outputs: readonly string[];
  readonly nodes: readonly Node[];
  readonly units: Tally;
}

/** RTL signal, inputs, and a name for formulas if it has one. */
type Line = readonly [output: string, a: string, operator: "·" | "+" | "²", b?: string, name?: string];

const unitOf = { "·": "multiplier", "+": "adder", "²": "squarer" } as const;

function expressionOf(operator: Line[2], a: Net, b: Net): string {
  if (operator === "+") return `${a.label} + ${b.label}`;
  if (operator === "²") return a.label.endsWith("²") ? `${a.label.slice(0, -1)}⁴` : `${a.label}²`;
  return [a, b].map(({ label, isSum }) => (isSum ? `(${label})` : label)).join("·");
}

/** `columns` has the one-letter names by which traces and links know some of the RTL's wires. */
function block(
  about: Pick<Block, "id" | "title" | "rtlModule" | "instance">,
  inputs: Readonly<Record<string, readonly [signal: string, label: string]>>,
  lines: readonly Line[],
  columns: Readonly<Record<string, string>>,
): Block {
  const signalOf = (rtlName: string): string =>
    `${about.id === "doubler" ? "dbl" : "add"}_${columns[rtlName] ?? rtlName.replace(/_o$/, "")}`;
  const nets = new Map<string, Net>(
    Object.entries(inputs).map(([port, [signal, label]]) => [port, { signal, label, isSum: false, depth: 0 }]),
  );
  const nodes = lines.map(([rtlName, first, operator, second, name]): Node => {
    const [a, b] = [nets.get(first) as Net, nets.get(second || first) as Net];
    const expression = expressionOf(operator, a, b);
    const node: Node = {
      rtlName,
      signal: signalOf(rtlName),
      unit: unitOf[operator],
      inputs: operator === "²" ? [a] : [a, b],
      label: name ?? expression,
      formula: name ? `${name} = ${expression}` : expression,
      isSum: operator === "+" && !name,
      depth: Math.max(a.depth, b.depth) + Number(operator === "·"),
    };
    nets.set(rtlName, node);
    return node;
  });
  const units = Object.fromEntries(
    Object.values(unitOf).map((unit) => [unit, nodes.filter((node) => node.unit === unit).length]),
  );
  return { ...about, nodes, units, outputs: ["x3_o", "y3_o", "z3_o"].map(signalOf) };
}

// biome-ignore format: a table
export const doubler = block(
  { id: "doubler", title: "Point doubler", rtlModule: "ld_double", instance: "u_double" },
  { x1: ["XD", "XD"], y1: ["YD", "YD"], z1: ["ZD", "ZD"] },
  [
    ["x1_sq", "x1", "²"], ["z1_sq", "z1", "²"], ["z3_o", "x1_sq", "·", "z1_sq", "Z3"],
    ["x1_4th", "x1_sq", "²"], ["z1_4th", "z1_sq", "²"], ["x3_o", "x1_4th", "+", "z1_4th", "X3"],
    ["y1_sq", "y1", "²"], ["y1_sq_plus_z3", "y1_sq", "+", "z3_o"], ["y3_factor", "y1_sq_plus_z3", "+", "z1_4th"],
    ["y3_left", "y3_factor", "·", "x3_o"], ["y3_right", "z3_o", "·", "z1_4th"],
    ["y3_o", "y3_left", "+", "y3_right", "Y3"],
  ],
  { y1_sq_plus_z3: "a", y3_factor: "b", y3_left: "c", y3_right: "d" },
);

const adderInputs = {
  x1: ["XA", "XA"],
  y1: ["YA", "YA"],
  z1: ["ZA", "ZA"],
  x2: ["x", "x"],
  y2: ["base_y", "y"],
} as const;

// biome-ignore format: a table
export const adders: Readonly<Record<Variant, Block>> = {
  mixed: block(
    { id: "adder", title: "Mixed point adder", rtlModule: "ld_add_mixed", instance: "g_mixed.u_add" },
    adderInputs,
    [
      ["z1_sq", "z1", "²"], ["y2_scaled", "y2", "·", "z1_sq"], ["a", "y1", "+", "y2_scaled", "A"],
      ["x2_scaled", "x2", "·", "z1"], ["b", "x1", "+", "x2_scaled", "B"],
      ["c", "b", "·", "z1", "C"], ["z3_o", "c", "²", "", "Z3"],
      ["a_sq", "a", "²"], ["b_sq", "b", "²"], ["a_plus_b_sq", "a", "+", "b_sq"], ["x3_factor", "a_plus_b_sq", "+", "c"],
      ["x3_right", "c", "·", "x3_factor"], ["x3_o", "a_sq", "+", "x3_right", "X3"],
      ["x2_z3", "x2", "·", "z3_o"], ["h", "x2_z3", "+", "x3_o", "H"],
      ["ac", "a", "·", "c"], ["j", "ac", "+", "z3_o", "J"], ["hj", "h", "·", "j"],
      ["x2_plus_y2", "x2", "+", "y2"], ["z3_sq", "z3_o", "²"], ["y3_right", "x2_plus_y2", "·", "z3_sq"],
      ["y3_o", "hj", "+", "y3_right", "Y3"],
    ],
    { a_plus_b_sq: "d", x3_factor: "e", x3_right: "f", x2_z3: "g", ac: "i", hj: "k", x2_plus_y2: "l", y3_right: "n" },
  ),
  projective: block(
    { id: "adder", title: "Projective point adder", rtlModule: "ld_add_projective", instance: "g_projective.u_add" },
    { ...adderInputs, z2: ["Z0", "Z0"] },
    [
      ["z1_sq", "z1", "²"], ["z2_sq", "z2", "²"], ["a", "y1", "·", "z2_sq", "A"], ["b", "x2", "·", "z1", "B"],
      ["c", "y2", "·", "z1_sq", "C"], ["d", "x1", "·", "z2", "D"],
      ["e", "a", "+", "c", "E"], ["f", "b", "+", "d", "F"], ["b_sq", "b", "²"], ["d_sq", "d", "²"],
      ["g", "b_sq", "+", "d_sq", "G"], ["h", "e", "·", "f", "H"],
      ["i", "z1", "·", "z2", "I"], ["z3_o", "g", "·", "i", "Z3"],
      ["c_plus_b_sq", "c", "+", "b_sq"], ["x3_left", "d", "·", "c_plus_b_sq"],
      ["d_sq_plus_a", "d_sq", "+", "a"], ["x3_right", "b", "·", "d_sq_plus_a"],
      ["x3_o", "x3_left", "+", "x3_right", "X3"],
      ["dh", "d", "·", "h"], ["ga", "g", "·", "a"], ["t", "dh", "+", "ga", "T"], ["tg", "t", "·", "g"],
      ["h_plus_z3", "h", "+", "z3_o"], ["y3_right", "h_plus_z3", "·", "x3_o"], ["y3_o", "tg", "+", "y3_right", "Y3"],
    ],
    {
      c_plus_b_sq: "j", x3_left: "k", d_sq_plus_a: "l", x3_right: "n",
      dh: "r", ga: "s", tg: "u", h_plus_z3: "v", y3_right: "w",
    },
  ),
};
