import { memo, type ReactElement } from "react";
import type { DrawnPart } from "../../../cores/presentation.ts";
import { SvgProse } from "../../shared/Maths.tsx";

const symbols = { multiplier: "×", squarer: "(·)²", adder: "+", inverter: "1/·" };

interface Props {
  readonly part: DrawnPart;
  /** Prose, or empty for none. */
  readonly value: string;
  readonly previous: string;
  readonly label: string;
}

function Shape({ part, value, previous }: Props): ReactElement {
  const { x, y, width, height } = part.box;
  const [middle, right] = [y + height / 2, x + width];
  const words = (className: string, atX: number, atY: number, text: string): ReactElement => (
    <text className={className} x={atX} y={atY}>
      <SvgProse>{text}</SvgProse>
    </text>
  );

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
          {words("centred", x + width / 2, middle + 5, part.caption)}
        </>
      );
    case "register":
      return (
        <>
          <rect className="body" {...part.box} rx={3} />
          {words("name", x + 10, middle + 6, `$${part.signal}$`)}
          {previous && words("number was", right - 8, middle - 6, `was ${previous}`)}
          {words("number", right - 8, middle + (previous ? 13 : 5.5), value)}
        </>
      );
    case "unit":
      return (
        <>
          <rect className="body" {...part.box} rx={8} />
          {words("title", x + 12, middle - 8, part.title)}
          {words("caption", right - 10, middle - 8, part.caption)}
          {words("symbol", x + 12, middle + 18, symbols[part.unit])}
          {value && words("number", right - 10, middle + 18, value)}
        </>
      );
  }
}

/** A drawing is made anew for each frame, so its pieces are compared by content. */
export const sameContent = (a: object, b: object): boolean => {
  const text = (props: object): string =>
    JSON.stringify(props, (_, value) => (typeof value === "bigint" ? `${value}` : value));
  return text(a) === text(b);
};

export const DatapathPart = memo(function DatapathPart(props: Props): ReactElement {
  const { part, label } = props;
  const unit = part.kind === "unit" ? part.unit : undefined;
  const access = {
    role: unit ? "button" : "img",
    "aria-label": label,
    tabIndex: part.kind !== "mux" || part.lit ? 0 : undefined,
  };
  return (
    <g className={part.kind} data-item={part.title} data-driver={part.lit} data-unit={unit} {...access}>
      <Shape {...props} />
    </g>
  );
}, sameContent);
