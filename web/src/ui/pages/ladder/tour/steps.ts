// The tour. Each step goes to a moment of whatever run is open, and points at one part of the page.
import type { ShownRun } from "../../../../app/runs/session.ts";
import { END, type View } from "../../../../formats/links/position.ts";
import { formOf } from "../../../../math/curve-form.ts";
import { multipleText } from "../../../views/readouts/multiples.ts";

export interface TourStep {
  readonly title: string;
  text(run: ShownRun): string;
  cycle(run: ShownRun): number;
  readonly view: Partial<View>;
  readonly pointsAt: "side" | "datapath" | "stepping" | "result" | null;
}

const climb = { tab: "ladder", place: "beside" } as const;
const SHORT_KEY = 256n;

/** The first cycle of the first key bit that is read. */
const firstWork = ({ summary }: ShownRun): number => summary.spans.bit[0]?.first ?? 1;

export const tourSteps: readonly TourStep[] = [
  {
    title: "What it computes, and why",
    text: () =>
      "This chip computes $kP$: a point $P$ of an elliptic curve, added to itself $k$ times. With a large $k$, today’s computers cannot work back from $kP$ to $k$. So $k$ can be a private key, and $kP$ the public key that secures a connection or checks a signature.",
    cycle: () => 0,
    view: climb,
    pointsAt: null,
  },
  {
    title: "One rung for each bit",
    text({ job }) {
      const k = formOf(job.curve).multiple(job.curve, job.k);
      const key = k === job.k ? `$k = ${k}$` : `$k$ is clamped to ${k}`;
      return `Adding $P$ one at a time would take far too long. The chip reads $k$ in binary, from the top bit down, and doubles at each bit.${k < SHORT_KEY ? ` Here ${key}, which is ${k.toString(2)} in binary, so the climb ends at $${multipleText(k)}$.` : ""}`;
    },
    cycle: ({ summary }) => summary.milestones[1]?.cycle ?? 0,
    view: climb,
    pointsAt: "side",
  },
  {
    title: "Points as fractions",
    text: ({ summary }) =>
      `Back to the start. Adding two points gives a third, by a formula with a slow division. So the registers keep fractions, and the chip divides only at the end. ${summary.milestones[0]?.claims.length === 1 ? "The denominators come from $Z$." : "The pair $(X : Z)$ stands for $x = X/Z$. A “cross product” is one point’s $X$ times the other’s $Z$."}`,
    cycle: ({ summary }) => summary.milestones[0]?.cycle ?? 0,
    view: climb,
    pointsAt: "datapath",
  },
  {
    title: "One clock cycle",
    text: ({ job: { curve } }) =>
      `The coloured wires carry numbers from the registers, which store them, to the arithmetic units and back. ${curve.field.kind === "prime" ? "Each result is a remainder after division by a prime." : `There are no carries: adding is XOR, and each product is reduced to ${curve.field.bits} bits.`} The sentence above the drawing says what this cycle is for.`,
    cycle: firstWork,
    view: climb,
    pointsAt: "datapath",
  },
  {
    title: "Your turn",
    text: () =>
      "Press “Cycle” or the → key a few times, and read what each cycle does. Click a coloured unit to see its arithmetic worked out in longhand.",
    cycle: firstWork,
    view: climb,
    pointsAt: "stepping",
  },
  {
    title: "The result",
    text({ job }) {
      const letters = formOf(job.curve).axes.map(([, letter]) => `$${letter}$`);
      return `After the last bit, the chip turns its registers into the ${letters.join(" and ")} of $kP$. It is a real hardware design (the “RTL”), and a separate program (the “model”) has checked every cycle. Close the tour to try your own $k$.`;
    },
    cycle: () => END,
    view: { place: "below" },
    pointsAt: "result",
  },
];
