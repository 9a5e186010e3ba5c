import type { ReactElement } from "react";
import type { DrawnGate } from "../../../../circuit/node-detail.ts";

const PITCH = { x: 30, y: 52 };
const shapes = { and: "M-9 -8h18v7a9 9 0 0 1 -18 0z", xor: "M-9 -6q9 5 18 0q0 11 -9 15q-9 -4 -9 -15zM-9 -10q9 5 18 0" };

/** Rows by level, each gate as near as it can be to the mean of its inputs. */
function positionsOf(gates: readonly DrawnGate[]): {
  at: Map<number, [number, number]>;
  width: number;
  height: number;
} {
  const levels = new Map<number, number>();
  const rows: DrawnGate[][] = [];
  for (const gate of gates) {
    const level = Math.max(-1, ...gate.inputs.map((wire) => levels.get(wire) ?? 0)) + 1;
    levels.set(gate.wire, level);
    rows[level] = [...(rows[level] ?? []), gate];
  }
  const width = Math.max(600, PITCH.x * Math.max(...rows.map((row) => row.length)));
  const at = new Map<number, [number, number]>();
  for (const [level, row] of rows.entries()) {
    const pull = ({ inputs }: DrawnGate): number => inputs.reduce((sum, wire) => sum + (at.get(wire)?.[0] ?? 0), 0);
    const ordered = level === 0 ? row.toReversed() : row.toSorted((a, b) => pull(a) - pull(b));
    for (const [i, { wire }] of ordered.entries())
      at.set(wire, [((i + 0.5) * width) / row.length, 22 + level * PITCH.y]);
  }
  return { at, width, height: rows.length * PITCH.y + 10 };
}

export function Gates({
  gates,
  critical,
}: {
  gates: readonly DrawnGate[];
  critical: ReadonlySet<number>;
}): ReactElement {
  const { at, width, height } = positionsOf(gates);
  const values = new Map(gates.map(({ wire, value }) => [wire, value]));
  return (
    <div className="gates sideways">
      <p className="note">
        Flat-topped gates are ANDs, and the others XORs. A filled gate or a coloured wire carries a 1. The tree’s
        critical path is heavy, if it passes here.
      </p>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ minWidth: 0.6 * width, maxWidth: 1.25 * width }}
        role="img"
        aria-label="The gates of this node"
      >
        {gates.flatMap(({ wire, inputs }) =>
          inputs.map((input, pin) => {
            const [[x1, y1], [x2, y2]] = [at.get(input) ?? [0, 0], at.get(wire) ?? [0, 0]];
            const x = x2 + (pin ? 4 : -4);
            return (
              <path
                key={`${wire} ${pin ? "right" : "left"}`}
                className="net"
                data-one={values.get(input)}
                data-critical={critical.has(wire) && critical.has(input)}
                d={`M${x1} ${y1 + 8}C${x1} ${y1 + 34} ${x} ${y2 - 34} ${x} ${y2 - 8}`}
              />
            );
          }),
        )}
        {gates.map(({ wire, kind, value, outputs }) => (
          <g
            key={wire}
            transform={`translate(${at.get(wire)})`}
            data-gate={typeof kind === "string" ? kind : undefined}
            data-one={value}
            data-critical={critical.has(wire)}
          >
            {typeof kind === "string" ? (
              <path d={shapes[kind]} />
            ) : (
              <text y={2}>{`${kind.name}=${Number(value)}`}</text>
            )}
            {outputs.length > 0 && (
              <text y={22} className="output">
                {outputs.map((bit) => `p${bit}`).join(" ")}
              </text>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
