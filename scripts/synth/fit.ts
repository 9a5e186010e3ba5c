import { inverse, Matrix } from "ml-matrix";
import { build, countsOf } from "../../web/src/circuit/circuit.ts";
import {
  estimate,
  type Model,
  type Profile,
  profileOf,
  similarity,
  standardised,
} from "../../web/src/circuit/estimator.ts";
import { designOf, type Measured } from "./measure.ts";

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

const round = (value: number, digits = 4): number => Number(value.toFixed(digits));
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;

function described(row: Measured): Row {
  const circuit = build(designOf(row));
  return { ...row, cover: profileOf(circuit, countsOf(circuit)) };
}

function fitModel(rows: readonly Row[]): Omit<Estimator, "heldOut" | "logicNsPerLevel"> {
  const columns = new Matrix(rows.map(({ cover }) => [...cover.shape])).transpose().to2DArray();
  const perColumn = (figure: (column: number[]) => number): number[] => columns.map((column) => round(figure(column)));
  const scaling = {
    mean: perColumn(mean),
    spread: perColumn((column) => Math.sqrt(mean(column.map((value) => (value - mean(column)) ** 2)))),
    least: perColumn((column) => Math.min(...column)),
    most: perColumn((column) => Math.max(...column)),
  };
  const shapes = rows.map(({ cover }) => standardised(cover.shape, scaling).map((value) => round(value, 2)));
  const kernel = new Matrix(shapes.map((a) => shapes.map((b) => similarity(a, b))));
  const solver = (ridge: number): Matrix => inverse(Matrix.eye(rows.length, rows.length, ridge).add(kernel));
  const weights = (solve: Matrix, ratio: (row: Row) => number): number[] =>
    solve.mmul(Matrix.columnVector(rows.map((row) => Math.log(ratio(row))))).to1DArray();
  const lutSolver = solver(RIDGE.luts);
  const luts = weights(lutSolver, (row) => row.luts / row.cover.luts);
  const levels = weights(solver(RIDGE.levels), (row) => row.lutLevels / row.cover.levels);
  // In ridge regression, the residual with one row left out has a closed form.
  const errors = luts.map((weight, i) => Math.abs(Math.exp(-weight / lutSolver.get(i, i)) - 1));
  return {
    leftOut: {
      designs: rows.length,
      over15Percent: errors.filter((error) => error > 0.15).length,
      worst: round(Math.max(...errors)),
    },
    ...scaling,
    designs: shapes.map((shape, i) => ({
      shape,
      luts: round(luts[i] as number, 5),
      levels: round(levels[i] as number, 5),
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
      luts: { median: round(median(lutErrors)), worst: round(Math.max(...lutErrors)) },
      levels: { mean: round(mean(levelErrors), 2), worst: Math.max(...levelErrors) },
    },
    logicNsPerLevel: round(
      median(fitted.filter((row) => row.flipFlops === 0).map((row) => row.logicNs / row.lutLevels)),
      2,
    ),
    ...model,
  };
}
