// Kernel ridge regression over the shapes of designs, for either device's estimator.
import { inverse, Matrix } from "ml-matrix";
import { type Scaling, similarity, standardised } from "../../web/src/circuit/estimator.ts";

export const round = (value: number, digits = 4): number => Number(value.toFixed(digits));
export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;

/** Of errors, each as a share of the true figure. */
export const medianAndWorst = (errors: readonly number[]): { median: number; worst: number } => ({
  median: round(median(errors)),
  worst: round(Math.max(...errors)),
});

export interface Regression {
  readonly scaling: Scaling;
  /** Standardised. */
  readonly shapes: readonly (readonly number[])[];
  /** Fits a ratio for each design. `leftOut` is each design's error when it is predicted from the others. */
  solve(ratios: readonly number[], ridge: number): { weights: number[]; leftOut: number[] };
}

export function regressionOn(rawShapes: readonly (readonly number[])[], reach?: number): Regression {
  const columns = new Matrix(rawShapes.map((shape) => [...shape])).transpose().to2DArray();
  const perColumn = (figure: (column: number[]) => number): number[] => columns.map((column) => round(figure(column)));
  const scaling = {
    mean: perColumn(mean),
    spread: perColumn((column) => Math.sqrt(mean(column.map((value) => (value - mean(column)) ** 2)))),
    least: perColumn((column) => Math.min(...column)),
    most: perColumn((column) => Math.max(...column)),
  };
  const shapes = rawShapes.map((shape) => standardised(shape, scaling).map((value) => round(value, 2)));
  const kernel = new Matrix(shapes.map((a) => shapes.map((b) => similarity(a, b, reach))));
  return {
    scaling,
    shapes,
    solve(ratios, ridge) {
      const solver = inverse(Matrix.eye(shapes.length, shapes.length, ridge).add(kernel));
      const weights = solver.mmul(Matrix.columnVector(ratios.map(Math.log))).to1DArray();
      return {
        weights: weights.map((weight) => round(weight, 5)),
        // In ridge regression, the residual with one row left out has a closed form.
        leftOut: weights.map((weight, i) => Math.abs(Math.exp(-weight / solver.get(i, i)) - 1)),
      };
    },
  };
}

/** A design a line. */
export const estimatorText = (estimator: object): string =>
  `${JSON.stringify(estimator).replaceAll('{"shape"', '\n{"shape"')}\n`;
