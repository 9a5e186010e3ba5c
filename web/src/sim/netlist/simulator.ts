// One instance of a design that the second engine has compiled.
import type { Probe, Simulator } from "../simulator.ts";
import type { CompiledDesign, Segment } from "./compilation.ts";
import { Graph } from "./graph.ts";
import { wordsFor } from "./vectors.ts";
import { type DesignExports, type RecorderExports, type RowField, recorderModule } from "./wasm.ts";

interface NetProbe extends Probe {
  readonly segments: readonly Segment[];
}

const PAGE_BYTES = 65_536;
const ROW_BYTES = 4 * PAGE_BYTES;

const lengthOf = (segments: readonly Segment[]): number => segments.reduce((sum, { length }) => sum + length, 0);

/** Bits `first` up to `end`. */
function within(segments: readonly Segment[], first: number, end: number): Segment[] {
  let next = 0;
  return segments.flatMap(({ from, length }) => {
    const skipped = Math.max(0, first - next);
    const kept = Math.min(length, end - next) - skipped;
    next += length;
    return kept > 0 ? { from: typeof from === "number" ? from + skipped : from, length: kept } : [];
  });
}

/** A probe as it stands in a row. It loads the words as they were stored, since a load across two of them stalls. */
function fieldsOf(graph: Graph, { bits, segments }: NetProbe): RowField[] {
  return Array.from({ length: wordsFor(bits) }, (_, i) => {
    let word = graph.zero;
    let at = 0;
    for (const { from, length } of within(segments, 64 * i, 64 * i + 64)) {
      for (let done = 0; typeof from === "number" && done < length; ) {
        const place = (from + done) % 64;
        const taken = Math.min(length - done, 64 - place);
        word = graph.insert(word, graph.slice(graph.load((from + done - place) / 8, 64), place, taken), at + done);
        done += taken;
      }
      at += length;
    }
    return { word, bytes: at > 32 ? 8 : 4 };
  });
}

export class NetlistSimulator implements Simulator<NetProbe, Uint8Array> {
  private readonly bytes: Uint8Array;
  private readonly words: Uint32Array;
  private readonly probes = new Map<string, NetProbe>();
  private readonly recorders = new WeakMap<readonly NetProbe[], RecorderExports>();
  private readonly withoutRows: readonly NetProbe[] = [];
  /** An input or a register has been written since the logic was evaluated. */
  private isStale = true;

  static async create(design: CompiledDesign): Promise<NetlistSimulator> {
    const memory = new WebAssembly.Memory({ initial: Math.ceil((design.memoryBytes + ROW_BYTES) / PAGE_BYTES) });
    const { instance } = await WebAssembly.instantiate(design.bytes, { design: { memory } });
    return new NetlistSimulator(design, memory, instance.exports as unknown as DesignExports);
  }

  private constructor(
    private readonly design: CompiledDesign,
    private readonly memory: WebAssembly.Memory,
    private readonly program: DesignExports,
  ) {
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
    this.bytes.set(design.initial);
  }

  /** The signals that have a value in every bit. An array is one signal, with its first element at the top. */
  get paths(): string[] {
    return [...this.design.signals.keys()].filter((path) => this.find(path));
  }

  /** Yosys keeps no array's shape, so an element, as in `name[2]`, is found only if its width is given. */
  find(path: string, bits?: number): NetProbe | null {
    const [, array = "", index] = /^(.*)\[(\d+)\]$/.exec(path) ?? [];
    const elements = bits ? this.design.signals.get(array) : undefined;
    let segments = this.design.signals.get(path);
    if (bits && elements && lengthOf(elements) % bits === 0) {
      const end = lengthOf(elements) - Number(index) * bits;
      segments = within(elements, end - bits, end);
    }
    if (!segments?.length || segments.some(({ from }) => from === "x")) return null;
    return { bits: lengthOf(segments), segments };
  }

  probe(path: string, bits?: number): NetProbe {
    const probe = this.probes.get(path) ?? this.find(path, bits);
    if (!probe) throw new Error(`The module has no signal ${path}.`);
    this.probes.set(path, probe);
    return probe;
  }

  /** Lets a signal that the design lacks keep its place in a row. Whoever asks must not show it as a value. */
  blank(path: string, bits: number): void {
    this.probes.set(path, { bits, segments: [{ from: "0", length: bits }] });
  }

