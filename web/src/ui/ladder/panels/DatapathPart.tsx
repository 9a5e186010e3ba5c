import { type ReactElement, useContext } from "react";
import type { Signal } from "../../../cores/core.ts";
import type { DrawnPart } from "../../../cores/presentation.ts";
import { SvgProse } from "../../shared/Maths.tsx";
import { RadixContext, valueText } from "../../shared/Value.tsx";
import type { At } from "../state/hooks.ts";

export const signalNamed = ({ run: { core } }: At, name: string): Signal =>
  (core.registers.find((signal) => signal.name === name) ??
    core.wires.find((signal) => signal.name === name)) as Signal;

const symbols = { multiplier: "×", squarer: "(·)²", adder: "+", inverter: "1/·" };

interface NumberProps {
  readonly value: bigint;
  readonly signal: Signal;
  readonly x: number;
  readonly y: number;
  readonly room: number;
  readonly was?: boolean;
}

function NumberText({ value, signal, x, y, room, was }: NumberProps): ReactElement {
  const { short, isMaths } = valueText(value, signal, useContext(RadixContext), room);
  return (
    <text x={x} y={y} className={was ? "number was" : "number"}>
      <SvgProse>{`${was ? "was " : ""}${isMaths ? `$${short}$` : short}`}</SvgProse>
    </text>
  );
}

export function DatapathPart({ part, ...at }: At & { part: DrawnPart }): ReactElement {
  const { x, y, width, height } = part.box;
  const [middle, right] = [y + height / 2, x + width];
  const { before, after } = at.frame;

  switch (part.kind) {
    case "mux":
      return (
        <>
          <path className="body" d={`M${x} ${y}L${right} ${y + 8}V${y + height - 8}L${x} ${y + height}z`} />
          {part.chosenY !== null && <line className="through" x1={x} y1={part.chosenY} x2={right} y2={middle} />}
        </>
      );
    case "constants":
      return (
        <>
          <rect className="body" {...part.box} rx={height / 2} />
          <text x={x + width / 2} y={middle + 5} textAnchor="middle">
            <SvgProse>{part.caption}</SvgProse>
          </text>
        </>
      );
    case "register": {
      const number = { signal: signalNamed(at, part.signal), x: right - 8, room: 13 };
      return (
        <>
          <rect className="body" {...part.box} rx={3} />
          <text x={x + 10} y={middle + 6} className="name">
            <SvgProse>{`$${part.signal}$`}</SvgProse>
          </text>
          {part.lit && <NumberText {...number} value={before(part.signal)} y={middle - 6} was />}
          <NumberText {...number} value={after(part.signal)} y={middle + (part.lit ? 13 : 5.5)} />
        </>
      );
    }
    case "unit":
      return (
        <>
          <rect className="body" {...part.box} rx={8} />
          <text x={x + 12} y={middle - 8} className="title">
            {part.title}
          </text>
          <text x={right - 10} y={middle - 8} textAnchor="end" className="caption">
            <SvgProse>{part.caption}</SvgProse>
          </text>
          <text x={x + 12} y={middle + 18} className="symbol">
            {symbols[part.unit]}
          </text>
          {part.lit && part.unit !== "inverter" && (
            <NumberText
              value={before(part.signal)}
              signal={signalNamed(at, part.signal)}
              x={right - 10}
              y={middle + 18}
              room={13}
            />
          )}
        </>
      );
  }
}
