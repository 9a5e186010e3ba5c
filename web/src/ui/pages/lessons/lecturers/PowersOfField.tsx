import type { ReactElement } from "react";
import { elementText, type FieldRadix, type Powers, superscript } from "../../../../formats/notation.ts";
import type { Field } from "../../../../math/fields.ts";
import { Paragraph } from "../../../kit/Maths.tsx";
import { Formula } from "../../../views/working/Formula.tsx";

/** Logarithms, so that a product by hand is a sum of exponents. */
export function PowersOfField({
  field,
  powers,
  radix,
}: {
  field: Field;
  powers: Powers;
  radix: FieldRadix;
}): ReactElement {
  const { letter, exponents } = powers;
  const shown = radix === "power" ? "binary" : radix;
  return (
    <>
      <ul className="bare-list field-powers" data-long={shown === "polynomial"}>
        {[...exponents].map(([value, exponent]) => (
          <li key={exponent}>
            <Formula>{`${letter}${superscript(exponent)} = ${elementText(value, field, shown).replace("0b", "")}`}</Formula>
          </li>
        ))}
      </ul>
      <Paragraph className="note">{`To multiply, add exponents modulo ${exponents.size}. To add, XOR the bits.`}</Paragraph>
    </>
  );
}
