// The program as data. A row also carries the expressions that it leaves in the multiplier and the ALU.

import { additionChain, type ChainStep } from "../../math/addition-chain.ts";
import { bitLength } from "../../math/bits.ts";
import { roles } from "../shared/ladder.ts";
import { numbered } from "../shared/signals.ts";

// These lists are in the order of the RTL's enums.
export const registerNames = ["X1", "Z1", "X2", "Z2", "x", "y", "b", "k"] as const;
export const stations = [...registerNames, "alu", "product", "previous", "1", "0", "none"] as const;
export const mulOps = ["none", "stage", "start", "accumulate"] as const;
export const aluOps = ["none", "load", "add", "square bus", "square"] as const;

export type RegisterName = (typeof registerNames)[number];
export type Station = (typeof stations)[number];

// biome-ignore format: one phase a line
export const states: readonly string[] = [
  "Idle",
  ...numbered("Infinity", 4), ...numbered("Init", 5),
  ...numbered("Step", 21),
  ...numbered("Prepare", 23),
  ...numbered("Double", 3), ...numbered("Increment", 3), "LastSquare",
  ...numbered("Recover", 11),
  "Done",
];

export interface Transfer {
  readonly source: Station;
  readonly dest: Station;
  readonly mul: (typeof mulOps)[number];
  readonly alu: (typeof aluOps)[number];
}

/** A step of the addition chain, with the bit of m − 1 that it reads. */
export interface Link extends ChainStep {
  readonly index: number;
}

export interface Row extends Transfer {
  readonly state: string;
  /** What the accumulator will hold, if this row starts a product. */
  readonly product: string;
  /** What the ALU's sum or square is. */
  readonly result: string;
  readonly link?: Link;
}

export const startsProduct = ({ mul }: Transfer): boolean => mul === "start" || mul === "accumulate";
export const squares = ({ alu }: Transfer): boolean => alu === "square" || alu === "square bus";

type Order = Partial<Omit<Row, "state" | "source">>;
type Line = readonly [Station, ...Order[]];

const to = (dest: RegisterName): Order => ({ dest });
const stage: Order = { mul: "stage" };
const start = (product: string): Order => ({ mul: "start", product });
const accumulate = (product: string): Order => ({ mul: "accumulate", product });
const load: Order = { alu: "load" };
const add = (result: string): Order => ({ alu: "add", result });
const squareBus = (result: string): Order => ({ alu: "square bus", result });
const square = (result: string): Order => ({ alu: "square", result });

const blank = { dest: "none", mul: "none", alu: "none", product: "", result: "" } as const;
const rowOf = (state: string, [source, ...orders]: Line): Row => Object.assign({ state, source }, blank, ...orders);
const rows = (prefix: string, lines: readonly Line[]): Row[] => lines.map((line, i) => rowOf(prefix + (i + 1), line));

export const fromInfinity = rows("Infinity", [
  ["1", to("X1")],
  ["0", to("Z1")],
  ["x", to("X2")],
  ["1", to("Z2")],
]);

export const fromLeadingOne = rows("Init", [
  ["x", to("X1"), squareBus("x²")],
  ["alu", to("Z2"), square("x⁴")],
  ["b", add("x⁴ + b")],
  ["alu", to("X2")],
  ["1", to("Z1")],
]);

export function ladderStep(keyBit: boolean): Row[] {
  const { XA, ZA, XD, ZD } = roles(keyBit);
  const crossSum = `${XA}·${ZD} + ${XD}·${ZA}`;
  const crossProduct = `${XA}·${ZD}·${XD}·${ZA}`;
  return rows("Step", [
    [ZA, stage],
    [XD, start(`${XD}·${ZA}`), load],
    [XA, stage, square(`${XD}²`)],
    ["alu", to(XD)],
    [ZD, start(`${XA}·${ZD}`), load],
    ["previous", to(ZA), square(`${ZD}²`)],
    ["alu", stage, square(`${ZD}⁴`)],
    [XD, start(`${XD}²·${ZD}²`)],
    ["previous", to(XA)],
    ["alu", stage],
    ["b", start(`b·${ZD}⁴`)],
    ["previous", to(ZD)],
    [XA, stage, load],
    [ZA, start(crossProduct), add(crossSum)],
    ["previous", to(XA), square(`(${crossSum})²`)],
    ["alu", to(ZA), stage],
    ["x", accumulate(`x·(${crossSum})² + ${crossProduct}`)],
    [XD, squareBus(`${XD}⁴`)],
    [XA, add(`${XD}⁴ + b·${ZD}⁴`)],
    ["alu", to(XD)],
    ["product", to(XA)],
  ]);
}

const prepare = rows("Prepare", [
  ["x", stage],
  ["Z2", start("x·Z2")],
  ["X2", load],
  ["Z1", start("x·Z1")],
  ["previous", to("X2"), add("X2 + x·Z2")],
  ["Z1", stage],
  ["Z2", start("Z1·Z2")],
  ["previous", to("Z1")],
  ["alu", to("Z2")],
  ["X1", stage, load],
  ["X2", start("x·X1·Z2")],
  ["previous", to("X2")],
  ["Z1", add("X1 + x·Z1")],
  ["alu", stage],
  ["Z2", start("(X1 + x·Z1)·(X2 + x·Z2)")],
  ["previous", to("X1")],
  ["x", squareBus("x²")],
  ["y", add("x² + y")],
  ["X2", stage],
  ["alu", accumulate("N")],
  ["x", start("x·Z1·Z2")],
  ["previous", to("X2")],
  ["product", to("Z1")],
]);

export function linksOf(m: number): Link[] {
  let index = bitLength(BigInt(m - 1)) - 1;
  return additionChain(m).map((step) => ({ ...step, index: step.kind === "double" ? --index : index }));
}

function climb(link: Link): Row[] {
  const first = squareBus(`B(${link.from})²`);
  const multiply: Line = ["alu", start(`B(${link.to})`)];
  const lines =
    link.kind === "double"
      ? rows("Double", [["product", stage, first], ["none", square("")], multiply])
      : rows("Increment", [["Z1", stage], ["product", first], multiply]);
  return lines.filter(({ state }) => state !== "Double2" || link.squarings > 1).map((row) => ({ ...row, link }));
}

/** With `negate`, kP is −P. The denominator is then 0, and so is every product with its "inverse". */
function recover(negate: boolean): Row[] {
  const quotient = "(x + X1/Z1)·N/(x·Z1·Z2)";
  return rows("Recover", [
    ["alu", stage],
    ["X1", start("X1/Z1")],
    ["X2", start("N/(x·Z1·Z2)")],
    [negate ? "x" : "previous", to("X1"), load],
    ["x", add(negate ? "x + x" : "x + X1/Z1")],
    ["alu", stage],
    ["product", start(quotient)],
    ["y", load],
    [negate ? "x" : "0", add(negate ? "x + y" : "y")],
    ["product", add(negate ? "x + y" : `${quotient} + y`)],
    ["alu", to("X2")],
  ]);
}

/** Everything after the last key bit, in order. Double2 stands once for all its repeats. */
export function conversion(m: number, negate: boolean): Row[] {
  const lastSquare = rowOf("LastSquare", ["product", squareBus("1/(x·Z1·Z2)")]);
  return [...prepare, ...linksOf(m).flatMap(climb), lastSquare, ...recover(negate)];
}
