// The multipliers that go through Yosys.
import { halvings } from "../../web/src/circuit/plan.ts";
import { architectureText, parseArchitecture } from "../../web/src/circuit/plan-text.ts";

export interface SweepEntry {
  readonly bits: number;
  readonly plan: string;
  /** The exponents of the field polynomial, or null for no reduction. */
  readonly poly: readonly number[] | null;
  /** Never shown to the fit, so that its error is a fair test. */
  readonly heldOut: boolean;
}

// biome-ignore format: a table
const polynomials: Record<number, number[]> = {
  16: [16, 5, 3, 1, 0], 19: [19, 5, 2, 1, 0], 23: [23, 5, 0], 28: [28, 3, 0], 32: [32, 7, 3, 2, 0], 37: [37, 6, 4, 1, 0],
  41: [41, 3, 0], 47: [47, 5, 0], 53: [53, 6, 2, 1, 0], 64: [64, 4, 3, 1, 0], 71: [71, 6, 0], 79: [79, 9, 0],
  89: [89, 38, 0], 97: [97, 6, 0], 113: [113, 9, 0], 128: [128, 7, 2, 1, 0], 131: [131, 8, 3, 2, 0],
  163: [163, 7, 6, 3, 0], 193: [193, 15, 0], 233: [233, 74, 0], 283: [283, 12, 7, 5, 0],
};

type Choice = readonly [bits: number, plan: string, reduced: boolean];

// biome-ignore format: a table
const families = [
  "schoolbook", "karatsuba/1", "karatsuba/4", "karatsuba/12", "refined/3", "refined/8", "overlap-free/2", "overlap-free/10",
  "raik/1", "raik/6", "raik-literal/4", "three-way/4", "three-way/11", "karatsuba/11(general)", "general", "peel(refined/6)",
  "karatsuba-serial/6", "pipeline@1(refined/12)", "pipeline@2(karatsuba/8)", "pipeline@3(raik/5)", "pipeline@2(schoolbook)",
  "pipeline@5(overlap-free/6)", "pipeline@8(karatsuba/12)", "iterative@2(karatsuba/8)", "iterative@4(schoolbook)",
  "iterative@8(raik/4)", "bit-serial", "digit-serial@3", "digit-serial@8",
];

/** Every family once, taking the widths in turn, and reducing every other one. */
const round = (widths: readonly number[], parity: number): Choice[] =>
  families.map((plan, i) => [widths[i % widths.length] as number, plan, (i + parity) % 2 === 0]);

/** The leaf widths at 163 bits, and the widths of Kumari's Tables 2 and 3. The page shows these. */
const studies: Choice[] = [
  ...halvings(163).map((leaf): Choice => [163, leaf === 163 ? "schoolbook" : `karatsuba/${leaf}`, false]),
  ...[6, 11, 21, 41, 82].flatMap((bits) => ["schoolbook", "karatsuba/3"].map((plan): Choice => [bits, plan, false])),
];

/** How many entries of the sweep, from the first, are those. */
export const STUDIES = studies.length;

// biome-ignore format: a table
const wide: Choice[] = [
  [113, "karatsuba/8", true], [128, "raik/8", true], [113, "pipeline@2(refined/8)", true], [128, "three-way/13", false], [113, "refined/16", false],
  [163, "refined/6", true], [163, "raik/11", true], [163, "pipeline@3(karatsuba/11)", true], [163, "overlap-free/11", true],
  [163, "iterative@2(raik/6)", true], [163, "iterative@4(raik/4)", true], [163, "iterative@8(schoolbook)", false], [163, "bit-serial", true],
  [163, "digit-serial@2", true], [163, "digit-serial@16", true], [163, "digit-serial@41", true],
  [233, "karatsuba/30", true], [233, "refined/8", true], [233, "iterative@2(karatsuba/15)", false], [233, "iterative@4(raik/4)", true],
  [233, "iterative@8(raik/4)", true], [233, "bit-serial", true], [233, "digit-serial@4", true], [233, "digit-serial@24", true],
  [233, "pipeline@4(refined/15)", true],
  [283, "karatsuba/9", false], [283, "iterative@4(refined/9)", true], [283, "iterative@8(karatsuba/9)", true], [283, "digit-serial@6", true],
  [283, "digit-serial@12", true], [283, "bit-serial", true], [283, "overlap-free/18", true], [283, "iterative@2(refined/9)", false],
];

/** Small clocked designs pack into LUTs in steps, so the fit gets more of them. They are quick to synthesise. */
// biome-ignore format: a table
const small: Choice[] = [
  ...[2, 3, 4, 5, 6, 7, 10].flatMap((digit, i) => [[16, 23][i % 2], [53, 79, 64][i % 3], [128, 113][i % 2]].map((bits) => [bits, `digit-serial@${digit}`])),
  ...["iterative@2(schoolbook)", "iterative@4(refined/4)", "iterative@8(schoolbook)", "pipeline@3(schoolbook)", "pipeline@4(refined/8)", "pipeline@6(karatsuba/5)", "refined/1"]
    .flatMap((plan, i) => [[16, 23][i % 2], [32, 41, 53][i % 3]].map((bits) => [bits, plan])),
].map(([bits, plan], i) => [bits as number, plan as string, i % 4 !== 3]);

const fitted: Choice[] = [
  ...studies,
  ...round([16, 23, 32], 0),
  ...round([32, 41, 53], 1),
  ...round([64, 79, 53, 97], 0),
  ...round([23, 16, 41], 1),
  ...wide,
  ...small,
];

/** Do not tune the estimator on these. If they have been looked at for that, move them up and choose new ones. */
// biome-ignore format: a table
const heldOut: Choice[] = [
  ...round([19, 47, 28, 71, 37, 89, 47], 1),
  [16, "overlap-free/4", true], [131, "refined/9", true], [163, "karatsuba/41", true], [163, "pipeline@2(overlap-free/21)", true],
  [193, "iterative@2(refined/13)", true], [193, "digit-serial@20", false], [233, "overlap-free/15", false], [233, "iterative@4(refined/8)", true],
  [283, "digit-serial@32", true], [283, "iterative@4(overlap-free/18)", true], [283, "refined/9", true],
];

export const keyOf = ({ bits, plan, poly }: SweepEntry): string => `${bits} ${plan} ${poly ?? ""}`.trim();

const entries = [...fitted, ...heldOut].map(
  ([bits, plan, reduced], i): SweepEntry => ({
    bits,
    plan,
    poly: reduced ? (polynomials[bits] ?? null) : null,
    heldOut: i >= fitted.length,
  }),
);
const circuits = entries.map((entry) =>
  keyOf({ ...entry, plan: architectureText(parseArchitecture(entry.plan, entry.bits)) }),
);

/** Two texts may name one circuit. It keeps its first place, so that none is both fitted and held out. */
export const sweep: readonly SweepEntry[] = entries.filter((_, i) => circuits.indexOf(circuits[i] as string) === i);
