import type { ReactElement } from "react";
import type { WeakPoint } from "../../../analysis/attacks/faults.ts";
import { SvgProse } from "../../kit/Maths.tsx";

const RADIUS = 96;

/** All the multiples of a weak point, in a ring, with the one that the chip sent back. */
export function Multiples({ sent: { order, multiple } }: { sent: WeakPoint }): ReactElement {
  const size = Number(order);
  const at = (j: number, radius: number): Record<"x" | "y", number> => ({
    x: radius * Math.sin((2 * Math.PI * j) / size),
    y: -radius * Math.cos((2 * Math.PI * j) / size),
  });
  const found = multiple === null ? null : Number(multiple);
  const label = (j: number): string => (j === 0 ? "infinity" : `$${j}P$`);
  const isLabelled = (j: number): boolean =>
    j === found || (j % 5 === 0 && j < size - 2 && (found === null || Math.abs(j - found) > 1));
  const result = found === null ? "No result came back" : `The result is ${label(found)}`;
  return (
    <svg
      className="multiples"
      viewBox="-170 -130 340 260"
      role="img"
      aria-label={`The ${size} multiples of the first point`}
    >
      {Array.from({ length: size }, (_, j) => j).map((j) => (
        <g key={j} data-found={j === found}>
          <circle cx={at(j, RADIUS).x} cy={at(j, RADIUS).y} r={j === found ? 8 : 4} />
          {isLabelled(j) && (
            <text x={at(j, RADIUS + 30).x} y={at(j, RADIUS + 20).y + 5}>
              <SvgProse>{label(j)}</SvgProse>
            </text>
          )}
        </g>
      ))}
      <text y={-6}>
        <SvgProse>{`$P$ has only ${size} multiples`}</SvgProse>
      </text>
      <text y={16}>
        <SvgProse>{result}</SvgProse>
      </text>
    </svg>
  );
}
