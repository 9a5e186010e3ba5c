// Cuts a combinational module into stages of about equal depth, and keeps its hierarchy.
import { type Module, outputOf, type Step, type Term } from "./module.ts";

/** The gate levels of a sum: its tallest column of terms, and their ANDs. */
function levelsOf(terms: readonly Term[], inOrder = false): number {
  const height = Math.max(
    1,
    ...terms.map(({ at }) => terms.filter((term) => term.at <= at && at < term.at + term.length).length),
  );
  return (inOrder ? height - 1 : Math.ceil(Math.log2(height))) + Number(terms.some(({ gate }) => gate));
}

interface Timed {
  readonly module: Module;
  /** Gate levels from the inputs of the whole multiplier. */
  readonly ready: number;
}

/** Whatever is ready later than a boundary reads its inputs from registers placed there. */
function retimer(boundaries: readonly number[]): (module: Module, arrival: number) => Timed {
  const stageOf = (time: number): number => boundaries.filter((boundary) => boundary < time).length;
  const done = new Map<Module, Map<number, Timed>>();

  function retime(module: Module, arrival: number): Timed {
    const steps: Step[] = [];
    const parts: Module[] = [];
    const signals = new Map(["a", "b"].map((name) => [name, { width: module.bits, ready: arrival }]));
    const latest = (names: readonly string[]): number =>
      Math.max(arrival, ...names.map((name) => signals.get(name)?.ready ?? 0));
    const emit = (step: Step, ready: number): void => {
      steps.push(step);
      signals.set(step.name, { width: step.width, ready });
    };

    function inStage(name: string, stage: number): string {
      const signal = signals.get(name);
      if (!signal || stageOf(signal.ready) >= stage) return name;
      const copy = `${name}_s${stage}`;
      if (!signals.has(copy))
        emit({ kind: "register", name: copy, width: signal.width, next: inStage(name, stage - 1) }, 0);
      return copy;
    }

    function emitSum(step: Extract<Step, { kind: "sum" }>, level = 0): void {
      const { terms } = step;
      const start = latest(terms.flatMap(({ source, gate }) => [source, gate?.source ?? source]));
      const ready = start + levelsOf(terms, step.inOrder);
      const room = (boundaries.find((boundary) => boundary > start) ?? ready) - start;
      const size = 2 ** (room - Number(terms.some(({ gate }) => gate)));
      // A tall sum that straddles a boundary is done in groups, with registers between.
      if (start + room < ready && terms.length > 8 && size > 1) {
        const groups = Array.from({ length: Math.ceil(terms.length / size) }, (_, i): Term => {
          const members = terms.slice(i * size, (i + 1) * size);
          const at = Math.min(...members.map((term) => term.at));
          const width = Math.max(...members.map((term) => term.at + term.length)) - at;
          const name = `${step.name}_part${level}_${i}`;
          emitSum({ kind: "sum", name, width, terms: members.map((term) => ({ ...term, at: term.at - at })) });
          return { source: name, from: 0, length: width, at };
        });
        emitSum({ ...step, terms: groups }, level + 1);
        return;
      }
      const stage = stageOf(ready);
      const moved = ({ gate, ...term }: Term): Term => ({
        ...term,
        source: inStage(term.source, stage),
        gate: gate && { ...gate, source: inStage(gate.source, stage) },
      });
      emit({ ...step, terms: terms.map(moved) }, ready);
    }

    for (const step of module.steps) {
      if (step.kind === "sum") emitSum(step);
      else if (step.kind === "product" || step.kind === "and") {
        const start = latest([step.a, step.b]) + (step.kind === "and" ? 1 : 0);
        const [a, b] = [inStage(step.a, stageOf(start)), inStage(step.b, stageOf(start))];
        const part = step.kind === "product" ? cached(module.parts[step.part] as Module, start) : null;
        if (part) parts.push(part.module);
        emit({ ...step, a, b }, part?.ready ?? start);
      } else if ("source" in step) emit(step, latest([step.source]));
      // A constant is the same in every stage, so it is left without a time.
      else steps.push(step);
    }
    return { module: { ...module, steps, parts }, ready: latest([outputOf(module).name]) };
  }

  function cached(module: Module, arrival: number): Timed {
    const byArrival = done.get(module) ?? new Map<number, Timed>();
    const timed = byArrival.get(arrival) ?? retime(module, arrival);
    done.set(module, byArrival.set(arrival, timed));
    return timed;
  }
  return cached;
}

/** Takes a product every cycle, and gives it from an output register `stages` edges later. */
export function pipelined(top: Module, stages: number): Module {
  const depth = retimer([])(top, 0).ready;
  const boundaries = Array.from({ length: stages - 1 }, (_, i) => Math.round(((i + 1) * depth) / stages));
  const { module, ready } = retimer(boundaries)(top, 0);
  const steps = [...module.steps];
  for (let stage = boundaries.filter((boundary) => boundary < ready).length; stage < stages; stage++) {
    const { name, width } = steps.at(-1) as Step;
    steps.push({ kind: "register", name: `result_s${stage + 1}`, width, next: name });
  }
  return { ...module, steps };
}
