// Writes graphs as WebAssembly. The page's security policy forbids generated JavaScript.
import type { Graph, Node, Operation } from "./graph.ts";
import { type Program, type Schedule, scheduleOf } from "./schedule.ts";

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

/** A function that computes a part of the schedule. Values from earlier parts come from their homes. */
function partBody({ operations }: Graph, part: readonly Node[], { homes, uses }: Schedule): Code {
  const code = new Code();
  const own = new Set(part);
  const locals = new Map<Node, number>();
  const push = (node: Node): void => {
    const operation = operations[node] as Operation;
    if (locals.has(node)) code.put(op.get).unsigned(locals.get(node) as number);
    else if (own.has(node) || operation.operands.length === 0) compute(code, operation, push);
    else code.load(homes.get(node)?.[0] as number);
  };
  for (const node of part) {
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
  return bodyOf(code, locals.size, I64);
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
  /** One clock edge, after which the logic is up to date again. */
  tick(): void;
}

export function designModule(graph: Graph, program: Program): { bytes: Uint8Array<ArrayBuffer>; memoryBytes: number } {
  const schedule = scheduleOf(graph, program);
  const parts = [...schedule.ofInputs, ...schedule.ofRegisters];
  const evaluate = new Code();
  const tick = new Code();
  for (const { from, to } of program.moves) tick.put(op.int, 0).load(from).memory(op.store, to);
  for (const index of parts.keys()) {
    evaluate.put(op.call).unsigned(index);
    if (index >= schedule.ofInputs.length) tick.put(op.call).unsigned(index);
  }
  const functions = [
    ...parts.map((part) => ({ body: partBody(graph, part, schedule) })),
    { name: "evaluate", body: bodyOf(evaluate) },
    { name: "tick", body: bodyOf(tick) },
  ];
  return { bytes: moduleOf([], functions), memoryBytes: schedule.memoryBytes };
}

export interface RecorderExports {
  sample(row: number): void;
  /** Ticks and samples until `cycles` have run, or the byte at `stop` has a bit of `mask`. Returns how many ran. */
  record(cycles: number, stop: number, mask: number, rows: number): number;
}

export interface RowField {
  readonly word: Node;
  readonly bytes: 4 | 8;
}

/** It imports the design's `tick`. */
export function recorderModule({ operations }: Graph, row: readonly RowField[]): Uint8Array<ArrayBuffer> {
  const sample = new Code();
  const push = (node: Node): void => compute(sample, operations[node] as Operation, push);
  let rowBytes = 0;
  for (const { word, bytes } of row) {
    sample.put(op.get, 0);
    push(word);
    sample.memory(bytes === 8 ? op.store : op.storeHalf, rowBytes);
    rowBytes += bytes;
  }

  const [cycles, stop, mask, rows, ran] = [0, 1, 2, 3, 4];
  const record = new Code().put(op.loop, NO_RESULT, op.get, ran, op.get, cycles, op.intEq);
  record.put(op.get, stop).memory(op.loadByte, 0).put(op.get, mask, op.intAnd, op.intOr);
  record.put(op.if, NO_RESULT, op.get, ran, op.return, op.end);
  record.put(op.call, 0, op.get, rows, op.call, 1);
  record.put(op.get, rows).int(rowBytes);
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
