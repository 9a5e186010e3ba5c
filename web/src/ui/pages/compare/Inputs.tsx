import { Dices, Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { comparison } from "../../../app/stores/comparison.ts";
import { keyText } from "../../../app/stores/ladder-form.ts";
import { designsOn } from "../../../cores/designs.ts";
import { type Comparison, raceCurves, withCurve } from "../../../formats/links/compare.ts";
import { plural } from "../../../formats/notation.ts";
import { parseScalar } from "../../../formats/values.ts";
import { type Curve, randomScalar } from "../../../math/curves.ts";
import { Button } from "../../kit/Button.tsx";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { FoldedInputs } from "../../kit/FoldedInputs.tsx";
import { Paragraph } from "../../kit/Maths.tsx";
import { Popover } from "../../kit/Popover.tsx";
import { ValueField } from "../../kit/ValueField.tsx";
import { CurveSelect } from "../../views/CurveSelect.tsx";
import { DeviceSwitch } from "../../views/comparison/DeviceSwitch.tsx";
import { EquationField } from "../../views/EquationField.tsx";
import { Job } from "./Slides.tsx";

export function Inputs(shown: Comparison): ReactElement {
  const { curve, k, constantTime, without } = shown;
  const show = comparison.setState;
  const chooseCurve = (chosen: Curve): void => show((before) => withCurve(before, chosen));
  const offered = designsOn(curve);

  return (
    <FoldedInputs summary={<Job {...shown} />}>
      <section className="setup race-inputs" aria-label="Inputs">
        <div className="field">
          <label htmlFor="curve">Curve</label>
          <div className="entry">
            <CurveSelect curves={raceCurves} value={curve} onChange={chooseCurve} />
            <Popover
              heading="Your own curve"
              aria-label="Type a curve"
              title="Type a curve"
              content={() => <EquationField name={curve.name} onChange={chooseCurve} />}
            >
              <Pencil />
            </Popover>
          </div>
          <Paragraph className="remark">{`${plural(offered.length, "design")}, $P = G$`}</Paragraph>
        </div>
        <ValueField
          key={curve.name}
          name="k"
          label="Key $k$"
          value={k}
          write={(value) => keyText(value, curve)}
          parse={(text) => parseScalar(text, curve)}
          onChange={(typed) => show({ k: typed })}
        >
          <Button label="Random k" onClick={() => show({ k: randomScalar(curve) })}>
            <Dices />
          </Button>
        </ValueField>
        <Checkbox
          title="Read every bit of k, leading zeros too"
          checked={constantTime}
          onChange={(checked) => show({ constantTime: checked })}
        >
          Constant time
        </Checkbox>
        <DeviceSwitch device={shown.device} onChange={show} />
        <fieldset className="row" aria-label="Designs">
          {offered.map(({ id, title }) => (
            <Checkbox
              key={id}
              checked={!without.includes(id)}
              onChange={(checked) =>
                show({ without: checked ? without.filter((other) => other !== id) : [...without, id] })
              }
            >
              {title}
            </Checkbox>
          ))}
        </fieldset>
      </section>
    </FoldedInputs>
  );
}
