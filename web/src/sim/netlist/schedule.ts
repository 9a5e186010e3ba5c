// Chooses the nodes that a design needs, and divides them among functions.
import type { Graph, Node, Operation } from "./graph.ts";

export interface Store {
  readonly word: Node;
  readonly address: number;
}

export interface Program {
  /** What evaluating leaves in memory. */
  readonly stores: readonly Store[];
  /** What a clock edge does: it takes the next state into the registers. */
  readonly moves: readonly { readonly from: number; readonly to: number }[];
  /** The inputs lead the memory. */
  readonly inputBytes: number;
  readonly usedBytes: number;
}

type Part = readonly Node[];

export interface Schedule {
  /** Logic that no register feeds, which a clock edge can skip. */
  readonly ofInputs: readonly Part[];
  readonly ofRegisters: readonly Part[];
  /** The addresses of each value that is stored, or that a later part needs. */
  readonly homes: ReadonlyMap<Node, readonly number[]>;
  readonly uses: Uint32Array;
  readonly memoryBytes: number;
}

/** Optimising compilers take time out of all proportion on a longer function. */
const PART_LENGTH = 1500;

const inParts = (nodes: readonly Node[]): Part[] =>
  Array.from({ length: Math.ceil(nodes.length / PART_LENGTH) }, (_, i) =>
    nodes.slice(i * PART_LENGTH, (i + 1) * PART_LENGTH),
  );

export function scheduleOf({ operations }: Graph, { stores, inputBytes, usedBytes }: Program): Schedule {
  const operandsOf = (node: Node): readonly Node[] => (operations[node] as Operation).operands;
  const homes = new Map<Node, number[]>();
  for (const { word, address } of stores) homes.set(word, [...(homes.get(word) ?? []), address]);

  const uses = new Uint32Array(operations.length);
  const live: Node[] = [];
  for (let node = operations.length - 1; node >= 0; node--) {
    // Constants and loads are made wherever they are used.
    if (!homes.has(node) && (uses[node] === 0 || operandsOf(node).length === 0)) continue;
    live.push(node);
    for (const operand of operandsOf(node)) uses[operand] = (uses[operand] as number) + 1;
  }
  live.reverse();

  const isClocked: boolean[] = [];
  for (const operation of operations) {
    const isRegister = operation.kind === "load" && operation.address >= inputBytes;
    isClocked.push(isRegister || operation.operands.some((operand) => isClocked[operand]));
  }
  const ofInputs = inParts(live.filter((node) => !isClocked[node]));
  const ofRegisters = inParts(live.filter((node) => isClocked[node]));

  let memoryBytes = usedBytes;
  for (const part of [...ofInputs, ...ofRegisters]) {
    const own = new Set(part);
    for (const operand of part.flatMap(operandsOf)) {
      if (own.has(operand) || homes.has(operand) || operandsOf(operand).length === 0) continue;
      homes.set(operand, [memoryBytes]);
      memoryBytes += 8;
    }
  }
  return { ofInputs, ofRegisters, homes, uses, memoryBytes };
}
