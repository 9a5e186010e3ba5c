// The papers' figures, and our own Yosys runs to set beside them.
import papers from "../../../../content/papers/multipliers.json" with { type: "json" };
import synthesis from "../../../../content/synthesis/multipliers.json" with { type: "json" };

export interface PublishedSeries {
  readonly title: string;
  readonly source: string;
  readonly points: readonly {
    readonly bits: number;
    readonly luts?: number;
    readonly latency?: number;
    readonly gates?: number;
    readonly depth?: number;
  }[];
}

export const published: readonly PublishedSeries[] = papers;
export const { tool: synthesisTool, command: synthesisCommand } = synthesis;

/** Of the unreduced multiplier, if the sweep has it. */
export const synthesised = (bits: number, plan: string): { luts: number; lutLevels: number } | undefined =>
  synthesis.rows.find((row) => row.bits === bits && row.plan === plan && row.poly === null);

const kumari = (title: string, bits: number): number | undefined =>
  published.find((series) => series.title === title)?.points.find((point) => point.bits === bits)?.luts;

/** Kumari's Tables 2 and 3. The paper does not give the leaves of its Karatsuba; ours have 3 bits. */
export const vendorRows = (published[0]?.points ?? []).map(({ bits }) => ({
  bits,
  schoolbook: { ours: synthesised(bits, "schoolbook")?.luts, theirs: kumari("Kumari, schoolbook", bits) },
  karatsuba: { ours: synthesised(bits, "karatsuba/3")?.luts, theirs: kumari("Kumari, Karatsuba", bits) },
}));

const gaps = vendorRows
  .flatMap(({ schoolbook, karatsuba }) => [schoolbook, karatsuba])
  .flatMap(({ ours, theirs }) => (ours && theirs ? ours / theirs : []));

export const vendorGapText = `Yosys needs ${Math.min(...gaps).toFixed(1)} to ${Math.max(...gaps).toFixed(1)} times the vendor-tool LUTs that Kumari et al. published.`;
