import type { ReactElement } from "react";
import { show } from "../../../app/stores/comparison.ts";
import { type Assumptions, defaultAssumptions } from "../../../circuit/cost.ts";
import { timingNames } from "../../../formats/links/compare.ts";
import { isAssumption } from "../../../formats/links/workbench.ts";
import type { Parsed } from "../../../formats/values.ts";
import { InputError } from "../../../math/input-error.ts";
import { ValueField } from "../../kit/ValueField.tsx";

const labels = {
  routingLeast: "Routing per level, at least",
  routingMost: "Routing per level, at most",
  lut: "Logic per level",
  register: "Register",
};

function parseDelay(typed: string): Parsed<number> {
  const text = typed
    .replace(/\s|ns\s*$/g, "")
    .replace(",", ".")
    .replace(/^\./, "0.")
    .replace(/\.$/, "");
  if (isAssumption(text)) return { value: Number(text), echo: "" };
  throw new InputError("Enter a number above 0 and below 10,000.");
}

/** The workbench's routing model, on which every time on the page rests. */
export function Timing({ assumptions }: { assumptions: Assumptions }): ReactElement {
  return (
    <section className="timing" aria-label="Assumed delays">
      <h2>Assumed delays, in ns</h2>
      <p className="note">
        Most of an FPGA’s delay is routing, which only place and route can give. So a cycle is taken as a register, plus
        logic and routing for each LUT level, plus any carry chain or block RAM on the path. Put in your own device’s
        figures.
      </p>
      <div className="setup">
        {timingNames.map((name) => (
          <ValueField
            key={name}
            name={name}
            label={labels[name]}
            value={assumptions[name]}
            write={String}
            parse={parseDelay}
            onChange={(value) => show({ assumptions: { ...assumptions, [name]: value } })}
          />
        ))}
        <button type="button" className="button" onClick={() => show({ assumptions: defaultAssumptions })}>
          Back to the defaults
        </button>
      </div>
    </section>
  );
}
