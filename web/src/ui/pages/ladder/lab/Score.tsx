import { memo, type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { type Estimate, estimateStep } from "../../../../analysis/schedule/score.ts";
import { linkToSpec, workbench } from "../../../../app/stores/workbench.ts";
import { backgroundBench, scheduleChecker } from "../../../../app/workers/clients.ts";
import { readProgram } from "../../../../cores/programmable-ladder/listing.ts";
import {
  type Program,
  type Resources,
  resourcesOf,
  standardSchedule,
} from "../../../../cores/programmable-ladder/program.ts";
import { specKey } from "../../../../formats/multiplier-spec.ts";
import { count } from "../../../../formats/notation.ts";
import type { BinaryField } from "../../../../math/binary-field.ts";
import { binaryCurves, type Curve, findCurve, isToyField } from "../../../../math/curves.ts";
import { Select } from "../../../kit/Select.tsx";
import { useAsync } from "../../../kit/use-async.ts";

const plans = ["karatsuba/41", "karatsuba/11", "schoolbook", "iterative@4(schoolbook)", "digit-serial@8"] as const;
const kumari = readProgram(standardSchedule);

interface RowProps {
  readonly title: string;
  readonly cycles?: number | null;
  readonly used?: Partial<Resources>;
  readonly estimate?: Estimate;
}

function Row({ title, cycles, used, estimate }: RowProps): ReactElement {
  return (
    <tr>
      <th scope="row">{title}</th>
      <td>{cycles ?? "–"}</td>
      <td>{used ? `${used.multiplier}, ${used.squarer}, ${used.adder}` : "–"}</td>
      <td>{used?.temporaries ?? "–"}</td>
      <td>{estimate ? count(Math.round(estimate.areaTime)) : "–"}</td>
    </tr>
  );
}

export const Score = memo(function Score({ schedule, curve }: { schedule: string | null; curve: Curve }): ReactElement {
  const { spec: own, assumptions } = useStore(workbench);
  const [plan, setPlan] = useState(own.plan);
  // A toy field's few gates would say nothing about the design.
  const { field } = findCurve(isToyField(curve.field) ? "B-163" : curve.name, binaryCurves) as Curve<BinaryField>;
  const spec = { bits: field.bits, plan, padded: false, modulus: field.modulus };
  const isKoblitz = curve.b === 1n;

  const bound = useAsync({
    key: ["bound", schedule, isKoblitz],
    ask: schedule === null ? null : (signal) => scheduleChecker((api) => api.bound(schedule, isKoblitz), signal),
  });
  const cost = useAsync({
    key: ["cost", specKey(spec)],
    ask: (signal) => backgroundBench((api) => api.cost(spec), signal),
    isCached: true,
  });
  const program = schedule === null ? undefined : readProgram(schedule);
  const used = program && resourcesOf(program);
  const estimateOf = (steps?: Program): Estimate | undefined =>
    steps && cost.value && estimateStep(steps, field, cost.value, assumptions);
  const estimate = estimateOf(program);
  const planText = (choice: string): string => (choice === own.plan ? `Workbench: ${choice}` : choice);

  return (
    <section className="lab-score" aria-label="Score" aria-busy={cost.isPending || bound.isPending}>
      <h3>Score</h3>
      <table>
        <thead>
          <tr>
            <td />
            <th>Cycles a bit</th>
            <th>
              Units <abbr title="multipliers, squarers, adders">×, ², +</abbr>
            </th>
            <th>
              <abbr title="Temporaries">Temps</abbr>
            </th>
            <th>Area × time, LUT·µs</th>
          </tr>
        </thead>
        <tbody>
          <Row title="This schedule" cycles={program?.length} used={used} estimate={estimate} />
          <Row
            title={`Lower bound${isKoblitz ? ", b = 1" : ""}`}
            cycles={program && bound.latest}
            used={used && { ...used, temporaries: undefined }}
          />
          <Row title="Kumari et al." cycles={kumari.length} used={resourcesOf(kumari)} estimate={estimateOf(kumari)} />
          <Row title="Rashid et al." cycles={29} used={{ multiplier: 1, squarer: 1, adder: 1, temporaries: 1 }} />
        </tbody>
      </table>
      <div className="row">
        <label htmlFor="lab-plan">Multiplier</label>
        <Select
          id="lab-plan"
          value={plan}
          options={[...new Set([own.plan, ...plans])]}
          text={planText}
          onChange={setPlan}
        />
        <a href={linkToSpec(spec)}>Design another</a>
      </div>
      <p className="note">
        {cost.error && <strong role="alert">{cost.error.message} </strong>}
        Area × time is estimated for one key bit at {field.bits} bits
        {estimate && `: ${count(estimate.luts)} LUTs for ${count(Math.round(estimate.nsPerBit))} ns`}. The bound is the
        best placement of the usual formulas on your units, by search. The papers’ cycles are published.
      </p>
    </section>
  );
});
