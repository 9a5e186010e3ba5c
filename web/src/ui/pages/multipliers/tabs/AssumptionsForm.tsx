import { type ReactElement, useState } from "react";
import { synthesisTool } from "../../../../analysis/comparison/published-multipliers.ts";
import { workbench } from "../../../../app/stores/workbench.ts";
import { type Assumptions, defaultAssumptions, estimateError, estimateTail } from "../../../../circuit/cost.ts";
import { levelErrorText, lutErrorText } from "../../../../formats/cost-text.ts";
import { isAssumption, type Workbench } from "../../../../formats/links/workbench.ts";

const groups: Record<string, Partial<Record<keyof Assumptions, string>>> = {
  "Delay on an FPGA, in ns": {
    routingLeast: "Routing per LUT level, at least",
    routingMost: "Routing per LUT level, at most",
    lut: "Logic per LUT level",
    register: "Register, clock to output and set-up",
  },
  "Cells on a chip, in gate equivalents": { and: "AND", xor: "XOR", mux: "Multiplexer", flipFlop: "Flip-flop" },
};

function Figure({
  name,
  label,
  assumptions,
}: {
  name: keyof Assumptions;
  label: string;
  assumptions: Assumptions;
}): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  // A decimal comma, and a missing leading zero, are read as they are meant.
  const tidy = (text: string): string => text.trim().replace(",", ".").replace(/^\./, "0.").replace(/\.$/, "");
  const isWrong = draft !== null && !isAssumption(tidy(draft));
  function type(text: string): void {
    setDraft(text);
    if (isAssumption(tidy(text)))
      workbench.getState().show({ assumptions: { ...assumptions, [name]: Number(tidy(text)) } });
  }
  return (
    <label className="row spread">
      {label}
      <span>
        {isWrong && <span role="alert">Enter a number above 0 and below 10,000. </span>}
        <input
          inputMode="decimal"
          size={6}
          value={draft ?? assumptions[name]}
          aria-invalid={isWrong}
          onChange={(event) => type(event.target.value)}
          onBlur={() => setDraft(null)}
        />
      </span>
    </label>
  );
}

export function AssumptionsForm({ assumptions }: Workbench): ReactElement {
  return (
    <div className="halves assumptions">
      <section>
        {Object.entries(groups).map(([title, labels]) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {Object.entries(labels).map(([name, label]) => (
              <Figure key={name} name={name as keyof Assumptions} label={label} assumptions={assumptions} />
            ))}
          </fieldset>
        ))}
        <button
          type="button"
          className="button"
          onClick={() => workbench.getState().show({ assumptions: defaultAssumptions })}
        >
          Back to the defaults
        </button>
      </section>
      <section>
        <h3>How far to trust the estimates</h3>
        <p>
          LUTs and LUT levels come from a quick cover of the gates, corrected by a fit to real runs of {synthesisTool}.
          On {estimateError.designs} designs that the fit never saw, LUTs had {lutErrorText}, and levels{" "}
          {levelErrorText}. At other widths the error is not known. Worse cases exist: with each of the{" "}
          {estimateTail.designs} fitted designs left out in turn, {estimateTail.over15Percent} were more than 15% off,
          and one by {Math.round(100 * estimateTail.worst)}%. Yosys packs small serial and iterative designs
          erratically, so synthesise those.
        </p>
        <p>
          Most of an FPGA’s delay is routing, which only place and route can give. So every time here adds the routing
          on the left to each LUT level, and is a range. The logic per level is from Yosys’s timing of our runs. The
          other defaults are round figures, not measurements: replace them with your own device’s or library’s.
        </p>
      </section>
    </div>
  );
}
