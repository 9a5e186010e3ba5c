// Writes graphs as WebAssembly.
import { bodyOf, Code, I64, moduleOf, NO_RESULT, op } from "../wasm-code.ts";
import type { Graph, Node, Operation } from "./graph.ts";
import { type Program, type Schedule, scheduleOf } from "./schedule.ts";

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
