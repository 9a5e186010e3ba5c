import type { ReactElement } from "react";
import type { OwnMultiplier } from "../../../app/stores/own-multipliers.ts";
import { type Assumptions, isRouted, latencyNs, paretoFront, periodNs } from "../../../circuit/cost.ts";
import type { Device } from "../../../circuit/device.ts";
import type { Spec } from "../../../formats/multiplier-spec.ts";
import { Chart, type Series } from "../../kit/Chart.tsx";
import { areaTitle, spreadPoint } from "./columns.tsx";
import { type Costed, costBasis } from "./costs.ts";

export const ownName = ({ module, bits, isReduced }: OwnMultiplier): string =>
  `Your ${module}, ${bits} bits${isReduced ? ", reduced" : ""}`;

/** Both are in the colour of the text, with markers that few pins reach. A width has at most one of each kind. */
export const ownStyle = ({ isReduced }: OwnMultiplier): number => (isReduced ? 35 : 61);

interface Props {
  readonly designs: readonly (Costed & Pick<Series, "title" | "style">)[];
  /** The Pareto front is of the designs with this width and polynomial. */
  readonly like: Pick<Spec, "bits" | "modulus">;
  readonly own: readonly OwnMultiplier[];
  readonly assumptions: Assumptions;
  readonly device: Device;
  /** The papers' figures, or the user's. */
  readonly others?: readonly Series[];
}

/** Multipliers of the workbench, and the user's own from the Verilog lab. */
export function AreaLatencyChart({ designs, like, own, assumptions, device, others = [] }: Props): ReactElement {
  const middle = (design: Costed): number => latencyNs(design, assumptions).middle;
  const alike = designs.filter(({ spec }) => spec.bits === like.bits && spec.modulus === like.modulus);
  const front = paretoFront(alike, ({ luts }) => luts, middle);
  const basis = costBasis(designs);
  return (
    <Chart
      title="Area and latency"
      x={{ title: `${areaTitle(device)}, ${basis}${own.length > 0 ? " (yours: synthesised)" : ""}` }}
      y={{ title: `Latency in ns, ${basis}` }}
      series={[
        {
          title: `Pareto front at ${like.bits} bits`,
          style: 0,
          isGuide: true,
          points: (front.length > 1 ? front : []).map((design) => ({ x: design.luts, y: middle(design) })),
        },
        ...designs.map((design) => ({
          title: isRouted(design) ? `${design.title} (routed)` : design.title,
          style: design.style,
          points: [spreadPoint(design.luts, latencyNs(design, assumptions))],
        })),
        ...own.map((each) => ({
          title: `${ownName(each)} (synthesised by Yosys ${each.version})`,
          style: ownStyle(each),
          points: [spreadPoint(each.luts, periodNs(each, assumptions))],
        })),
        ...others,
      ]}
    />
  );
}
