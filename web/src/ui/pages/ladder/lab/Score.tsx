import { memo, type ReactElement, useMemo, useState } from "react";
import type { Estimate } from "../../../../analysis/schedule/score.ts";
import { type Assumptions, defaultAssumptions } from "../../../../circuit/cost.ts";
import { readProgram } from "../../../../cores/programmable-ladder/listing.ts";
import { type Resources, resourcesOf, standardSchedule } from "../../../../cores/programmable-ladder/program.ts";
import { readWorkbench, workbenchOn, writeWorkbench } from "../../../../formats/links/workbench.ts";
import { count } from "../../../../formats/notation.ts";
import type { BinaryField } from "../../../../math/binary-field.ts";
import { binaryCurves, type Curve, findCurve, isToyField } from "../../../../math/curves.ts";
import { pageLinks } from "../../../shell/routes.ts";
import { useExaminer } from "./use-examiner.ts";

const plans = ["karatsuba/41", "karatsuba/11", "schoolbook", "iterative@4(schoolbook)", "digit-serial@8"] as const;
const kumari = readProgram(standardSchedule);

/** What the Multipliers page was last showing. */
function fromWorkbench(): { plan: string; assumptions: Assumptions } | null {
  try {
    const bench = readWorkbench(pageLinks.Multipliers?.() ?? "");
    return bench && { plan: bench.spec.plan, assumptions: bench.assumptions };
  } catch {
    return null;
  }
}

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
  const bench = useMemo(fromWorkbench, []);
  const [plan, setPlan] = useState(bench?.plan ?? plans[0]);
  // A toy field's few gates would say nothing about the design.
  const { name, field } = findCurve(isToyField(curve.field) ? "B-163" : curve.name, binaryCurves) as Curve<BinaryField>;
  const spec = { bits: field.bits, plan, padded: false, modulus: field.modulus };
  const isKoblitz = curve.b === 1n;

  const bound = useExaminer("score", schedule === null ? null : (api) => api.bound(schedule, isKoblitz), [
    schedule,
    isKoblitz,
  ]);
  const scores = useExaminer(
    "score",
    (api) => api.scores(schedule ?? standardSchedule, name, spec, bench?.assumptions ?? defaultAssumptions),
    [schedule, name, plan],
  );
  const program = schedule === null ? undefined : readProgram(schedule);
  const used = program && resourcesOf(program);
  const estimates = scores.value;
  const own = program && estimates?.own;

  return (
    <section className="lab-score" aria-label="Score" aria-busy={!scores.isCurrent}>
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
          <Row title="This schedule" cycles={program?.length} used={used} estimate={own} />
          <Row
            title={`Lower bound${isKoblitz ? ", b = 1" : ""}`}
            cycles={program && bound.value}
            used={used && { ...used, temporaries: undefined }}
          />
          <Row title="Kumari et al." cycles={kumari.length} used={resourcesOf(kumari)} estimate={estimates?.kumari} />
          <Row title="Rashid et al." cycles={29} used={{ multiplier: 1, squarer: 1, adder: 1, temporaries: 1 }} />
        </tbody>
      </table>
      <div className="row">
        <label htmlFor="lab-plan">Multiplier</label>
        <select id="lab-plan" value={plan} onChange={(event) => setPlan(event.target.value)}>
          {[...new Set([...(bench ? [bench.plan] : []), ...plans])].map((choice) => (
            <option key={choice} value={choice}>
              {choice === bench?.plan ? `Workbench: ${choice}` : choice}
            </option>
          ))}
        </select>
        <a
          href={writeWorkbench({ ...workbenchOn(spec, 1n, 1n), assumptions: bench?.assumptions ?? defaultAssumptions })}
        >
          Design another
        </a>
      </div>
      <p className="note">
        {scores.error && <strong role="alert">{scores.error} </strong>}
        Area × time is estimated for one key bit at {field.bits} bits
        {own && `: ${count(own.luts)} LUTs for ${count(Math.round(own.nsPerBit))} ns`}. The bound is the best placement
        of the usual formulas on your units, by search. The papers’ cycles are published.
      </p>
    </section>
  );
});
