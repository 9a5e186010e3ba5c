import "./attack.css";
import { type ReactElement, useMemo } from "react";
import { meanOf } from "../../../analysis/attacks/averaging.ts";
import type { Finding } from "../../../analysis/attacks/experiment.ts";
import { SHOWN_BITS, STEPS, startOf } from "../../../analysis/attacks/target.ts";
import { count } from "../../../formats/notation.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import { PowerChart } from "../power/PowerChart.tsx";

type Averaged = Finding & { readonly kind: "mean" };

interface Props {
  readonly finding: Averaged;
  /** Which of its `stages`. */
  readonly stage: number;
  /** Written under the bars, from the leading one. */
  readonly bits?: string;
}

export function StageSwitch({ finding, stage, onChange }: Props & { onChange(stage: number): void }): ReactElement {
  return (
    <div className="row">
      Traces averaged
      <Segmented
        label="Traces averaged"
        choices={finding.stages.map((_, i) => `${i}`)}
        value={`${stage}`}
        onChange={(choice) => onChange(Number(choice))}
        render={(choice) => count(finding.stages[Number(choice)]?.count ?? 0)}
      />
    </div>
  );
}

/** The first key bits of the mean of some traces. Noise can take a sample below zero, where no bar is drawn. */
export function MeanTrace({ finding, stage, bits }: Props): ReactElement {
  const samples = useMemo(() => {
    const mean = meanOf(finding.traces, finding.stages[stage]?.count).slice(
      finding.before,
      startOf(finding, SHOWN_BITS),
    );
    return Array.from(mean, (value, i) => ({
      cycle: finding.before + i + 1,
      registers: Math.max(value, 0),
      outputs: 0,
    }));
  }, [finding, stage]);
  const bands = Array.from({ length: SHOWN_BITS }, (_, bit) => ({
    first: startOf(finding, bit) + 1,
    last: startOf(finding, bit) + STEPS.length,
    short: bits?.[bit + 1] ?? "?",
  }));
  return (
    <div className="mean-trace">
      <PowerChart samples={samples} bands={bands} isSplit={false} />
    </div>
  );
}
