import type { ReactElement } from "react";
import { type FieldRadix, fieldRadixes, polynomial, powersIn, radixes } from "../../formats/notation.ts";
import { isToyField } from "../../math/curves.ts";
import type { Field } from "../../math/fields.ts";
import { Prose } from "../kit/Maths.tsx";
import { Segmented } from "../kit/Segmented.tsx";

interface Props {
  readonly radix: FieldRadix;
  /** The field whose elements are shown. */
  readonly field?: Field;
  onChange(radix: FieldRadix): void;
}

export function RadixSwitch({ radix, field, onChange }: Props): ReactElement {
  const isPrime = field?.kind === "prime";
  if (isPrime && isToyField(field)) return <span className="note">Values in decimal</span>;
  const powers = field && powersIn(field);
  const generator = powers && powers.letter + (powers.generator === 2n ? "" : ` = ${polynomial(powers.generator)}`);
  const titles = {
    hex: "Hex",
    binary: "Binary",
    polynomial: isPrime ? "Decimal" : "Polynomial",
    power: (
      <span>
        <Prose>{`Powers of $${generator}$`}</Prose>
      </span>
    ),
  };
  return (
    <Segmented<FieldRadix>
      label="Show values as"
      choices={powers ? fieldRadixes : radixes}
      value={radix === "power" && !powers ? "hex" : radix}
      onChange={onChange}
      render={(id) => titles[id]}
    />
  );
}
