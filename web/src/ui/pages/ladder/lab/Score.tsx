import { memo, type ReactElement, useState } from "react";
import { useStore } from "zustand";
import type { Estimate } from "../../../../analysis/schedule/score.ts";
import { linkToSpec, workbench } from "../../../../app/stores/workbench.ts";
import { lutName } from "../../../../circuit/device.ts";
import { readProgram } from "../../../../cores/programmable-ladder/listing.ts";
import { type Resources, resourcesOf, standardSchedule } from "../../../../cores/programmable-ladder/program.ts";
import { count } from "../../../../formats/notation.ts";
import type { Curve } from "../../../../math/curves.ts";
import { Select } from "../../../kit/Select.tsx";
import { DeviceSwitch } from "../../../views/comparison/DeviceSwitch.tsx";
import { useScore } from "./use-score.ts";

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
  const own = useStore(workbench, ({ spec }) => spec);
  const [plan, setPlan] = useState(own.plan);
  const { spec, device, bound, boundTitle, estimateOf, isPending, error } = useScore(schedule, curve, plan);
  const program = schedule === null ? undefined : readProgram(schedule);
  const used = program && resourcesOf(program);
  const estimate = estimateOf(program);
  const planText = (choice: string): string => (choice === own.plan ? `Workbench: ${choice}` : choice);

  return (
    <section className="lab-score" aria-label="Score" aria-busy={isPending}>
      <h3>Score</h3>
      <table>
        <thead>
          <tr>
            <td />
            <th>Cycles per bit</th>
            <th>
              Units <abbr title="multipliers, squarers, adders">×, ², +</abbr>
            </th>
            <th>
              <abbr title="Temporaries">Temps</abbr>
            </th>
            <th>Area × time, {lutName(device)}·µs</th>
          </tr>
        </thead>
        <tbody>
          <Row title="This schedule" cycles={program?.length} used={used} estimate={estimate} />
          <Row title={boundTitle} cycles={program && bound} used={used && { ...used, temporaries: undefined }} />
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
        <a className="button" href={linkToSpec(spec)}>
          Design another
        </a>
        <DeviceSwitch device={device} onChange={workbench.setState} />
      </div>
      <p className="note">
        {error && <strong role="alert">{error.message} </strong>}
        Area × time is estimated for one key bit at {spec.bits} bits
        {estimate && `: ${count(estimate.luts)} ${lutName(device)}s for ${count(Math.round(estimate.nsPerBit))} ns`}.
        The lower bound is the fewest cycles in which your units can compute the standard formulas, found by search. The
        papers’ cycle counts are as published.
      </p>
    </section>
  );
});
