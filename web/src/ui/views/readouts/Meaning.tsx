import { memo, type ReactElement } from "react";
import { spanAt } from "../../../app/runs/player.ts";
import type { ShownRun } from "../../../app/runs/session.ts";
import { bytesText, shapeOf } from "../../../formats/notation.ts";
import type { Point } from "../../../math/affine.ts";
import { bitLength } from "../../../math/bits.ts";
import { formOf } from "../../../math/curve-form.ts";
import type { Milestone } from "../../../sim/summary.ts";
import { Maths, Paragraph, Prose } from "../../kit/Maths.tsx";
import { TableHead } from "../../kit/TableHead.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import type { At } from "../session.tsx";
import { Value } from "../Value.tsx";
import { coordinatesText, isSpeltOut, milestonesAround, multipleText } from "./multiples.ts";

const firstMultiple = (milestone?: Milestone): bigint => milestone?.claims[0]?.multiple ?? 0n;
const pairText = ({ claims }: Milestone, j: bigint): string =>
  claims
    .map(({ multiple }) => multipleText(multiple, j))
    .join(", ")
    .replace(/.*,.*/, "($&)");

const Pairs = memo(function Pairs({
  run,
  milestone,
  j,
  when,
}: {
  run: ShownRun;
  milestone: Milestone;
  j: bigint;
  when: string;
}): ReactElement {
  const { field } = run.job.curve;
  const [[, letter]] = formOf(run.job.curve).axes;
  const cell = (value: bigint | undefined, title: string): ReactElement => (
    <td>{value === undefined ? "infinity" : <Value value={value} shape={shapeOf(field)} title={title} room={9} />}</td>
  );
  return (
    <table>
      <TableHead titles={[when, "$X$", "$Z$", "$X/Z$", `Affine $${letter}$`]} spans={[1, 1, 1, 1, 2]} />
      <tbody>
        {milestone.claims.map(({ x, y, z, X, Z, multiple, point, holds }) => (
          <tr key={x} data-differs={!holds}>
            <th scope="row">
              <Maths>{`${coordinatesText({ x, y, z, multiple })} = ${multipleText(multiple, j)}`}</Maths>
            </th>
            {cell(X, `${x} in the RTL after cycle ${milestone.cycle}`)}
            {cell(Z, `${z} in the RTL after cycle ${milestone.cycle}`)}
            {cell(Z === 0n ? undefined : field.divide(X, Z), `${x} divided by ${z}`)}
            {cell(point?.x, `The ${letter} of that multiple, by affine arithmetic`)}
            <td>
              <Verdict agrees={holds} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});

function Result({ run: { summary, job } }: { run: ShownRun }): ReactElement {
  const { axes } = formOf(job.curve);
  const hasBytes = bytesText(0n, job.curve) !== null;
  const row = (label: string, point: Point, missing: string, agrees?: boolean): ReactElement => (
    <tr data-differs={agrees === false}>
      <th scope="row">{label}</th>
      {point ? (
        axes.map(([axis, letter]) => (
          <td key={axis}>
            <Value
              value={point[axis]}
              shape={shapeOf(job.curve.field)}
              title={`${letter} of kP, from ${label}`}
              room={17}
            />
          </td>
        ))
      ) : (
        <td colSpan={axes.length}>{missing}</td>
      )}
      <td>{agrees !== undefined && <Verdict agrees={agrees} />}</td>
    </tr>
  );
  return (
    <table className="result" data-testid="result">
      <TableHead
        titles={["From", ...axes.map(([, letter]) => `$${letter}$${hasBytes ? ", as a number" : ""}`)]}
        spans={[...axes.map(() => 1), 2]}
      />
      <tbody>
        {row(
          "the RTL",
          summary.finished && !summary.alarm ? summary.result : null,
          summary.alarm
            ? "nothing: its check raised the alarm"
            : summary.finished
              ? "the point at infinity"
              : "nothing: it had not finished in time",
          summary.checks.result,
        )}
        {row("affine arithmetic", summary.expected, "the point at infinity")}
      </tbody>
    </table>
  );
}

export function Meaning({ run, frame: { cycle, before } }: At): ReactElement {
  const { reached, from, to } = milestonesAround(run.summary, cycle);
  const j = firstMultiple(from ?? reached);
  const done = cycle === run.summary.cycles && run.summary.isWhole;
  const { wording } = run.core;
  // In a run that goes on, the end of the present key bit may not have been reached yet.
  const goesOn = Boolean(to) || (!run.summary.isWhole && Boolean(spanAt(run.core, "bit", before)));
  const k = formOf(run.job.curve).multiple(run.job.curve, run.job.k);

  const isWholeBit = reached?.claims.length !== 1;

  let headline = wording.promise;
  if (done) headline = isSpeltOut(k) ? `$kP = ${multipleText(k)}$` : "$kP$";
  else if (from && to) headline = `${isWholeBit ? "This bit" : "Now"}: $${pairText(from, j)} → ${pairText(to, j)}$`;
  else if (reached) headline = `It ${goesOn ? "starts from" : "ended at"} $${pairText(reached, j)}$`;

  return (
    <section className="panel meaning" aria-label={wording.name}>
      <header>
        <h2>{done ? "Result" : wording.name}</h2>
        <p data-testid="meaning">
          <Prose>{headline}</Prose>
          {!done && !isSpeltOut(j) && (
            <span className="note j">
              <Maths>j =</Maths>{" "}
              <Value
                value={j}
                shape={{ bits: bitLength(j), kind: "integer" }}
                title="j, the key bits read so far"
                room={9}
              />
            </span>
          )}
        </p>
      </header>
      {done ? (
        <Result run={run} />
      ) : reached ? (
        <Pairs
          run={run}
          milestone={reached}
          j={j}
          when={
            reached.cycle === cycle ? "Now" : goesOn ? (isWholeBit ? "As this bit began" : "Before this") : "At its end"
          }
        />
      ) : (
        <Paragraph className="note">
          {run.summary.checks.invariant === null
            ? "This core is checked by its result alone, so its points are not followed."
            : wording.coordinates}
        </Paragraph>
      )}
    </section>
  );
}
