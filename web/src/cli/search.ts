import { build } from "../circuit/circuit.ts";
import { costOf, defaultAssumptions, estimateError, gatesOf } from "../circuit/cost.ts";
import { searchFit } from "../circuit/search-fit.ts";
import { searchFront } from "../circuit/search-front.ts";
import { fitText, lutErrorText, missText, rounded } from "../formats/cost-text.ts";
import { designOf, parseLimit } from "../formats/multiplier-spec.ts";
import { count } from "../formats/notation.ts";
import { type FieldOptions, fieldOf } from "./cost.ts";

export interface SearchOptions extends FieldOptions {
  readonly maxLuts?: string;
  readonly mhz?: string;
}

/** Figures to the right, and then the plan, which may be long. */
function print<Row extends { plan: string }>(
  rows: readonly Row[],
  json: boolean | undefined,
  columns: Record<string, (row: Row) => string>,
): void {
  const cells = [
    [...Object.keys(columns), "plan"],
    ...rows.map((row) => [...Object.values(columns).map((cell) => cell(row)), row.plan]),
  ];
  const lines = cells.map((line) =>
    line.map((cell, i) => (i === line.length - 1 ? ` ${cell}` : cell.padStart(11))).join(" "),
  );
  console.log(json ? JSON.stringify(rows.map((row) => ({ ...row, estimateError }))) : lines.join("\n"));
}

export function search(options: SearchOptions): void {
  const { bits, modulus } = fieldOf(options);
  if (options.maxLuts === undefined && options.mhz === undefined) {
    const costs = searchFront(bits, modulus).map(({ plan }) =>
      costOf(build(designOf({ bits, plan, padded: false, modulus }))),
    );
    print(costs, options.json, {
      "XOR depth": (row) => `${row.xorDepth}`,
      gates: (row) => count(gatesOf(row)),
      LUTs: (row) => count(row.luts),
    });
    if (!options.json) console.log(`Depth and gates are counted. LUTs are estimates of Yosys (${lutErrorText}).`);
    return;
  }

  const limits = {
    maxLuts: options.maxLuts === undefined ? null : parseLimit(options.maxLuts, "--max-luts"),
    mhz: options.mhz === undefined ? null : parseLimit(options.mhz, "--mhz"),
  };
  const { fits, nearestMiss } = searchFit(bits, modulus, limits, defaultAssumptions);
  if (nearestMiss) console.error(missText(nearestMiss, limits));
  if (modulus === null) console.error("Notice: the products are not reduced. Give --poly to include the reduction.");
  print(fits, options.json, {
    "ns/product": (row) => rounded(row.timeNs),
    "products/µs": (row) => rounded(row.productsPerMicrosecond),
    cycles: (row) => count(row.cycles),
    LUTs: (row) => count(row.luts),
    "flip-flops": (row) => count(row.flipFlops),
  });
  if (!options.json) console.log(fitText(defaultAssumptions));
}
