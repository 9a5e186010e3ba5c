import "./widgets.css";
import type { ReactElement } from "react";
import { hex, superscript } from "../../../../formats/notation.ts";
import type { BinaryField } from "../../../../math/binary-field.ts";
import type { Curve } from "../../../../math/curves.ts";
import { binaryCurves, findCurve } from "../../../../math/named-curves.ts";
import { Maths, Prose } from "../../../kit/Maths.tsx";

const { field } = findCurve("toy-4", binaryCurves) as Curve<BinaryField>;
const exponents = Array.from({ length: 15 }, (_, exponent) => exponent);

/** Logarithms for GF(2^4), so that a product by hand is a sum of exponents. */
export function Powers(): ReactElement {
  return (
    <div className="powers">
      <dl>
        {exponents.map((exponent) => (
          <div key={exponent}>
            <dt>
              <Maths>{`z${superscript(exponent)}`}</Maths>
            </dt>
            <dd>{hex(field.reduce(1n << BigInt(exponent)))}</dd>
          </div>
        ))}
      </dl>
      <p className="note">
        <Prose>
          The powers of $z$ in $\GF(2^4)$. To multiply, add exponents modulo 15. To square, double the exponent.
        </Prose>
      </p>
    </div>
  );
}
