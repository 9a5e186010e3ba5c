// The charts of each attack, with what to see in them.
import { countsUpTo } from "../../../analysis/attacks/averaging.ts";
import { correlationOf, type Guesses, meansByPrediction } from "../../../analysis/attacks/correlation.ts";
import type { Finding } from "../../../analysis/attacks/experiment.ts";
import { THRESHOLD } from "../../../analysis/attacks/t-test.ts";
import { STEPS, startOf } from "../../../analysis/attacks/target.ts";
import type { ChartProps, Series } from "../../kit/Chart.tsx";

type Of<Kind> = Finding & { readonly kind: Kind };
export type Picture = ChartProps & { readonly caption: string };

const spanOf = (values: readonly number[]): [number, number] => [Math.min(...values), Math.max(...values)];

/** With a margin, and never empty. */
function around(values: readonly number[], leastMargin: number): [number, number] {
  const [least, most] = spanOf(values);
  const margin = Math.max((most - least) / 15, leastMargin);
  return [least - margin, most + margin];
}

const along = (series: readonly Series[], axis: "x" | "y"): number[] =>
  series.flatMap(({ points }) => points.map((point) => point[axis]));

export function timingPicture({ runs }: Of<"timing">): Picture {
  const points = runs.map(({ bits, cycles }) => ({ x: bits, y: cycles })).sort((a, b) => a.x - b.x);
  const series = [{ title: "One run under each key", style: 0, points }];
  return {
    title: "Time against the length of the key",
    x: { title: "Bits in the key", range: around(along(series, "x"), 0.5) },
    y: { title: "Cycles, simulated", range: around(along(series, "y"), 12) },
    series,
    caption:
      "A straight slope means that the time gives the length away. A few leading zeros of many nonces can be enough to find a signing key.",
  };
}

/** Without noise, two constants that differ have an infinite t. */
const MOST_T = 99;

export function tTestPicture({ first, halves }: Of<"t-test">): Picture {
  const last = first + halves[0].length - 1;
  const series = halves.map(
    (half, i): Series => ({
      title: `${i === 0 ? "First" : "Second"} half of the traces`,
      style: i,
      isLine: true,
      points: half.map((t, at) => ({ x: first + at, y: Math.max(-MOST_T, Math.min(t, MOST_T)) })),
    }),
  );
  const most = Math.max(2 * THRESHOLD, ...along(series, "y").map(Math.abs));
  return {
    title: "Welch’s t in each cycle of the ladder",
    x: { title: "Cycle", range: [first - 15, last + 15] },
    y: { title: "t", range: [-most, most], marks: [-THRESHOLD, THRESHOLD] },
    series,
    caption: `$t$ is the difference between the two means, in units of its own uncertainty. A cycle leaks if both halves of the traces pass the dashed threshold of ±${THRESHOLD} on the same side.`,
  };
}

/** On each side of the key bit. */
const NEAR_CYCLES = 18;

export const correlationTitles = ["Predictions", "Over time", "Over traces"];

/** `bit` counts from the first that is guessed. */
export function correlationPicture(finding: Of<"correlation">, bit: number, which: number): Picture {
  const { traces } = finding;
  const start = startOf(finding, bit);
  const eachGuess = (pointsOf: (prediction: Uint16Array) => Series["points"]): Series[] =>
    (finding.bits[bit] as Guesses).predictions.map((prediction, guess) => ({
      title: `Guess ${guess}: correlation ${correlationOf(prediction, traces, start).toFixed(2).replace("-", "−")}`,
      style: guess,
      points: pointsOf(prediction),
    }));

  if (which === 0) {
    const series = eachGuess((prediction) =>
      meansByPrediction(prediction, traces, start).map(({ predicted, measured }) => ({ x: predicted, y: measured })),
    );
    return {
      title: "What each guess predicts, against what was measured",
      x: { title: "Predicted toggles, above or below the mean", range: around(along(series, "x"), 1) },
      y: { title: "Measured, on average", range: around([...along(series, "x"), ...along(series, "y")], 1) },
      series,
      caption:
        "Each marker is the mean of samples with similar predictions. If a guess is right, the chip draws more where the guess predicts more, so its line rises. A wrong guess gives a flat line.",
    };
  }
  if (which === 1) {
    const lastStart = (traces.rows[0]?.length ?? 0) - STEPS.length;
    const starts = Array.from({ length: 2 * NEAR_CYCLES + 1 }, (_, i) => Math.max(start - NEAR_CYCLES, 0) + i).filter(
      (at) => at <= lastStart,
    );
    const series = eachGuess((prediction) =>
      starts.map((at) => ({ x: at + 1, y: correlationOf(prediction, traces, at) })),
    );
    return {
      title: "Correlation over time",
      x: { title: "Cycle at which the prediction is tried", range: around(along(series, "x"), 0), marks: [start + 1] },
      y: { title: "Correlation", range: around([-0.1, 0.25, ...along(series, "y")], 0) },
      series,
      caption: `The prediction slides along the traces. A right guess has one peak, at the dashed line: cycle ${start + 1}, where this key bit begins. Everything else is chance.`,
    };
  }
  const counts = countsUpTo(traces.rows.length, 1.25).filter((count) => count > 2);
  const series = eachGuess((prediction) =>
    counts.map((count) => ({ x: count, y: correlationOf(prediction, traces, start, count) })),
  );
  return {
    title: "Correlation as traces are added",
    x: { title: "Traces" },
    y: { title: "Correlation", range: around([-0.1, 0.25, ...along(series, "y")], 0), marks: [0] },
    series,
    caption:
      "With few traces, either guess can lead by luck. With more, a wrong guess settles near 0, and a right one stays above it.",
  };
}
