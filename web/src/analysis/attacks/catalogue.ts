// The attacks of the lab, and how each is run for its table.
import type { Defence } from "../../cores/protected-ladder/design.ts";

export const attackIds = ["timing", "one-trace", "averaging", "correlation", "t-test", "glitch", "weak-curve"] as const;
export type AttackId = (typeof attackIds)[number];

export interface Effort {
  readonly count: number;
  /** In toggles. */
  readonly noise: number;
}

export interface Attack {
  readonly title: string;
  /** What the attacker does. */
  readonly about: string;
  /** For an attack on power traces: those that the table is filled with, and the fewest that it can work on. */
  readonly traces?: Effort & { readonly least: number };
}

export const MAX_LAB_TRACES = 3000;

export const attacks: Readonly<Record<AttackId, Attack>> = {
  timing: {
    title: "Timing",
    about: "Time the chip under twelve keys. Each key bit takes six cycles, so the time tells how long each key is.",
  },
  "one-trace": {
    title: "One clean trace",
    about:
      "Hold a very good probe over the registers $X1$ and $Z1$ for a single run. They are written in different cycles for a 1 and for a 0.",
    traces: { count: 1, noise: 10, least: 1 },
  },
  averaging: {
    title: "Averaging",
    about:
      "Hold a poor probe over $X1$ and $Z1$, and average many runs. The noise is new each time and cancels, but the pattern of the key stays.",
    traces: { count: 256, noise: 200, least: 1 },
  },
  correlation: {
    title: "Correlation",
    about:
      "Measure the whole chip on many known points. For each key bit, predict the toggles of a 0 and of a 1, and keep the guess that matches the traces better.",
    traces: { count: 300, noise: 40, least: 3 },
  },
  "t-test": {
    title: "t-test",
    about:
      "Compare runs on one fixed point with runs on random points. If their mean power differs in any cycle of the ladder, the power depends on the data. This finds leaks, not keys.",
    traces: { count: 1000, noise: 10, least: 8 },
  },
  glitch: {
    title: "Glitch",
    about:
      "In one run for each key bit, flip a bit of $X1$ for just one cycle. If the result stays right, $X1$ was not in use then, so that key bit is 0.",
  },
  "weak-curve": {
    title: "Weak curve",
    about:
      "The ladder never uses the curve’s $a$. So send it points of small order from the curve with another $a$, and look each result up among their few multiples.",
  },
};

export interface Experiment extends Partial<Effort> {
  readonly attack: AttackId;
  readonly defences: readonly Defence[];
  /** The key follows from it, and so does all else that is random. */
  readonly seed: number;
}

export const effortOf = ({ attack, count, noise }: Experiment): Effort => ({
  count: Math.max(count ?? attacks[attack].traces?.count ?? 0, attacks[attack].traces?.least ?? 0),
  noise: noise ?? attacks[attack].traces?.noise ?? 0,
});

/** Only such a run is a cell of the table. */
export function isStandard(experiment: Experiment): boolean {
  const { traces } = attacks[experiment.attack];
  const { count, noise } = effortOf(experiment);
  return !traces || (count === traces.count && noise === traces.noise);
}
