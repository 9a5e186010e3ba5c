import { build, countsOf } from "../../web/src/circuit/circuit.ts";
import { estimate, type Model, type Profile, profileOf } from "../../web/src/circuit/estimator.ts";
import { designOf, type Measured } from "./measure.ts";
import { mean, median, medianAndWorst, regressionOn, round } from "./regression.ts";

export interface Estimator extends Model {
  readonly logicNsPerLevel: number;
  /** The fitted designs, each predicted from the others. They include the awkward ones, so this shows the tail. */
  readonly leftOut: { readonly designs: number; readonly over15Percent: number; readonly worst: number };
  readonly heldOut: {
    readonly designs: number;
    readonly bits: { readonly least: number; readonly most: number };
    /** As a share of the LUTs that Yosys used. */
    readonly luts: { readonly median: number; readonly worst: number };
    readonly levels: { readonly mean: number; readonly worst: number };
  };
}

type Row = Measured & { readonly cover: Profile };

/** Levels are small whole numbers, so they are noisier and are smoothed more. */
const RIDGE = { luts: 0.3, levels: 0.5 };

function described(row: Measured): Row {
  const circuit = build(designOf(row));
  return { ...row, cover: profileOf(circuit, countsOf(circuit)) };
}

function fitModel(rows: readonly Row[]): Omit<Estimator, "heldOut" | "logicNsPerLevel"> {
  const { scaling, shapes, solve } = regressionOn(rows.map(({ cover }) => cover.shape));
  const { weights: luts, leftOut: errors } = solve(
    rows.map((row) => row.luts / row.cover.luts),
    RIDGE.luts,
  );
  const { weights: levels } = solve(
    rows.map((row) => row.lutLevels / row.cover.levels),
    RIDGE.levels,
  );
  return {
    leftOut: {
      designs: rows.length,
      over15Percent: errors.filter((error) => error > 0.15).length,
      worst: round(Math.max(...errors)),
    },
    ...scaling,
    designs: shapes.map((shape, i) => ({
      shape,
      luts: luts[i] as number,
      levels: levels[i] as number,
    })),
  };
}

export function fitEstimator(measured: readonly Measured[]): Estimator {
  const rows = measured.map(described);
  const [fitted, heldOut] = [rows.filter((row) => !row.heldOut), rows.filter((row) => row.heldOut)];
  const model = fitModel(fitted);
  const lutErrors = heldOut.map((row) => Math.abs(estimate(row.cover, model).luts / row.luts - 1));
  const levelErrors = heldOut.map((row) => Math.abs(estimate(row.cover, model).lutLevels - row.lutLevels));
  return {
    heldOut: {
      designs: heldOut.length,
      bits: { least: Math.min(...heldOut.map(({ bits }) => bits)), most: Math.max(...heldOut.map(({ bits }) => bits)) },
      luts: medianAndWorst(lutErrors),
      levels: { mean: round(mean(levelErrors), 2), worst: Math.max(...levelErrors) },
    },
    logicNsPerLevel: round(
      median(fitted.filter((row) => row.flipFlops === 0).map((row) => row.logicNs / row.lutLevels)),
      2,
    ),
    ...model,
  };
}
