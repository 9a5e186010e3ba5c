// Writes graphs as WebAssembly. The page's security policy forbids generated JavaScript.
import type { Graph, Node, Operation } from "./graph.ts";

export interface Store {
  readonly word: Node;
  readonly address: number;
}

const op = {
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  return: 0x0f,
  call: 0x10,
  select: 0x1b,
  get: 0x20,
  set: 0x21,
  load: 0x29,
  loadByte: 0x2d,
  store: 0x37,
  storeHalf: 0x3e,
  int: 0x41,
  constant: 0x42,
  intEq: 0x46,
  eq: 0x51,
  lt: 0x54,
  intAdd: 0x6a,
  intAnd: 0x71,
  intOr: 0x72,
  ones: 0x7b,
  add: 0x7c,
  sub: 0x7d,
  mul: 0x7e,
  div: 0x80,
  and: 0x83,
  or: 0x84,
  xor: 0x85,
  shl: 0x86,
  shr: 0x88,
  wrap: 0xa7,
  extend: 0xad,
} as const;
const I32 = 0x7f;
const I64 = 0x7e;
const NO_RESULT = 0x40;

/** Optimising compilers take time out of all proportion on a longer function. */
const FUNCTION_LENGTH = 1500;

class Code {
  readonly bytes: number[] = [];

  put(...bytes: number[]): this {
    this.bytes.push(...bytes);
    return this;
  }

  unsigned(value: number): this {
    let rest = value;
    for (; rest > 127; rest >>>= 7) this.bytes.push((rest & 127) | 128);
    this.bytes.push(rest);
    return this;
  }

  signed(value: bigint): this {
    let rest = value;
    for (; rest > 63n || rest < -64n; rest >>= 7n) this.bytes.push(Number(rest & 127n) | 128);
    this.bytes.push(Number(rest & 127n));
    return this;
  }

  int(value: number): this {
    return this.put(op.int).signed(BigInt(value));
  }

  /** A load or a store, at this offset from the address on the stack. */
  memory(opcode: number, offset: number): this {
    return this.put(opcode, 0).unsigned(offset);
  }

  load(address: number): this {
    return this.put(op.int, 0).memory(op.load, address);
  }

