import type { Unit } from "../cores/core.ts";
import { cyclesAfter, type Run } from "./run.ts";
import type { TraceWindow } from "./trace.ts";

export type Breakpoint =
  /** On the first cycle of a span: a given one, or any at this level. */
  | { readonly kind: "span"; readonly level: number; readonly id: string | null }
  | { readonly kind: "write"; readonly register: string }
  | { readonly kind: "busy"; readonly unit: Unit }
  /** Where the RTL and the model stop agreeing. */
  | { readonly kind: "mismatch" };

function matcher({ core, summary }: Run, breakpoint: Breakpoint): (cycle: number, window: TraceWindow) => boolean {
  switch (breakpoint.kind) {
    case "span": {
      const spans = (summary.spans[breakpoint.level] ?? []).filter(({ id }) => id === (breakpoint.id ?? id));
      const starts = new Set(spans.map((span) => span.first));
      return (cycle) => starts.has(cycle);
    }
    case "write": {
      const register = core.registers.find(({ name }) => name === breakpoint.register);
      return (cycle, window) => Boolean(register?.writer?.(window.rtl(cycle - 1)));
    }
    case "busy":
      return (cycle, window) => core.operation(breakpoint.unit, window.frame(cycle)) !== null;
    case "mismatch":
      return (cycle, window) => !window.agrees(cycle) && window.agrees(cycle - 1);
  }
}

export interface Hit {
  readonly cycle: number;
  readonly breakpoint: Breakpoint;
}

/** The first cycle after `start` that meets a breakpoint. */
export function nextBreak(run: Run, start: number, breakpoints: readonly Breakpoint[]): Hit | null {
  if (breakpoints.length === 0) return null;
  const matchers = breakpoints.map((breakpoint) => matcher(run, breakpoint));
  for (const [cycle, window] of cyclesAfter(run, start)) {
    const breakpoint = breakpoints.find((_, i) => matchers[i]?.(cycle, window));
    if (breakpoint) return { cycle, breakpoint };
  }
  return null;
}
