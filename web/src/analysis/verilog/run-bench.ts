// Runs one bench on a compiled answer. A failure is made as small as it can be, and recorded as a waveform.
import type { Pins, Signal } from "../../cores/core.ts";
import { exponentsOf } from "../../math/bits.ts";
import type { CompiledDesign } from "../../sim/netlist/compilation.ts";
import { NetlistSimulator } from "../../sim/netlist/simulator.ts";
import type { Bench, Exercise, Fault, Values } from "./exercise.ts";
import { exerciseById } from "./exercises.ts";
import type { ExerciseId } from "./titles.ts";

/** So that one enormous answer cannot hold up a class's marking. */
export const BENCH_SECONDS = 60;
const MAX_INNER_SIGNALS = 24;
const MAX_INNER_BITS = 2048;
/** Inputs that pass, shown before the one that fails. */
const NEIGHBOURS = 3;

export interface Reading extends Pick<Signal, "name" | "bits" | "kind"> {
  readonly value: bigint;
}

export interface Counterexample {
  readonly problem?: string;
  readonly inputs: readonly Reading[];
  readonly gave: readonly Reading[];
  readonly wanted: readonly Reading[];
  /** A column is a clock cycle, or for logic with no clock, an input. The fault shows in the last. */
  readonly waveform: {
    readonly isClocked: boolean;
    readonly signals: readonly Signal[];
    readonly columns: readonly (readonly bigint[])[];
    /** The column to look at first. */
    readonly focus: number;
    /** Inner signals that there was no room for. */
    readonly leftOut: number;
  };
}

export interface BenchResult {
  /** How many inputs passed. */
  readonly passed: number;
  readonly counterexample: Counterexample | null;
  readonly isOutOfTime: boolean;
}

type Trial = (input: Values, pins?: Pins) => Fault | null;

/** The input with one operand made smaller, in each of several ways, the boldest first. */
function* smaller(input: Values, operands: readonly string[]): Generator<Values> {
  for (const name of operands) {
    const value = input[name] as bigint;
    const fewerBits = exponentsOf(value).map((bit) => value ^ (1n << BigInt(bit)));
    for (const less of new Set([0n, 1n, value >> 1n, ...fewerBits])) if (less < value) yield { ...input, [name]: less };
  }
}

function shrink(input: Values, { operands }: Bench, trial: Trial, isLate: () => boolean): Values {
  let smallest = input;
  for (let hasShrunk = true; hasShrunk; ) {
    hasShrunk = false;
    for (const candidate of smaller(smallest, operands)) {
      if (isLate()) return smallest;
      if (!trial(candidate)) continue;
      smallest = candidate;
      hasShrunk = true;
      break;
    }
  }
  return smallest;
}

/** A key is an integer, whatever the field. */
const kindOf = (name: string, bits: number, { kind }: Exercise): Signal["kind"] =>
  bits === 1 || name === "k_i" ? "integer" : kind;

function signalsOf(
  exercise: Exercise,
  bench: Bench,
  simulator: NetlistSimulator,
): { signals: Signal[]; leftOut: number } {
  // An answer may have renamed the signals inside its module.
  if (bench.within) {
    const signals = bench.within.signals.flatMap((each) =>
      simulator.find(each.path, each.bits) ? { ...each, bits: simulator.probe(each.path, each.bits).bits } : [],
    );
    return { signals, leftOut: 0 };
  }
  function signal(path: string, group: string, unit?: Signal["unit"]): Signal {
    const { bits } = simulator.probe(path);
    return { name: path, path, bits, kind: kindOf(path, bits, exercise), group, unit };
  }
  const ports = exercise.ports.filter(({ name }) => name !== "clk_i");
  const depth = (path: string): number => path.split(/[.[]/).length;
  const inner = simulator.paths
    .filter((path) => !exercise.ports.some(({ name }) => name === path))
    .sort((a, b) => depth(a) - depth(b));
  const shown = inner.filter((path) => simulator.probe(path).bits <= MAX_INNER_BITS).slice(0, MAX_INNER_SIGNALS);
  const unit = exercise.id === "squarer" ? "squarer" : exercise.id === "modular-adder" ? "adder" : "multiplier";
  return {
    signals: [
      ...ports.map(({ name, direction }) =>
        direction === "input" ? signal(name, "Inputs") : signal(name, "Outputs", unit),
      ),
      ...shown.map((path) => signal(path, "Inside")),
    ],
    leftOut: inner.length - shown.length,
  };
}

function waveformOf(
  exercise: Exercise,
  bench: Bench,
  simulator: NetlistSimulator,
  trial: Trial,
  input: Values,
): Counterexample["waveform"] {
  const { signals, leftOut } = signalsOf(exercise, bench, simulator);
  const sample = (): bigint[] => signals.map(({ path }) => simulator.get(path));
  const { wanted } = bench;
  if (!wanted) {
    const columns: bigint[][] = [];
    trial(input, {
      set: (port, value) => simulator.set(port, value),
      get: (port) => simulator.get(port),
      tick() {
        columns.push(sample());
        simulator.tick();
      },
    });
    // A core's result is wrong at the end, but the cause is more likely among its first key bits.
    const focus = bench.within ? Math.floor(columns.length / 4) : columns.length;
    return { isClocked: true, signals, columns: [...columns, sample()], focus, leftOut };
  }
  // Such an exercise has one output, which is its last port.
  const at = exercise.ports.length;
  const wantedSignal = { ...(signals[at - 1] as Signal), name: "(wanted)", unit: undefined };
  const neighbours = [...smaller(input, bench.operands)].slice(-NEIGHBOURS);
  const columns = [...neighbours, input].map((each) => {
    trial(each);
    return sample().toSpliced(at, 0, ...Object.values(wanted(each)));
  });
  return {
    isClocked: false,
    signals: signals.toSpliced(at, 0, wantedSignal),
    columns,
    focus: neighbours.length,
    leftOut,
  };
}

/** It takes and gives plain data, so that it can run in a worker. */
export async function runBench(id: ExerciseId, index: number, design: CompiledDesign): Promise<BenchResult> {
  const exercise = exerciseById(id);
  const bench = exercise.benches[index] as Bench;
  const simulator = await NetlistSimulator.create(design);
  const fresh = simulator.snapshot();
  const deadline = Date.now() + 1000 * BENCH_SECONDS;
  const isLate = (): boolean => Date.now() > deadline;
  // Each trial starts from the same state, so that a counterexample holds by itself.
  const trial: Trial = (input, pins = simulator) => {
    if (design.clock) simulator.restore(fresh);
    return bench.trial(pins, input);
  };
  const readings = (values: Values): Reading[] =>
    Object.entries(values).map(([name, value]) => {
      const { bits } = simulator.probe(name);
      return { name, value, bits, kind: kindOf(name, bits, exercise) };
    });

  let passed = 0;
  for (const tried of bench.inputs()) {
    if (isLate()) return { passed, counterexample: null, isOutOfTime: true };
    if (trial(tried)) {
      const input = shrink(tried, bench, trial, isLate);
      const { problem, gave, wanted } = trial(input) as Fault;
      const waveform = waveformOf(exercise, bench, simulator, trial, input);
      const counterexample = {
        problem,
        inputs: readings(input),
        gave: readings(gave),
        wanted: readings(wanted),
        waveform,
      };
      return { passed, counterexample, isOutOfTime: false };
    }
    passed++;
  }
  return { passed, counterexample: null, isOutOfTime: false };
}