  /** With its length in front. */
  sized({ bytes }: Code): this {
    this.unsigned(bytes.length);
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  name(text: string): this {
    return this.put(text.length, ...Array.from(text, (letter) => letter.charCodeAt(0)));
  }
}

/** Computes one node, given a way to push its operands. */
function compute(code: Code, operation: Operation, push: (node: Node) => void): void {
  if (operation.kind === "constant") code.put(op.constant).signed(BigInt.asIntN(64, operation.value));
  else if (operation.kind === "load") code.load(operation.address);
  else {
    for (const operand of operation.operands) push(operand);
    if (operation.kind === "select") code.put(op.wrap);
    code.put(op[operation.kind]);
    if (operation.kind === "eq" || operation.kind === "lt") code.put(op.extend);
  }
}

const isLeaf = ({ operands }: Operation): boolean => operands.length === 0;

/** Function bodies that, run in turn, make the stores. Values that a later one needs are kept from `free` up. */
function bodiesFor({ operations }: Graph, stores: readonly Store[], free: number): { bodies: Code[]; end: number } {
  const uses = new Uint32Array(operations.length);
  const homes = new Map<Node, number[]>();
  for (const { word, address } of stores) homes.set(word, [...(homes.get(word) ?? []), address]);
  const live: Node[] = [];
  for (let node = operations.length - 1; node >= 0; node--) {
    const operation = operations[node] as Operation;
    if (!homes.has(node) && (uses[node] === 0 || isLeaf(operation))) continue;
    live.push(node);
    for (const operand of operation.operands) uses[operand] = (uses[operand] as number) + 1;
  }
  live.reverse();

  let end = free;
  const startOf = (index: number): Node => live[index - (index % FUNCTION_LENGTH)] as Node;
  for (const [index, node] of live.entries()) {
    for (const operand of (operations[node] as Operation).operands) {
      if (operand >= startOf(index) || homes.has(operand) || isLeaf(operations[operand] as Operation)) continue;
      homes.set(operand, [end]);
      end += 8;
    }
  }

  const bodies: Code[] = [];
  for (let first = 0; first < live.length; first += FUNCTION_LENGTH) {
    const code = new Code();
    const locals = new Map<Node, number>();
    const push = (node: Node): void => {
      const operation = operations[node] as Operation;
      if (locals.has(node)) code.put(op.get).unsigned(locals.get(node) as number);
      else if (node < startOf(first) && !isLeaf(operation)) code.load(homes.get(node)?.[0] as number);
      else compute(code, operation, push);
    };
    for (const node of live.slice(first, first + FUNCTION_LENGTH)) {
      // A value with one use is computed where it is used.
      if (uses[node] === 1 && !homes.has(node)) continue;
      compute(code, operations[node] as Operation, push);
      code.put(op.set).unsigned(locals.size);
      locals.set(node, locals.size);
      for (const address of homes.get(node) ?? []) {
        code.put(op.int, 0);
        push(node);
        code.memory(op.store, address);
      }
    }
    bodies.push(bodyOf(code, locals.size, I64));
  }
  return { bodies, end };
}

function bodyOf(code: Code, locals = 0, type = I32): Code {
  const body = new Code().put(1).unsigned(locals).put(type);
  for (const byte of code.bytes) body.bytes.push(byte);
  return body.put(op.end);
}

const signatures = { plain: [0x60, 0, 0], sample: [0x60, 1, I32, 0], record: [0x60, 4, I32, I32, I32, I32, 1, I32] };

interface Func {
  readonly body: Code;
  readonly signature?: keyof typeof signatures;
  readonly name?: string;
}

/** It imports its memory, and the plain functions that are named. Those come first in the numbering. */
function moduleOf(imports: readonly string[], functions: readonly Func[]): Uint8Array<ArrayBuffer> {
  const module = new Code().put(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  function section<Item>(id: number, items: readonly Item[], write: (code: Code, item: Item) => void): void {
    const code = new Code().unsigned(items.length);
    for (const item of items) write(code, item);
    module.put(id).sized(code);
  }
  section(1, Object.values(signatures), (code, signature) => code.put(...signature));
  section(2, ["memory", ...imports], (code, name) =>
    code
      .name("design")
      .name(name)
      .put(...(name === "memory" ? [2, 0, 1] : [0, 0])),
  );
  section(3, functions, (code, { signature = "plain" }) => code.put(Object.keys(signatures).indexOf(signature)));
  const exported = functions.flatMap(({ name }, i) => (name ? { name, index: imports.length + i } : []));
  section(7, exported, (code, { name, index }) => code.name(name).put(0).unsigned(index));
  section(10, functions, (code, { body }) => code.sized(body));
  return new Uint8Array(module.bytes);
}

export interface DesignExports {
  /** Brings the logic up to date with the inputs and registers. */
  evaluate(): void;
  /** One clock edge, after which it evaluates. */
  tick(): void;
}

/** `moves` take the next state into the registers. `free` is the first byte that no store uses. */
export function designModule(
  graph: Graph,
  stores: readonly Store[],
  moves: readonly { from: number; to: number }[],
  free: number,
): { bytes: Uint8Array<ArrayBuffer>; memoryBytes: number } {
  const { bodies, end } = bodiesFor(graph, stores, free);
  const evaluate = new Code();
  for (const index of bodies.keys()) evaluate.put(op.call).unsigned(index);
  const tick = new Code();
  for (const { from, to } of moves) tick.put(op.int, 0).load(from).memory(op.store, to);
  tick.put(op.call).unsigned(bodies.length);
  const functions = [
    ...bodies.map((body) => ({ body })),
    { name: "evaluate", body: bodyOf(evaluate) },
    { name: "tick", body: bodyOf(tick) },
  ];
  return { bytes: moduleOf([], functions), memoryBytes: end };
}

export interface RecorderExports {
  sample(row: number): void;
  /** Ticks and samples until `cycles` have run, or the byte at `stop` has a bit of `mask`. Returns how many ran. */
  record(cycles: number, stop: number, mask: number, rows: number): number;
}

/** For rows that hold these nodes, each cut to 32 bits. It imports the design's `tick`. */
export function recorderModule({ operations }: Graph, row: readonly Node[]): Uint8Array<ArrayBuffer> {
  const sample = new Code();
  const push = (node: Node): void => compute(sample, operations[node] as Operation, push);
  for (const [i, node] of row.entries()) {
    sample.put(op.get, 0);
    push(node);
    sample.memory(op.storeHalf, 4 * i);
  }

  const [cycles, stop, mask, rows, ran] = [0, 1, 2, 3, 4];
  const record = new Code().put(op.loop, NO_RESULT, op.get, ran, op.get, cycles, op.intEq);
  record.put(op.get, stop).memory(op.loadByte, 0).put(op.get, mask, op.intAnd, op.intOr);
  record.put(op.if, NO_RESULT, op.get, ran, op.return, op.end);
  record.put(op.call, 0, op.get, rows, op.call, 1);
  record.put(op.get, rows).int(4 * row.length);
  record.put(op.intAdd, op.set, rows, op.get, ran, op.int, 1, op.intAdd, op.set, ran);
  record.put(op.br, 0, op.end, op.get, ran);
  return moduleOf(
    ["tick"],
    [
      { name: "sample", signature: "sample", body: bodyOf(sample) },
      { name: "record", signature: "record", body: bodyOf(record, 1) },
    ],
  );
}
