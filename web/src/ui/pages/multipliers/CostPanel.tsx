import { Download, Pin } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { vendorGapText } from "../../../analysis/comparison/published-multipliers.ts";
import { workbench } from "../../../app/stores/workbench.ts";
import type { Outcome } from "../../../app/workers/bench.ts";
import { bench } from "../../../app/workers/clients.ts";
import {
  type Cost,
  gateEquivalents,
  gatesOf,
  latencyNs,
  periodNs,
  scaled,
  schoolbookGates,
} from "../../../circuit/cost.ts";
import { type MultiplierDesign, resultWidth } from "../../../circuit/design.ts";
import { clockRange, levelErrorText, lutErrorText, rangeText, rounded } from "../../../formats/cost-text.ts";
import { carryLink } from "../../../formats/links/compare.ts";
import { MAX_PINS } from "../../../formats/links/workbench.ts";
import { specKey } from "../../../formats/multiplier-spec.ts";
import { count } from "../../../formats/notation.ts";
import { download } from "../../kit/download.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { polynomialOf, Value } from "../../views/Value.tsx";
import { Synthesis } from "./Synthesis.tsx";
import type { Result } from "./state/use-result.ts";

function Figure({ name, note, children }: { name: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-testid={name}>{children}</dd>
      {note && <dd className="note">{note}</dd>}
    </div>
  );
}

function Figures({ cost }: { cost: Cost }): ReactElement {
  const assumptions = useStore(workbench, (state) => state.shown.assumptions);
  const bits = useStore(workbench, (state) => state.shown.spec.bits);
  const period = periodNs(cost, assumptions);
  const latency = latencyNs(cost, assumptions);
  return (
    <>
      <h3>Counted on the gates</h3>
      <dl className="counted">
        <Figure name="AND">{count(cost.and)}</Figure>
        <Figure name="XOR">{count(cost.xor)}</Figure>
        <Figure name="XOR depth">{cost.xorDepth}</Figure>
        <Figure name="Flip-flops">{count(cost.flipFlops)}</Figure>
        <Figure name="Multiplexers">{count(cost.mux)}</Figure>
        <Figure name="Cycles">{count(cost.cycles)}</Figure>
      </dl>
      <p className="note">
        {count(gatesOf(cost))} gates in all. By its formula, unreduced schoolbook takes {count(schoolbookGates(bits))},
        at depth {Math.ceil(Math.log2(bits))}.
      </p>
      <h3>Estimated</h3>
      <dl>
        <Figure name="Yosys LUTs" note={`With ${lutErrorText}. ${vendorGapText}`}>
          {rounded(cost.luts)}
        </Figure>
        <Figure name="LUT levels" note={`With ${levelErrorText}.`}>
          {cost.lutLevels}
        </Figure>
      </dl>
      <h3>Estimated, with the assumed routing and cells</h3>
      <dl>
        <Figure name="Delay of a cycle">{rangeText(period, "ns")}</Figure>
        <Figure name="Clock">{rangeText(clockRange(period), "MHz")}</Figure>
        <Figure name="Latency">{rangeText(latency, "ns")}</Figure>
        <Figure name="Area × time">{rangeText(scaled(latency, cost.luts / 1000), "LUT·µs")}</Figure>
        <Figure name="Area on a chip">{rounded(gateEquivalents(cost, assumptions))} gate equivalents</Figure>
      </dl>
    </>
  );
}

interface Props {
  readonly design: MultiplierDesign;
  readonly cost: Result<Cost>;
  readonly outcome: Result<Outcome>;
}

export function CostPanel({ design, cost, outcome }: Props): ReactElement {
  const { spec, pins, assumptions } = useStore(workbench, (state) => state.shown);
  const { show } = workbench.getState();
  const isPinned = pins.some((pin) => specKey(pin) === specKey(spec));
  const save = (file: "multiplier" | "testbench"): Promise<void> =>
    bench((api) => api.source(spec, file)).then(
      (text) => download(`${file}.v`, text),
      (error: Error) => workbench.setState({ problem: error.message }),
    );

  return (
    <section className="panel cost" aria-label="Cost">
      <header>
        <h2>Cost</h2>
        <label
          className="tick note"
          title="An odd width is padded with a zero. Synthesis removes the gates that it feeds, but the papers' formulas count them."
        >
          <input
            type="checkbox"
            checked={spec.padded}
            onChange={(event) => show({ spec: { ...spec, padded: event.target.checked } })}
          />
          Count gates on padding zeros
        </label>
      </header>
      <div className="figures" aria-busy={!cost.isCurrent}>
        {cost.value && <Figures cost={cost.value} />}
      </div>
      <p className="product" aria-busy={!outcome.isCurrent}>
        {outcome.value && (
          <>
            <Verdict agrees={outcome.value.agrees} /> The gates give{" "}
            <Value value={outcome.value.product} shape={polynomialOf(resultWidth(design))} title="The product" />
            {outcome.value.agrees ? ", as arithmetic does." : ", and arithmetic does not."}
          </>
        )}
      </p>
      <div className="row">
        <button
          type="button"
          className="button"
          disabled={isPinned || pins.length >= MAX_PINS}
          onClick={() => show({ pins: [...pins, spec], tab: "compare" })}
        >
          <Pin />
          {isPinned ? "Pinned" : pins.length >= MAX_PINS ? `${MAX_PINS} pins at most` : "Pin to compare"}
        </button>
        <button type="button" className="button" onClick={() => save("multiplier")}>
          <Download />
          Verilog
        </button>
        <button type="button" className="button" onClick={() => save("testbench")}>
          <Download />
          Testbench
        </button>
      </div>
      <Synthesis key={specKey(spec)} spec={spec} cost={cost.isCurrent ? cost.value : undefined} />
      <p>
        <a href={carryLink(spec, assumptions)}>Put this multiplier into a whole core, on the Compare page</a>
      </p>
    </section>
  );
}
