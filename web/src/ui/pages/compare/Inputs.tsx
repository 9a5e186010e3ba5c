import { Dices } from "lucide-react";
import type { ReactElement } from "react";
import { designsOn } from "../../../analysis/comparison/entrants.ts";
import { show } from "../../../app/stores/comparison.ts";
import { type Comparison, FINISH, raceCurves, usualKey } from "../../../formats/links/compare.ts";
import { hex, plural } from "../../../formats/notation.ts";
import { parseScalar } from "../../../formats/values.ts";
import { bitLength } from "../../../math/bits.ts";
import { type Curve, isToyField, randomScalar } from "../../../math/curves.ts";
import { Prose } from "../../kit/Maths.tsx";
import { ValueField } from "../../kit/ValueField.tsx";

const groupOf = ({ field }: Curve): string =>
  isToyField(field) ? "Toy curves" : field.kind === "binary" ? "NIST, binary fields" : "NIST, prime fields";

export const fieldText = ({ field }: Curve): string =>
  field.kind === "binary" ? `$\\GF(2^${field.bits})$` : `a prime field of ${field.bits} bits`;

export function Inputs({ curve, k, constantTime, without }: Comparison): ReactElement {
  function chooseCurve(next: Curve): void {
    const keeps = k !== usualKey(curve) && bitLength(k) <= next.field.bits;
    show({ curve: next, k: keeps ? k : usualKey(next), builtAt: null, at: FINISH });
  }
  const offered = designsOn(curve);

  return (
    <section className="setup race-inputs" aria-label="Inputs">
      <div className="field">
        <label htmlFor="curve">Curve</label>
        <div className="entry">
          <select
            id="curve"
            value={raceCurves.indexOf(curve)}
            onChange={(event) => chooseCurve(raceCurves[Number(event.target.value)] ?? curve)}
          >
            {[...new Set(raceCurves.map(groupOf))].map((group) => (
              <optgroup key={group} label={group}>
                {raceCurves.map(
                  (each, i) =>
                    groupOf(each) === group && (
                      <option key={each.name} value={i}>
                        {each.name}
                      </option>
                    ),
                )}
              </optgroup>
            ))}
          </select>
        </div>
        <p className="remark">
          <Prose>{`${plural(offered.length, "design")}, $P = G$`}</Prose>
        </p>
      </div>
      <ValueField
        key={curve.name}
        name="k"
        label="Key $k$"
        value={k}
        write={(value) => (isToyField(curve.field) ? `${value}` : hex(value))}
        parse={(text) => parseScalar(text, curve)}
        onChange={(typed) => show({ k: typed })}
      >
        <button
          type="button"
          className="button"
          aria-label="Random k"
          title="Random k"
          onClick={() => show({ k: randomScalar(curve) })}
        >
          <Dices />
        </button>
      </ValueField>
      <label className="tick" title="Read every bit of k, leading zeros too">
        <input
          type="checkbox"
          checked={constantTime}
          onChange={(event) => show({ constantTime: event.target.checked })}
        />
        Constant time
      </label>
      <fieldset aria-label="Designs">
        {offered.map(({ id, title }) => (
          <label key={id} className="tick">
            <input
              type="checkbox"
              checked={!without.includes(id)}
              onChange={({ target }) =>
                show({ without: target.checked ? without.filter((other) => other !== id) : [...without, id] })
              }
            />
            {title}
          </label>
        ))}
      </fieldset>
    </section>
  );
}