  /** Whether every bit of it is a flip-flop's or an input's. */
  isHeld({ segments }: NetProbe): boolean {
    return segments.every(({ from }) => typeof from === "number" && from < 8 * this.design.initial.length);
  }

  private settle(): void {
    if (this.isStale) this.program.evaluate();
    this.isStale = false;
  }

  get(path: string): bigint {
    this.settle();
    let value = 0n;
    for (const { from, length } of this.probe(path).segments.toReversed()) {
      value <<= BigInt(length);
      if (typeof from !== "number") continue;
      let raw = 0n;
      for (let i = (from + length - 1) >> 5; i >= from >> 5; i--) raw = (raw << 32n) | BigInt(this.words[i] as number);
      value |= BigInt.asUintN(length, raw >> BigInt(from & 31));
    }
    return value;
  }

  set(port: string, value: bigint): void {
    if (!this.design.ports.some(({ name, direction }) => name === port && direction === "input"))
      throw new Error(`The module has no input ${port}.`);
    const { bits, segments } = this.probe(port);
    if (BigInt.asUintN(bits, value) !== value) throw new RangeError(`${port} has only ${bits} bits.`);
    // An asynchronous reset must take hold even if it ends before anything is read.
    if (bits === 1) this.settle();
    const first = (segments[0]?.from as number) >> 5;
    for (let i = 0; 32 * i < bits; i++) this.words[first + i] = Number(BigInt.asUintN(32, value >> BigInt(32 * i)));
    this.isStale = true;
  }

  flip(register: NetProbe, bit: number): void {
    if (!(bit >= 0 && bit < register.bits))
      throw new RangeError(`A register of ${register.bits} bits has no bit ${bit}.`);
    if (!this.isHeld(register)) throw new RangeError("Only a register's bit can be flipped.");
    const at = within(register.segments, bit, bit + 1)[0]?.from as number;
    this.bytes[at >> 3] = (this.bytes[at >> 3] as number) ^ (1 << (at & 7));
    this.isStale = true;
  }

  tick(cycles = 1): void {
    this.settle();
    for (let i = 0; i < cycles; i++) this.program.tick();
  }

  /** A small module of its own for each list, so that a row costs no more than its loads and stores. */
  private recorderFor(list: readonly NetProbe[]): RecorderExports {
    const probes = list.length > 0 ? list : this.withoutRows;
    const known = this.recorders.get(probes);
    if (known) return known;
    const graph = new Graph();
    const row = probes.flatMap((probe) => fieldsOf(graph, probe));
    const imports = { design: { memory: this.memory, tick: this.program.tick } };
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(recorderModule(graph, row)), imports);
    this.recorders.set(probes, exports as unknown as RecorderExports);
    return exports as unknown as RecorderExports;
  }

  private copyRows(words: number, rows: Uint32Array, at: number): void {
    const start = this.design.memoryBytes / 4;
    rows.set(this.words.subarray(start, start + words), at);
  }

  sample(probes: readonly NetProbe[], row: Uint32Array): void {
    this.settle();
    this.recorderFor(probes).sample(this.design.memoryBytes);
    this.copyRows(strideOf(probes), row, 0);
  }

  record(cycles: number, stop: NetProbe, probes: readonly NetProbe[], rows: Uint32Array): number {
    this.settle();
    const from = stop.segments[0]?.from;
    const [byte, mask] = typeof from === "number" ? [from >> 3, 1 << (from & 7)] : [0, 0];
    const stride = strideOf(probes);
    const capacity = Math.floor(ROW_BYTES / 4 / stride);
    let done = 0;
    while (done < cycles) {
      const wanted = Math.min(capacity, cycles - done);
      const ran = this.recorderFor(probes).record(wanted, byte, mask, this.design.memoryBytes);
      this.copyRows(ran * stride, rows, done * stride);
      done += ran;
      if (ran < wanted) break;
    }
    return done;
  }

  snapshot(): Uint8Array {
    this.settle();
    return this.bytes.slice(0, this.design.initial.length);
  }

  restore(snapshot: Uint8Array): void {
    this.bytes.set(snapshot);
    this.isStale = true;
  }
}

const strideOf = (probes: readonly Probe[]): number => probes.reduce((sum, { bits }) => sum + Math.ceil(bits / 32), 0);
