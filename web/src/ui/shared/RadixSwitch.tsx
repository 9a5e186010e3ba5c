import type { ReactElement } from "react";
import { type Radix, radixes } from "../../formats/notation.ts";
import { Segmented } from "./Segmented.tsx";

interface Props {
  readonly radix: Radix;
  /** Integers are no polynomials, so for them the third choice is decimal. */
  readonly isPrime?: boolean;
  onChange(radix: Radix): void;
}

export function RadixSwitch({ radix, isPrime, onChange }: Props): ReactElement {
  const titles = { hex: "Hex", binary: "Binary", polynomial: isPrime ? "Decimal" : "Polynomial" };
  return (
    <Segmented label="Show values as" choices={radixes} value={radix} onChange={onChange} render={(id) => titles[id]} />
  );
}
