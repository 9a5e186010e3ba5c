import { build } from "../circuit/circuit.ts";
import { type Cost, defaultAssumptions, gatesOf } from "../circuit/cost.ts";
import { ECP5, lutName } from "../circuit/device.ts";
import { costOn } from "../circuit/device-cost.ts";
import { isFinished, type Limits, searchFit } from "../circuit/search-fit.ts";
import { searchFront } from "../circuit/search-front.ts";
import { lutErrorText, rounded } from "../formats/cost-text.ts";
import { routedErrorText } from "../formats/device-text.ts";
import { designOf, parseLimit } from "../formats/multiplier-spec.ts";
import { count } from "../formats/notation.ts";
import { fitScopeText, fitText, frontScopeText, missText, progressText } from "../formats/search-text.ts";
import { basisOf, costJson, type FieldOptions, fieldOf } from "./cost.ts";
import { withProgress } from "./progress.ts";

export interface SearchOptions extends FieldOptions {
  readonly maxLuts?: string;
  readonly mhz?: string;
}

/** Figures to the right, and then the plan, which may be long. */
function print<Row extends Cost>(
  rows: readonly Row[],
  { json, device }: FieldOptions,
  figures: Record<string, (row: Row) => string>,
): void {
  const columns = device === ECP5 ? { ...figures, basis: basisOf } : figures;
  const cells = [
    [...Object.keys(columns), "plan"],
    ...rows.map((row) => [...Object.values(columns).map((cell) => cell(row)), row.plan]),
  ];
  const lines = cells.map((line) =>
    line.map((cell, i) => (i === line.length - 1 ? ` ${cell}` : cell.padStart(11))).join(" "),
  );
  console.log(json ? JSON.stringify(rows.map((row) => costJson(row, device))) : lines.join("\n"));
}

const CUT_SHORT = "The search was cut short, so better designs may be missing.";

async function printFront(bits: number, modulus: bigint | null, options: FieldOptions): Promise<void> {
  const { json, device } = options;
  const points = searchFront(bits, modulus);
  const costs: Cost[] = [];
  await withProgress(async ({ report }) => {
    // Smallest first, since those are quickest to cost.
    for (const { plan } of points.toReversed()) {
      costs.unshift(costOn(device, build(designOf({ bits, plan, padded: false, modulus }))));
      if (!(await report(`${costs.length} of ${points.length} plans costed`))) break;
    }
  });
  print(costs, options, {
    "XOR depth": (row) => `${row.xorDepth}`,
    gates: (row) => count(gatesOf(row)),
    [`${lutName(device)}s`]: (row) => count(row.luts),
  });
  if (json) return;
  if (costs.length < points.length) console.log(CUT_SHORT);
  console.log(frontScopeText);
  console.log(
    `Depth and gates are counted. ${device === ECP5 ? routedErrorText : `LUTs are estimates of Yosys (${lutErrorText}).`}`,
  );
}

async function printRanking(
  bits: number,
  modulus: bigint | null,
  limits: Limits,
  options: FieldOptions,
): Promise<void> {
  const { json, device } = options;
  const question = { ...limits, device };
  const ranking = await withProgress(async ({ report }) => {
    const next = searchFit(bits, modulus, question, defaultAssumptions);
    let soFar = next();
    while ((await report(progressText(soFar))) && !isFinished(soFar)) soFar = next();
    return soFar;
  });
  if (ranking.nearestMiss) console.error(missText(ranking, question));
  if (modulus === null) console.error("Notice: the products are not reduced. Give --poly to include the reduction.");
  print(ranking.fits, options, {
    "ns/product": (row) => rounded(row.timeNs),
    "products/µs": (row) => rounded(row.productsPerMicrosecond),
    cycles: (row) => count(row.cycles),
    [`${lutName(device)}s`]: (row) => count(row.luts),
    "flip-flops": (row) => count(row.flipFlops),
  });
  if (json) return;
  if (!isFinished(ranking)) console.log(CUT_SHORT);
  console.log(fitScopeText);
  console.log(fitText(defaultAssumptions, device));
}

export function search(options: SearchOptions): Promise<void> {
  const { bits, modulus } = fieldOf(options);
  if (options.maxLuts === undefined && options.mhz === undefined) return printFront(bits, modulus, options);
  const limits = {
    maxLuts: options.maxLuts === undefined ? null : parseLimit(options.maxLuts, "--max-luts"),
    mhz: options.mhz === undefined ? null : parseLimit(options.mhz, "--mhz"),
  };
  return printRanking(bits, modulus, limits, options);
}
