import type { Frame } from "../../cores/core.ts";
import { STRETCH } from "../../sim/lockstep.ts";
import { type Layouts, TraceWindow, type WindowData } from "../../sim/trace.ts";

const PAGE = STRETCH / 4;
/** A frame comes with this many before it, for views that show how a value was built up. */
const HISTORY = 32;
/** Room for the widest waveform, and for the frame that is shown. */
const PAGES_KEPT = 38;

interface Page {
  readonly promise: Promise<TraceWindow>;
  window?: TraceWindow;
}

export const pageOf = (cycle: number): number => Math.floor(Math.max(cycle - 1, 0) / PAGE);

/** The few windows of a run that were used last. A step inside one needs no word with the worker. */
export class TracePages {
  private readonly pages = new Map<number, Page>();
  private cycles = 0;

  constructor(
    private readonly layouts: Layouts,
    private readonly fetch: (from: number, to: number) => Promise<WindowData>,
  ) {}

  private page(index: number): Promise<TraceWindow> {
    const entry: Page = this.pages.get(index) ?? {
      promise: this.fetch(index * PAGE, Math.min((index + 1) * PAGE, this.cycles)).then(
        (data) => {
          entry.window = new TraceWindow(this.layouts, data);
          return entry.window;
        },
        (error) => {
          this.pages.delete(index);
          throw error;
        },
      ),
    };
    // A Map keeps the order of insertion, so its first key is the least recently used.
    this.pages.delete(index);
    this.pages.set(index, entry);
    for (const stale of [...this.pages.keys()].slice(0, -PAGES_KEPT)) this.pages.delete(stale);
    return entry.promise;
  }

  /** A run grows by whole pages, so those that were fetched stay right. */
  growTo(cycles: number): void {
    this.cycles = Math.max(this.cycles, cycles);
  }

  private atHand(cycle: number): Frame | undefined {
    return this.pages.get(pageOf(cycle))?.window?.frame(cycle);
  }

  /** The frame, if it is at hand. */
  peek(cycle: number): Frame | undefined {
    return this.atHand(Math.max(cycle - HISTORY, 0)) && this.atHand(cycle);
  }

  async frame(cycle: number): Promise<Frame> {
    return ((await this.windows(cycle - HISTORY, cycle)).at(-1) as TraceWindow).frame(cycle);
  }

  /** Looks back from a frame that is shown. */
  before({ cycle }: Frame): (cycles: number) => Frame | null {
    return (cycles) => (cycles < cycle && this.atHand(cycle - cycles)) || null;
  }

  /** Windows that together hold the edges `from` to `to`. */
  windows(from: number, to: number): Promise<TraceWindow[]> {
    const [first, last] = [pageOf(from), pageOf(Math.min(to, this.cycles))];
    return Promise.all(Array.from({ length: last - first + 1 }, (_, i) => this.page(first + i)));
  }

  /** Fetches ahead of the user. A failure will be met again if the cycle is really wanted. */
  prefetchAround(cycle: number): void {
    this.windows(cycle - PAGE / 4, cycle + PAGE / 2).catch(() => {});
  }
}
