import type { ReactElement } from "react";
import type { Counterexample, Reading } from "../../../analysis/verilog/run-bench.ts";
import { formatValue, polynomial, shorten } from "../../../formats/notation.ts";
import { exponentsOf } from "../../../math/bits.ts";
import { Maths } from "../../kit/Maths.tsx";
import { RadixContext, Value } from "../../views/Value.tsx";
import { FaultWaveform, withoutLeadingZeros } from "./FaultWaveform.tsx";

/** Up to this width, bits are easier to compare than hex digits. */
const BINARY_BITS = 16;

function Row({ label, reading }: { label: string; reading: Reading }): ReactElement {
  const shape = withoutLeadingZeros(reading, [reading.value]);
  const { name, value, bits, kind } = reading;
  const isPolynomial = kind === "polynomial";
  return (
    <tr>
      <td className="note">{label}</td>
      <th scope="row">
        <code>{name}</code>
      </th>
      <td>
        <RadixContext value={isPolynomial && bits <= BINARY_BITS ? "binary" : "hex"}>
          <Value value={value} shape={shape} title={name} room={BINARY_BITS + 2} />
        </RadixContext>
      </td>
      <td>
        {isPolynomial ? (
          <Maths>{shorten(polynomial(value), 30)}</Maths>
        ) : (
          bits > 1 &&
          bits <= BINARY_BITS && (
            <code className="note">{formatValue(value, { bits, kind: "polynomial" }, "binary")}</code>
          )
        )}
      </td>
    </tr>
  );
}

/** For a polynomial that is only a few bits off. */
function differingBits({ gave: [gave, other], wanted: [wanted] }: Counterexample): string {
  if (!gave || !wanted || other || gave.kind !== "polynomial") return "";
  const bits = exponentsOf(gave.value ^ wanted.value);
  return bits.length > 6 ? "" : ` It differs in ${bits.length > 1 ? "bits" : "bit"} ${bits.join(", ")}.`;
}

export function CounterexampleView(counterexample: Counterexample): ReactElement {
  const { problem, inputs, gave, wanted, waveform } = counterexample;
  const groups = { Given: inputs, "It gave": gave, Wanted: wanted };
  return (
    <>
      <p>
        {problem ?? "Here is a small input for which the output is wrong."}
        {differingBits(counterexample)}
      </p>
      <div className="sideways">
        <table className="exercise-counterexample" aria-label="Counterexample">
          {Object.entries(groups).map(([label, readings]) => (
            <tbody key={label} data-part={label}>
              {readings.map((reading, i) => (
                <Row key={reading.name} label={i === 0 ? label : ""} reading={reading} />
              ))}
            </tbody>
          ))}
        </table>
      </div>
      <FaultWaveform {...waveform} />
    </>
  );
}
