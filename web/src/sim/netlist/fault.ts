/** What is wrong with a design that Yosys accepted. */
export class Fault extends Error {
  constructor(
    message: string,
    /** A cell's place as Yosys gives it, and failing that a wire's path, to look for in the text. */
    readonly near: { readonly source?: string; readonly wire?: string } = {},
  ) {
    super(message);
  }
}

export class TooLarge extends Fault {}

const limits = { cells: 250_000, bits: 20_000_000, width: 65_536, operations: 2_000_000 } as const;

const subjects = {
  cells: "operators",
  bits: "bits of wire",
  width: "bits in one signal",
  operations: "machine operations in a cycle",
};

export function checkSize(what: keyof typeof limits, size: number, near?: Fault["near"]): void {
  if (size <= limits[what]) return;
  const limit = `${limits[what].toLocaleString("en")} ${subjects[what]}`;
  throw new TooLarge(
    `The design is too large: the limit is ${limit}. Work on whole vectors, not on single bits, or choose a smaller field.`,
    near,
  );
}
