// What a run's units did, and how many bits changed: all of it read from the RTL's trace.
import type { Clocked, Tally, Unit } from "../cores/core.ts";
import { type Run, windowsAfter } from "./run.ts";

/** The signals whose toggles stand in for power. */
export const poweredSignals = ({ registers, wires }: Clocked): Record<"registers" | "outputs", string[]> => ({
  registers: registers.map(({ name }) => name),
  outputs: wires.filter(({ isOutput }) => isOutput).map(({ name }) => name),
});

/** For each group of signals, its toggles in each cycle after `from`, up to `to`. */
export function togglesByCycle(
  run: Run,
  from: number,
  to: number,
  groups: readonly (readonly string[])[],
): Uint32Array[] {
  const wires = new Set(run.core.wires.map(({ name }) => name));
  const totals = groups.map(() => new Uint32Array(to - from));
  for (const window of windowsAfter(run, Math.max(from - 1, 0), to)) {
    for (const [group, total] of totals.entries()) {
      // A register changes at the edge that ends its cycle, and a wire just after the edge that begins it.
      for (const lag of [0, 1]) {
        const names = groups[group]?.filter((name) => Number(wires.has(name)) === lag) ?? [];
        for (const [i, toggles] of window.toggles(names).entries()) {
          const at = window.data.from + i + lag - from;
          if (at >= 0 && at < total.length) total[at] = (total[at] as number) + toggles;
        }
      }
    }
  }
  return totals;
}

export interface Activity {
  /** Unit-cycles of work. Divide by the cycles, and by the core's `units`, for the share of time. */
  readonly busy: Tally;
  /** Field operations. */
  readonly completed: Tally;
  readonly toggles: { readonly registers: number; readonly outputs: number };
}

/** Replays the whole run, and pauses after each stretch so that the caller can do other things. */
export function* measureActivity(run: Run): Generator<void, Activity> {
  type Counts = Partial<Record<Unit, number>>;
  const busy: Counts = {};
  const completed: Counts = {};
  const addTo = (total: Counts, more: Tally): void => {
    for (const unit in more) total[unit as Unit] = (total[unit as Unit] ?? 0) + (more[unit as Unit] ?? 0);
  };
  const signals = poweredSignals(run.core);
  const toggles = { registers: 0, outputs: 0 };
  for (const window of windowsAfter(run, 0)) {
    for (let edge = window.data.from; edge < window.data.to; edge++) {
      const work = run.core.work(window.rtl(edge));
      addTo(busy, work.busy);
      addTo(completed, work.completed);
    }
    for (const kind of ["registers", "outputs"] as const)
      toggles[kind] += window.toggles(signals[kind]).reduce((sum, count) => sum + count, 0);
    yield;
  }
  return { busy, completed, toggles };
}

export function activityOf(run: Run): Activity {
  for (const steps = measureActivity(run); ; ) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
