// The schedule that the core is running, and its score, for a projector.
import "./lab-stage.css";
import { type CSSProperties, type ReactElement, type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { workbench } from "../../../../app/stores/workbench.ts";
import { lutName } from "../../../../circuit/device.ts";
import { stateOf } from "../../../../cores/programmable-ladder/built-in.ts";
import { programOf, programText } from "../../../../cores/programmable-ladder/listing.ts";
import { resourcesOf } from "../../../../cores/programmable-ladder/program.ts";
import { instancesInUse } from "../../../../cores/programmable-ladder/signals.ts";
import { programCells } from "../../../../cores/programmable-ladder/view/step-views.ts";
import { roles } from "../../../../cores/shared/ladder.ts";
import { count } from "../../../../formats/notation.ts";
import { Paragraph, Prose } from "../../../kit/Maths.tsx";
import { useInSight } from "../../../kit/use-in-sight.ts";
import type { At } from "../../../views/session.tsx";
import { useScore } from "./use-score.ts";

function Figure({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt className="note">{title}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function rolesText(keyBit: bigint): string {
  const { XA, ZA, XD, ZD } = roles(keyBit === 1n);
  return `This key bit is ${keyBit}, so $(XA : ZA)$ is $(${XA} : ${ZA})$, and $(XD : ZD)$ is $(${XD} : ${ZD})$.`;
}

// biome-ignore-start lint/suspicious/noArrayIndexKey: a cycle has no identity but its number

export default function LabStage({ run: { job, summary }, frame: { cycle, before } }: At): ReactElement {
  const program = useMemo(() => programOf(job), [job]);
  const units = instancesInUse(program);
  const running = cycle > 0 && stateOf(before) === "Step" ? Number(before("pc")) : null;

  const plan = useStore(workbench, ({ spec }) => spec.plan);
  const { spec, device, bound, boundTitle, estimateOf, isPending } = useScore(programText(program), job.curve, plan);
  const estimate = estimateOf(program);
  // The score may take another line when it arrives, which leaves the rows less room.
  const holder = useInSight<HTMLDivElement>("[aria-current=true]", running === null ? null : `${running} ${isPending}`);

  return (
    <div
      ref={holder}
      className="lab-stage"
      style={{ "--rows": program.length, "--units": units.length } as CSSProperties}
    >
      <Paragraph className="note">
        {running === null
          ? "The core runs this schedule once for each key bit. It adds the two points into $(XA : ZA)$, and doubles $(XD : ZD)$."
          : rolesText(before("key_bit"))}
      </Paragraph>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section className="rows" aria-label="The schedule of one key bit" tabIndex={0} data-scrolls>
        <table>
          <thead>
            <tr>
              <th>Step</th>
              {units.map(({ unit, title }) => (
                <th key={title} data-unit={unit}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {programCells(program).map((cells, i) => (
              <tr key={i} aria-current={i === running}>
                <th scope="row">{i + 1}</th>
                {units.map(({ unit, title }, j) => (
                  <td key={title} data-unit={unit}>
                    <Prose>{cells[j] ?? ""}</Prose>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <dl className="stale" aria-busy={isPending}>
        <Figure title="Cycles per key bit">{program.length}</Figure>
        <Figure title={boundTitle}>{bound ?? "–"}</Figure>
        <Figure title="Temporaries">{resourcesOf(program).temporaries}</Figure>
        <Figure title={`Area × time, estimated at ${spec.bits} bits`}>
          {estimate ? `${count(Math.round(estimate.areaTime))} ${lutName(device)}·µs` : "–"}
        </Figure>
        <Figure title="Result on the RTL">{summary.isWhole ? (summary.checks.result ? "Right" : "Wrong") : "–"}</Figure>
      </dl>
    </div>
  );
}

// biome-ignore-end lint/suspicious/noArrayIndexKey: see above
