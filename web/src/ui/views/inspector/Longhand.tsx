import type { ReactElement } from "react";
import { longhand, type Working } from "../../../cores/longhand.ts";
import type { Operation } from "../../../cores/presentation.ts";
import { hex, polynomial } from "../../../formats/notation.ts";
import type { BinaryField } from "../../../math/binary-field.ts";
import { bitAt } from "../../../math/bits.ts";
import { Maths, Prose } from "../../kit/Maths.tsx";
import { Verdict } from "../../kit/Verdict.tsx";

export function WorkingTable({
  working: { title, rows, rtl },
  exponents,
  bits,
}: {
  working: Working;
  exponents: readonly number[];
  bits: number;
}): ReactElement {
  return (
    <>
      <p>
        <Prose>{title}</Prose>
      </p>
      <div className="sideways">
        <table>
          <thead>
            <tr>
              <th>
                <Prose>power of $z$</Prose>
              </th>
              {exponents.map((exponent) => (
                <th key={exponent}>{exponent}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, value, top, bottom, isTotal }, i) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: lines of a sum have no identity but their place
              <tr key={i} data-total={isTotal}>
                <td className="label">
                  <Prose>{label}</Prose>
                </td>
                {exponents.map((exponent) => (
                  <td key={exponent} className="digit" data-one={bitAt(value, exponent)} data-beyond={exponent >= bits}>
                    {exponent <= top && exponent >= bottom && Number(bitAt(value, exponent))}
                  </td>
                ))}
                <td className="reading">{hex(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rtl !== undefined && (
        <p className="outcome">
          <Verdict agrees={rows.at(-1)?.value === rtl} /> The RTL gives <code>{hex(rtl)}</code>, which is{" "}
          <Maths>{polynomial(rtl)}</Maths>.
        </p>
      )}
    </>
  );
}

export function Longhand({ field, operation }: { field: BinaryField; operation: Operation }): ReactElement {
  const workings = longhand(field, operation);
  const top = Math.max(...workings.flatMap(({ rows }) => rows.map((row) => row.top)));
  const exponents = Array.from({ length: top + 1 }, (_, i) => top - i);
  return (
    <section className="longhand" aria-label="Longhand">
      <h3>
        <Prose>{`In longhand, with $f = ${polynomial(field.modulus)}$`}</Prose>
      </h3>
      {workings.map((working) => (
        <WorkingTable key={working.title} working={working} exponents={exponents} bits={field.bits} />
      ))}
    </section>
  );
}
