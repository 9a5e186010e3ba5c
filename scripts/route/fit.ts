import { build, countsOf } from "../../web/src/circuit/circuit.ts";
import { ECP5, lutInputs } from "../../web/src/circuit/device.ts";
import { estimateRouted, guessedPeriodNs, profileOf, type RoutedModel } from "../../web/src/circuit/estimator.ts";
import type { Routing } from "../../web/src/circuit/routed.ts";
import { designOf } from "../synth/measure.ts";
import { medianAndWorst, regressionOn } from "../synth/regression.ts";
import type { SweepEntry } from "../synth/sweep.ts";

export type RoutedEntry = SweepEntry & Routing;

type Errors = Readonly<Record<"luts" | "periodNs", { readonly median: number; readonly worst: number }>>;

export interface RoutedEstimator extends RoutedModel {
  /** The fitted designs, each predicted from the others. */
  readonly leftOut: Errors & { readonly designs: number };
  readonly heldOut: Errors & {
    readonly designs: number;
    readonly bits: { readonly least: number; readonly most: number };
  };
}

const REACH = 12.5;
const RIDGE = { luts: 0.3, levels: 0.5, period: 1 };

export function fitRouted(entries: readonly RoutedEntry[]): RoutedEstimator {
  const rows = entries.flatMap((row) => {
    if (row.outcome !== "routed") return [];
    const circuit = build(designOf(row));
    return { ...row, cover: profileOf(circuit, countsOf(circuit), lutInputs[ECP5]) };
  });
  const fitted = rows.filter((row) => !row.heldOut);
  const heldOut = rows.filter((row) => row.heldOut);
  const { scaling, shapes, solve } = regressionOn(
    fitted.map(({ cover }) => cover.shape),
    REACH,
  );
  const luts = solve(
    fitted.map((row) => row.luts / row.cover.luts),
    RIDGE.luts,
  );
  const levels = solve(
    fitted.map((row) => row.lutLevels / row.cover.levels),
    RIDGE.levels,
  );
  const period = solve(
    fitted.map((row) => row.periodNs / guessedPeriodNs(row.cover)),
    RIDGE.period,
  );
  const designs = shapes.map((shape, i) => ({
    shape,
    luts: luts.weights[i] as number,
    levels: levels.weights[i] as number,
    period: period.weights[i] as number,
  }));
  const model = { ...scaling, reach: REACH, designs };
  const errorIn = (figure: keyof Errors): Errors[keyof Errors] =>
    medianAndWorst(heldOut.map((row) => Math.abs(estimateRouted(row.cover, model)[figure] / row[figure] - 1)));
  const widths = heldOut.map(({ bits }) => bits);
  return {
    heldOut: {
      designs: heldOut.length,
      bits: { least: Math.min(...widths), most: Math.max(...widths) },
      luts: errorIn("luts"),
      periodNs: errorIn("periodNs"),
    },
    leftOut: { designs: fitted.length, luts: medianAndWorst(luts.leftOut), periodNs: medianAndWorst(period.leftOut) },
    ...model,
  };
}
