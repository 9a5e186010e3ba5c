// Time is in cycles: cycle c runs from c − 1 to its edge at c, and the row of edge s lasts from s to s + 1.
import type { TraceWindow } from "../../../sim/trace.ts";

export interface TimeRange {
  readonly start: number;
  readonly span: number;
}

const MIN_SPAN = 4;
/** Bounds the memory that one picture needs. */
export const MAX_SPAN = 8192;

export function clampRange({ start, span }: TimeRange, cycles: number): TimeRange {
  const fitted = Math.min(Math.max(span, MIN_SPAN), MAX_SPAN, cycles + 1);
  return { start: Math.max(0, Math.min(start, cycles + 1 - fitted)), span: fitted };
}

/** Keeps the time `about` where it is on the screen. */
export function zoomed(range: TimeRange, factor: number, about: number, cycles: number): TimeRange {
  const { span } = clampRange({ start: 0, span: range.span * factor }, cycles);
  return clampRange({ start: about - ((about - range.start) * span) / range.span, span }, cycles);
}

/** Turns the page only when the cycle, or the values after its edge, would be out of sight. */
export function revealing(range: TimeRange, cycle: number, cycles: number): TimeRange {
  const visible = Math.max(cycle - 1, 0) >= range.start && cycle + 1 <= range.start + range.span;
  // After a step off the end, most of the new page lies ahead, so that it turns less often.
  const behind = cycle === Math.floor(range.start + range.span) ? Math.max(2, range.span / 8) : range.span / 2;
  return visible ? range : clampRange({ start: Math.floor(cycle - behind), span: range.span }, cycles);
}

export interface Segment {
  readonly from: number;
  readonly to: number;
  /** Null where the signal changes too often to draw. */
  readonly value: bigint | null;
}

/** The stretches in which a signal keeps its value. Those shorter than `resolution` merge. */
export function segmentsOf(
  windows: readonly TraceWindow[],
  name: string,
  range: TimeRange,
  resolution: number,
): Segment[] {
  const first = Math.max(Math.floor(range.start), windows[0]?.data.from ?? 0);
  const last = Math.min(Math.floor(range.start + range.span), windows.at(-1)?.data.to ?? -1);
  const segments: Segment[] = [];
  let from = first;
  const close = (to: number, window: TraceWindow): void => {
    const previous = segments.at(-1);
    if (to - from >= resolution) segments.push({ from, to, value: window.rtl(to - 1)(name) });
    else if (previous?.value === null) segments[segments.length - 1] = { ...previous, to };
    else segments.push({ from, to, value: null });
    from = to;
  };
  for (const window of windows) {
    const end = Math.min(window.data.to, last);
    for (let edge = Math.max(window.data.from, first) + 1; edge <= end; edge++)
      if (window.changes(name, edge)) close(edge, window);
    if (end === last && last >= first) {
      close(last + 1, window);
      break;
    }
  }
  return segments;
}
