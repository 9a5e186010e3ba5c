// Where place and route put a design, and its slowest path. npm run route writes one such file a design.

export type Tile = readonly [x: number, y: number];

/** In tiles, for the LFE5U-85F. A logic tile holds eight LUT4s and eight flip-flops. */
export const DIE = { columns: 127, rows: 96 };

export type Part =
  | "multiplier"
  | "squarer"
  | "adder"
  | "inverter"
  | "doubling"
  | "addition"
  | "operands"
  | "products"
  | "combining"
  | "reduction"
  | "control"
  | "storage";

export interface PathStep {
  readonly kind: "register" | "ram" | "lut" | "carry" | "dsp";
  readonly part: Part;
  readonly tile: Tile;
  /** On the wire that leads to it. */
  readonly routingNs: number;
  /** For a register or a RAM: from the clock to its output where the path starts, and its set-up time where it ends. */
  readonly logicNs: number;
  /** The RTL signal that it gives, if it gives one. A leading ~ marks the inverse. */
  readonly signal?: string;
}

export interface Die {
  readonly version: 1;
  readonly parts: readonly { readonly part: Part; readonly luts: number }[];
  /** The tile of the first character. */
  readonly corner: Tile;
  /** A character a tile: the place in `parts` of the part with most cells there, or a space. */
  readonly rows: readonly string[];
  readonly path: readonly PathStep[];
}
