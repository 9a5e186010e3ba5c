// One instance of a Verilated core: the JavaScript side of wasm/harness.cpp.
import type { Probe, Simulator } from "./simulator.ts";

interface Harness {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  create(): number;
  state_address(): number;
  state_bytes(): number;
  scratch_address(): number;
  scratch_bytes(): number;
  evaluate(): void;
  settle(): void;
  sample(watches: number, count: number, row: number): number;
  run(cycles: number, stop: number, watches: number, count: number, rows: number): number;
}

export interface MemoryProbe extends Probe {
  readonly address: number;
  readonly bytes: number;
}

/** The size of `Signal` in wasm/runtime.h. */
const SIGNAL_WORDS = 6;

export class VerilatedSimulator implements Simulator<MemoryProbe, Uint8Array> {
  private readonly bytes: Uint8Array;
  private readonly words: Uint32Array;
  private readonly probes = new Map<string, MemoryProbe>();
  readonly scratch: { readonly start: number; readonly end: number };
  private readonly state: Uint8Array;

  static async create(module: WebAssembly.Module): Promise<VerilatedSimulator> {
    const instance = await WebAssembly.instantiate(module);
    return new VerilatedSimulator(instance.exports as unknown as Harness);
  }

  private constructor(private readonly harness: Harness) {
    // The memory is of fixed size, so these views stay valid.
    this.bytes = new Uint8Array(harness.memory.buffer);
    this.words = new Uint32Array(harness.memory.buffer);
    harness._initialize();
    const start = harness.scratch_address();
    this.scratch = { start, end: start + harness.scratch_bytes() };
    this.state = new Uint8Array(harness.memory.buffer, harness.state_address(), harness.state_bytes());
    const count = harness.create();
    for (let i = 0; i < count; i++) this.addSignal(this.words.subarray(start / 4 + i * SIGNAL_WORDS));
  }

  private textAt(address: number): string {
    return String.fromCharCode(...this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  private addSignal([scopeAt = 0, nameAt = 0, address = 0, bits = 0, bytes = 0, elements = 0]: Uint32Array): void {
    const [top, ...scopes] = this.textAt(scopeAt).split(".");
    const path = [...scopes, this.textAt(nameAt)].join(".");
    // A port is listed twice, and only the copy under TOP can be driven.
    if (top !== "TOP" && this.probes.has(path)) return;
    if (elements === 0) this.probes.set(path, { bits, address, bytes });
    for (let i = 0; i < elements; i++) this.probes.set(`${path}[${i}]`, { bits, address: address + i * bytes, bytes });
  }

  get memory(): WebAssembly.Memory {
    return this.harness.memory;
  }

  get paths(): string[] {
    return [...this.probes.keys()];
  }

  probe(path: string): MemoryProbe {
    const probe = this.probes.get(path);
    if (!probe) throw new Error(`The module has no signal ${path}.`);
    return probe;
  }

  get(path: string): bigint {
    const { address, bytes } = this.probe(path);
    return this.bytes.subarray(address, address + bytes).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
  }

  set(port: string, value: bigint): void {
    const { bits, address, bytes } = this.probe(port);
    if (BigInt.asUintN(bits, value) !== value) throw new RangeError(`${port} has only ${bits} bits.`);
    for (let i = 0; i < bytes; i++) this.bytes[address + i] = Number((value >> BigInt(8 * i)) & 0xffn);
    this.harness.evaluate();
  }

  flip({ bits, address }: MemoryProbe, bit: number): void {
    if (!(bit >= 0 && bit < bits)) throw new RangeError(`A register of ${bits} bits has no bit ${bit}.`);
    const byte = address + (bit >> 3);
    this.bytes[byte] = (this.bytes[byte] as number) ^ (1 << (bit & 7));
    this.harness.settle();
  }

  /** Returns how many cycles ran before `stop` was high. */
  tick(cycles = 1, stop?: MemoryProbe): number {
    return this.harness.run(cycles, stop?.address ?? 0, 0, 0, 0);
  }

  /** Writes the watch list into scratch memory, and returns where rows may start. */
  private watch(probes: readonly MemoryProbe[]): number {
    let at = this.scratch.start / 4;
    for (const { address, bytes } of probes) {
      this.words[at++] = address;
      this.words[at++] = bytes;
    }
    return this.scratch.start + 8 * probes.length;
  }

  sample(probes: readonly MemoryProbe[], row: Uint32Array): void {
    const start = this.watch(probes);
    const end = this.harness.sample(this.scratch.start, probes.length, start);
    row.set(this.words.subarray(start / 4, end / 4));
  }

  record(cycles: number, stop: MemoryProbe, probes: readonly MemoryProbe[], rows: Uint32Array): number {
    const start = this.watch(probes);
    const stride = probes.reduce((words, probe) => words + Math.ceil(probe.bytes / 4), 0);
    const capacity = Math.floor((this.scratch.end - start) / 4 / stride);
    let done = 0;
    while (done < cycles) {
      const wanted = Math.min(capacity, cycles - done);
      const ran = this.harness.run(wanted, stop.address, this.scratch.start, probes.length, start);
      rows.set(this.words.subarray(start / 4, start / 4 + ran * stride), done * stride);
      done += ran;
      if (ran < wanted) break;
    }
    return done;
  }

  snapshot(): Uint8Array {
    return this.state.slice();
  }

  restore(snapshot: Uint8Array): void {
    this.state.set(snapshot);
  }
}
