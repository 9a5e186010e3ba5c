// The Ladder's own views, by the names that a lesson calls them. Each is fetched when it is first shown.
import "../../ladder/inspector/inspector.css";
import "../../ladder/panels/readouts.css";
import "../../ladder/tabs/tabs.css";
import { type ComponentType, lazy, type ReactElement } from "react";
import type { Unit } from "../../../cores/core.ts";
import { pointText } from "../../../formats/notation.ts";
import { isToyField } from "../../../math/curves.ts";
import { Longhand } from "../../ladder/inspector/Longhand.tsx";
import { OperandList } from "../../ladder/inspector/OperandList.tsx";
import { Datapath } from "../../ladder/panels/Datapath.tsx";
import { Details } from "../../ladder/panels/Details.tsx";
import { Meaning } from "../../ladder/panels/Meaning.tsx";
import { Registers } from "../../ladder/panels/Registers.tsx";
import type { At } from "../../ladder/state/hooks.ts";
import { Algorithm } from "../../ladder/tabs/Algorithm.tsx";
import { Schedule } from "../../ladder/tabs/Schedule.tsx";
import { Timeline } from "../../ladder/transport/Timeline.tsx";
import { Prose } from "../../shared/Maths.tsx";

function Inside({ run, frame, unit }: At & { unit: Unit }): ReactElement {
  const { field } = run.job.curve;
  const [operation] = run.core.operations(unit, frame);
  return (
    <div data-unit={unit}>
      {!operation ? (
        <p className="note">The {unit} computes nothing in this cycle.</p>
      ) : field.kind === "binary" && isToyField(field) && operation.kind !== "values" ? (
        <Longhand field={field} operation={operation} />
      ) : (
        <OperandList field={field} operation={operation} />
      )}
    </div>
  );
}

function Result(at: At): ReactElement {
  const { job, summary } = at.run;
  if (at.frame.cycle === summary.cycles) return <Meaning {...at} />;
  return (
    <p className="note">
      <Prose>{`The machine was given $k = ${job.k}$ and $P$ = ${pointText(job.point)}. It has no result yet.`}</Prose>
    </p>
  );
}

export const views = {
  timeline: Timeline,
  datapath: Datapath,
  registers: Registers,
  meaning: Meaning,
  result: Result,
  schedule: Schedule,
  details: Details,
  algorithm: Algorithm,
  multiplier: (at: At) => <Inside {...at} unit="multiplier" />,
  squarer: (at: At) => <Inside {...at} unit="squarer" />,
  adder: (at: At) => <Inside {...at} unit="adder" />,
  inverter: (at: At) => <Inside {...at} unit="inverter" />,
  curve: lazy(async () => ({ default: (await import("../../ladder/tabs/CurvePlot.tsx")).CurvePlot })),
  power: lazy(async () => ({ default: (await import("../../ladder/tabs/Power.tsx")).Power })),
  tree: lazy(async () => {
    const { ProductTreeView } = await import("../../ladder/inspector/ProductTreeView.tsx");
    return {
      default: (at: At) =>
        at.run.core.operations("multiplier", at.frame).length > 0 ? (
          <ProductTreeView {...at} operation={0} />
        ) : (
          <p className="note">The multiplier computes nothing in this cycle.</p>
        ),
    };
  }),
} satisfies Record<string, ComponentType<At>>;

export type ViewName = keyof typeof views;
