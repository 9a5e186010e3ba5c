// Reads one flat module in RTLIL, Yosys's own text. Its JSON lists every bit of every wire, and is five times the size.
import { checkSize, Fault } from "./fault.ts";

/** Numbers of bits, lowest first. After the three constants, each wire has a run of them. */
export type Bits = Int32Array;
export const ZERO = 0;
export const ONE = 1;
export const UNKNOWN = 2;

export interface Wire {
  /** Its path below the top module. Those that Yosys made up start with $, or end with it and a number. */
  readonly name: string;
  readonly first: number;
  readonly width: number;
  /** How the Verilog numbers its bits. */
  readonly offset: number;
  readonly isAscending: boolean;
  readonly port: { readonly direction: string; readonly position: number } | null;
  readonly initial: Bits | null;
}

export interface Cell {
  readonly type: string;
  readonly name: string;
  readonly source: string | undefined;
  readonly parameters: Record<string, number>;
  readonly ports: Record<string, Bits>;
}

export interface Netlist {
  readonly wires: readonly Wire[];
  readonly cells: readonly Cell[];
  readonly bitCount: number;
}

export const isNamed = ({ name }: Wire): boolean => !/^\$|\$\d+$/.test(name);

/** Wires are in the order of their bits. */
export const wireOf = ({ wires }: Netlist, bit: number): Wire => wires.findLast(({ first }) => first <= bit) as Wire;

function pushConstant(text: string, bits: number[]): void {
  const [size = "", digits] = text.split(/'s?/);
  if (digits === undefined) {
    for (let i = 0; i < 32; i++) bits.push((Number(size) >> i) & 1);
    return;
  }
  // Only a run of unknowns is ever written shorter than its size.
  for (let i = 1; i <= Number(size); i++) {
    const digit = digits[digits.length - i];
    bits.push(digit === "0" ? ZERO : digit === "1" ? ONE : UNKNOWN);
  }
}

/** Reads backwards, since a concatenation starts with its highest bits. */
function bitsOf(words: readonly string[], wires: ReadonlyMap<string, Wire>): Bits {
  const bits: number[] = [];
  for (let i = words.length - 1; i >= 0; i--) {
    const word = words[i] as string;
    if (word === "{" || word === "}") continue;
    const isSlice = word[0] === "[";
    const wire = wires.get(isSlice ? (words[--i] as string) : word);
    if (!wire) {
      pushConstant(word, bits);
      continue;
    }
    const high = isSlice ? Number.parseInt(word.slice(1), 10) : wire.width - 1;
    const low = isSlice ? Number.parseInt(word.slice(word.indexOf(":") + 1 || 1), 10) : 0;
    for (let bit = low; bit <= high; bit++) bits.push(wire.first + bit);
  }
  return new Int32Array(bits);
}

/** The length of the signal that `words` start with. */
const signalLength = (words: readonly string[]): number =>
  words[0] === "{" ? words.indexOf("}") + 1 : words[1]?.startsWith("[") ? 2 : 1;

function wireFrom(words: readonly string[], first: number, initial: Bits | null): Wire {
  const after = (key: string, usual: number): number =>
    words.includes(key) ? Number(words[words.indexOf(key) + 1]) : usual;
  const direction = words.find((word) => word === "input" || word === "output" || word === "inout");
  return {
    name: (words.at(-1) as string).replace(/^\\/, ""),
    first,
    width: after("width", 1),
    offset: after("offset", 0),
    isAscending: words.includes("upto"),
    port: direction ? { direction, position: after(direction, 0) } : null,
    initial,
  };
}

export function readRtlil(text: string): Netlist {
  const wires = new Map<string, Wire>();
  const cells: Cell[] = [];
  let bitCount = UNKNOWN + 1;
  let cell: Cell | null = null;
  let source: string | undefined;
  let initial: Bits | null = null;

  for (const line of text.split("\n")) {
    const [keyword, ...words] = line.trim().split(" ");
    const [first = "", second = ""] = words;
    if (keyword === "attribute") {
      if (first === "\\src") source = second.slice(1, -1);
      if (first === "\\init") initial = bitsOf([second], wires);
      continue;
    }
    if (keyword === "wire") {
      const wire = wireFrom(words, bitCount, initial);
      bitCount += wire.width;
      checkSize("bits", bitCount);
      wires.set(words.at(-1) as string, wire);
    } else if (keyword === "cell") {
      cell = { type: first, name: second, source, parameters: {}, ports: {} };
      checkSize("cells", cells.push(cell));
    } else if (keyword === "parameter" && cell) {
      const digits = second.split("'")[1];
      cell.parameters[first.slice(1)] = digits ? Number.parseInt(digits, 2) : Number(second);
    } else if (keyword === "connect" && cell) {
      cell.ports[first.slice(1)] = bitsOf(words.slice(1), wires);
    } else if (keyword === "connect") {
      const split = signalLength(words);
      const ports = { Y: bitsOf(words.slice(0, split), wires), A: bitsOf(words.slice(split), wires) };
      cells.push({ type: "$buf", name: "", source: undefined, parameters: {}, ports });
    } else if (keyword === "end") {
      cell = null;
    } else if (keyword === "process" || keyword === "memory") {
      throw new Fault(`Yosys left a ${keyword} in the design, which cannot be simulated here.`, { source });
    }
    source = undefined;
    initial = null;
  }
  return { wires: [...wires.values()], cells, bitCount };
}
