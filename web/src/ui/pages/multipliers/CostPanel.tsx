import { Pin, Play } from "lucide-react";
import { lazy, type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { comparison } from "../../../app/stores/comparison.ts";
import { hasPin } from "../../../app/stores/pins.ts";
import { pin, workbench } from "../../../app/stores/workbench.ts";
import { openDesign } from "../../../app/stores/workbench-editor.ts";
import type { Outcome } from "../../../app/workers/bench.ts";
import { bench } from "../../../app/workers/clients.ts";
import type { Cost } from "../../../circuit/cost.ts";
import { type MultiplierDesign, resultWidth } from "../../../circuit/design.ts";
import { BINARY_TOP } from "../../../circuit/verilog-file.ts";
import { withMultiplier } from "../../../formats/links/compare.ts";
import { MAX_PINS } from "../../../formats/links/workbench.ts";
import { Button } from "../../kit/Button.tsx";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { download } from "../../kit/download.ts";
import { Notice } from "../../kit/Notice.tsx";
import { Popover } from "../../kit/Popover.tsx";
import type { Answer } from "../../kit/use-async.ts";
import { Verdict } from "../../kit/Verdict.tsx";
import { DeviceSwitch } from "../../views/comparison/DeviceSwitch.tsx";
import { polynomialOf, Value } from "../../views/Value.tsx";
import { CostFigures } from "./CostFigures.tsx";
import { SaveVerilog } from "./SaveVerilog.tsx";
import { Synthesis } from "./Synthesis.tsx";

const CoreChoices = lazy(() => import("./CoreChoices.tsx"));

interface Props {
  readonly design: MultiplierDesign;
  readonly cost: Answer<Cost>;
  readonly outcome: Answer<Outcome>;
  /** Whether a field is refused. */
  readonly isOutdated: boolean;
}

export function CostPanel({ design, cost, outcome, isOutdated }: Props): ReactElement {
  const { spec, pins, device, assumptions, name: typedName } = useStore(workbench);
  const inCore = useStore(comparison, (there) => comparison.link(withMultiplier(there, { spec, device, assumptions })));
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
        <DeviceSwitch device={device} onChange={workbench.setState} />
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
        {cost.latest && <CostFigures cost={cost.latest} />}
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
        <Synthesis spec={spec} device={device} cost={cost.value} disabled={isOutdated} />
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
