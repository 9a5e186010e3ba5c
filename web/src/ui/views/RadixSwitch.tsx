import type { ReactElement } from "react";
import { type Radix, radixes } from "../../formats/notation.ts";
import { type Field, isToyField } from "../../math/curves.ts";
import { Segmented } from "../kit/Segmented.tsx";

interface Props {
  readonly radix: Radix;
  /** The field whose elements are shown, if it may be a prime one. */
  readonly field?: Field;
  onChange(radix: Radix): void;
}

export function RadixSwitch({ radix, field, onChange }: Props): ReactElement {
  const isPrime = field?.kind === "prime";
  if (isPrime && isToyField(field)) return <span className="note">Values in decimal</span>;
  const titles = { hex: "Hex", binary: "Binary", polynomial: isPrime ? "Decimal" : "Polynomial" };
  return (
    <Segmented label="Show values as" choices={radixes} value={radix} onChange={onChange} render={(id) => titles[id]} />
  );
}
