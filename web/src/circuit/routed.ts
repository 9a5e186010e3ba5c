// What npm run route records of a design.

/** The LFE5U-85F has as many flip-flops. */
export const ECP5_LUTS = 83_640;

/** From Yosys, without the registers that are put on the ports for timing. */
export interface Mapped {
  /** LUT4s, with those that serve a carry chain or as memory. */
  readonly luts: number;
  readonly flipFlops: number;
  /** Of 18 kilobits. */
  readonly blockRams: number;
  /** Multipliers of 18 by 18 bits. Absent if there are none. */
  readonly dsps?: number;
  readonly lutLevels: number;
}

/** What it takes to get a large design through congestion. Both give longer wires, and so a slower clock. */
export interface Relief {
  /** Absent for the default one. */
  readonly router?: "router2";
  /** How many of every five rows of logic were kept empty, for their wires alone. */
  readonly emptyRows?: number;
}

export interface Timed extends Relief {
  readonly outcome: "routed";
  readonly seed: number;
  readonly periodNs: number;
  /** The part of the period that is spent on wires. */
  readonly routingNs: number;
  /** With the seeds that follow. */
  readonly otherPeriodsNs?: readonly number[];
}

export type Untimed =
  | { readonly outcome: "too large" }
  | { readonly outcome: "out of time"; readonly seed: number; readonly limitSeconds: number }
  | { readonly outcome: "failed"; readonly seed: number; readonly message: string };

export type Routing = Mapped &
  (Timed | Untimed) & {
    /** Also names its file of `Die`. */
    readonly name: string;
    readonly hash: string;
  };
