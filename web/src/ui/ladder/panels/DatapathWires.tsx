import { memo, type ReactElement } from "react";
import type { DrawnWire } from "../../../cores/presentation.ts";
import { SvgProse } from "../../shared/Maths.tsx";

const dot = ({ junction }: DrawnWire, radius: number): string =>
  junction ? `M${junction[0] - radius} ${junction[1]}a${radius} ${radius} 0 1 0 0 -0.01z` : "";

/** Every wire, unlit. Wires never move, so this is drawn once, on a layer of its own. */
export const IdleWires = memo(
  function IdleWires({ wires, viewBox }: { wires: readonly DrawnWire[]; viewBox: string }): ReactElement {
    return (
      <svg viewBox={viewBox} aria-hidden="true">
        {wires.map((wire) => (
          <g key={wire.title} className="wire" data-item={wire.title}>
            <path className="reach" d={`M${wire.points.join("L")}`} />
            <path className="line" d={`M${wire.points.join("L")}`} />
            <path className="solid" d={dot(wire, 1.8)} />
          </g>
        ))}
      </svg>
    );
  },
  () => true,
);

export function LitWire({ wire, label }: { wire: DrawnWire; label: string }): ReactElement {
  const [x, y] = wire.points.at(-1) ?? [0, 0];
  const access = { role: "img", "aria-label": label, tabIndex: 0 };
  return (
    <g className="wire" data-item={wire.title} data-driver={wire.lit} {...access}>
      <path className="line" d={`M${wire.points.join("L")}`} />
      <path className="solid" d={`M${x} ${y}l-8 -4.5v9z${dot(wire, 3.2)}`} />
      {wire.label && (
        <text className="centred" x={wire.label.at[0]} y={wire.label.at[1]}>
          <SvgProse>{wire.label.text}</SvgProse>
        </text>
      )}
    </g>
  );
}
