import type { ReactElement } from "react";
import { type Assumptions, defaultAssumptions } from "../../../circuit/cost.ts";
import { parseAssumption } from "../../../formats/links/workbench.ts";
import { Button } from "../../kit/Button.tsx";
import { ValueField } from "../../kit/ValueField.tsx";

const labels: Record<keyof Assumptions, string> = {
  routingLeast: "Routing per LUT level, at least",
  routingMost: "Routing per LUT level, at most",
  lut: "Logic per LUT level",
  register: "Register, clock to output and set-up",
  and: "AND",
  xor: "XOR",
  mux: "Multiplexer",
  flipFlop: "Flip-flop",
};

interface Props {
  /** The figures to offer, by heading. */
  readonly groups: Readonly<Record<string, readonly (keyof Assumptions)[]>>;
  readonly assumptions: Assumptions;
  onChange(changes: { assumptions: Assumptions }): void;
}

export function AssumptionsForm({ groups, assumptions, onChange }: Props): ReactElement {
  return (
    <div className="assumed">
      {Object.entries(groups).map(([title, names]) => (
        <fieldset key={title}>
          <legend>{title}</legend>
          {names.map((name) => (
            <ValueField
              key={name}
              name={name}
              label={labels[name]}
              value={assumptions[name]}
              write={String}
              parse={parseAssumption}
              onChange={(value) => onChange({ assumptions: { ...assumptions, [name]: value } })}
            />
          ))}
        </fieldset>
      ))}
      <Button onClick={() => onChange({ assumptions: defaultAssumptions })}>Back to the defaults</Button>
    </div>
  );
}
