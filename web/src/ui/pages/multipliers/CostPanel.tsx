import { Pin, Play } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { vendorGapText } from "../../../analysis/comparison/published-multipliers.ts";
import { comparison } from "../../../app/stores/comparison.ts";
import { hasPin } from "../../../app/stores/pins.ts";
import { pin, workbench } from "../../../app/stores/workbench.ts";
import { openDesign } from "../../../app/stores/workbench-editor.ts";
import type { Outcome } from "../../../app/workers/bench.ts";
import { bench } from "../../../app/workers/clients.ts";
import {
  type Cost,
  estimateError,
  gateEquivalents,
  gatesOf,
  latencyNs,
  periodNs,
  scaled,
  schoolbookGates,
} from "../../../circuit/cost.ts";
import { type MultiplierDesign, resultWidth } from "../../../circuit/design.ts";
import { BINARY_TOP } from "../../../circuit/verilog-file.ts";
import { clockRange, levelErrorText, lutErrorText, rangeText, rounded } from "../../../formats/cost-text.ts";
import { withMultiplier } from "../../../formats/links/compare.ts";
import { MAX_PINS } from "../../../formats/links/workbench.ts";
import { count } from "../../../formats/notation.ts";
import { Button } from "../../kit/Button.tsx";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { download } from "../../kit/download.ts";
import { Notice } from "../../kit/Notice.tsx";
import { Popover } from "../../kit/Popover.tsx";
import type { Answer } from "../../kit/use-async.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { polynomialOf, Value } from "../../views/Value.tsx";
import { SaveVerilog } from "./SaveVerilog.tsx";
import { Synthesis } from "./Synthesis.tsx";

const CoreChoices = lazy(() => import("./CoreChoices.tsx"));

function Figure({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-testid={name}>{children}</dd>
    </div>
  );
}

function Figures({ cost }: { cost: Cost }): ReactElement {
  const { spec, assumptions } = useStore(workbench);
  const { bits } = spec;
  const { least, most } = estimateError.bits;
  const period = periodNs(cost, assumptions);
  const latency = latencyNs(cost, assumptions);
  return (
    <>
      <div>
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
          {count(gatesOf(cost))} gates in all. Schoolbook without reduction has {count(schoolbookGates(bits))}, at depth{" "}
          {Math.ceil(Math.log2(bits))}.
        </p>
      </div>
      <div>
        <h3>Estimated</h3>
        <dl>
          <Figure name="Yosys LUTs">{rounded(cost.luts)}</Figure>
          <Figure name="LUT levels">{cost.lutLevels}</Figure>
          <Figure name="Clock period">{rangeText(period, "ns")}</Figure>
          <Figure name="Clock">{rangeText(clockRange(period), "MHz")}</Figure>
          <Figure name="Latency">{rangeText(latency, "ns")}</Figure>
          <Figure name="Area × time">{rangeText(scaled(latency, cost.luts / 1000), "LUT·µs")}</Figure>
          <Figure name="Area on a chip">{rounded(gateEquivalents(cost, assumptions))} gate equivalents</Figure>
        </dl>
      </div>
      <p className="note estimate-error">
        Against Yosys, the LUT estimate has {lutErrorText}. LUT levels have {levelErrorText}.{" "}
        {(bits < least || bits > most) && `At ${bits} bits the error is not known. `}
        {vendorGapText} Times and chip area also depend on the Assumptions tab.
      </p>
    </>
  );
}

interface Props {
  readonly design: MultiplierDesign;
  readonly cost: Answer<Cost>;
  readonly outcome: Answer<Outcome>;
  /** Whether a field is refused. */
  readonly isOutdated: boolean;
}

export function CostPanel({ design, cost, outcome, isOutdated }: Props): ReactElement {
  const { spec, pins, assumptions, name: typedName } = useStore(workbench);
  const inCore = useStore(comparison, (there) => comparison.link(withMultiplier(there, { spec, assumptions })));
  const [failure, setFailure] = useState<Error | null>(null);
  const isPinned = hasPin(pins, spec);
  const save = (file: "multiplier" | "testbench", module: string, name?: string): Promise<void> =>
    bench((api) => api.source(workbench.getState().spec, file, name)).then(
      (text) => download(`${module}.v`, text),
      setFailure,
    );

  return (
    <section className="panel cost" aria-label="Cost">
      <header>
        <h2>Cost</h2>
        <Checkbox
          className="tick note"
          title="An odd width is padded with a zero. Synthesis removes the gates that it feeds, but the papers' formulas count them."
          checked={spec.padded}
          onChange={(checked) => openDesign({ spec: { ...spec, padded: checked } })}
        >
          Count gates on padding zeros
        </Checkbox>
      </header>
      <Notice action="Restore it" onAction={() => openDesign({})}>
        {isOutdated && "One of the inputs above is not valid. These figures are for the last valid design."}
      </Notice>
      <div className="cost-figures stale" aria-busy={cost.isPending}>
        {cost.latest && <Figures cost={cost.latest} />}
      </div>
      <div className="cost-actions">
        <p className="product stale" aria-busy={outcome.isPending}>
          {outcome.latest && (
            <>
              <Verdict agrees={outcome.latest.agrees} /> The gates give{" "}
              <Value value={outcome.latest.product} shape={polynomialOf(resultWidth(design))} title="The product" />
              {outcome.latest.agrees ? ", which is the correct product." : ", which is not the correct product."}
            </>
          )}
        </p>
        <SaveVerilog
          text={typedName}
          usual={BINARY_TOP}
          disabled={isOutdated}
          onChange={(name) => workbench.setState({ name })}
          onSave={save}
        >
          <Button
            disabled={isOutdated || isPinned || pins.length >= MAX_PINS}
            onClick={() => pin(workbench.getState().spec)}
          >
            <Pin />
            {isPinned ? "Pinned" : pins.length >= MAX_PINS ? `${MAX_PINS} pins at most` : "Pin to compare"}
          </Button>
        </SaveVerilog>
        <Notice isError action="Dismiss" onAction={() => setFailure(null)}>
          {failure?.message}
        </Notice>
        <Synthesis spec={spec} cost={cost.value} disabled={isOutdated} />
        <p className="row">
          <Popover heading="Run it in a core" disabled={isOutdated} content={() => <CoreChoices spec={spec} />}>
            <Play />
            Run it in a core
          </Popover>
          <a href={inCore}>See its cost in a core, on the Compare page</a>
        </p>
      </div>
    </section>
  );
}
