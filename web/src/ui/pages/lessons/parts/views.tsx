// The Ladder's own views, by the names that a lesson calls them. Each is fetched when it is first shown.
import "../../../views/inspector/inspector.css";
import "../../../views/readouts/readouts.css";
import "../../../views/views.css";
import { type ComponentType, lazy, type ReactElement } from "react";
import type { Unit } from "../../../../cores/core.ts";
import { pointText } from "../../../../formats/notation.ts";
import { isToyField } from "../../../../math/curves.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { Algorithm } from "../../../views/Algorithm.tsx";
import { Datapath } from "../../../views/datapath/Datapath.tsx";
import { Longhand } from "../../../views/inspector/Longhand.tsx";
import { OperandList } from "../../../views/inspector/OperandList.tsx";
import { Details } from "../../../views/readouts/Details.tsx";
import { Meaning } from "../../../views/readouts/Meaning.tsx";
import { Registers } from "../../../views/readouts/Registers.tsx";
import { Schedule } from "../../../views/Schedule.tsx";
import type { At } from "../../../views/session.tsx";
import { Timeline } from "../../../views/transport/Timeline.tsx";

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
  curve: lazy(async () => ({ default: (await import("../../../views/CurvePlot.tsx")).CurvePlot })),
  power: lazy(async () => ({ default: (await import("../../../views/power/Power.tsx")).Power })),
  tree: lazy(async () => {
    const { ProductTreeView } = await import("../../../views/inspector/ProductTreeView.tsx");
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
