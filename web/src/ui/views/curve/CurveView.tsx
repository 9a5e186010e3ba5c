import { type ReactElement, useMemo, useRef } from "react";
import { count, equationText, plainPointText } from "../../../formats/notation.ts";
import { isToyField } from "../../../math/curves.ts";
import { Maths, Paragraph } from "../../kit/Maths.tsx";
import { PictureMenu } from "../../kit/PictureMenu.tsx";
import { coordinatesText, multipleText, placesAt } from "../readouts/multiples.ts";
import type { At } from "../session.tsx";
import { useRunAnswer } from "../use-run-answer.ts";
import { useFieldRadix } from "../Value.tsx";
import { tokenNames } from "./Token.tsx";
import { WalkPlot, walkUntil } from "./WalkPlot.tsx";

function ToyCurve({ run, frame }: At): ReactElement {
  const { field } = run.job.curve;
  const radix = useFieldRadix();
  const picture = useRef<HTMLDivElement>(null);
  const pairs = useRunAnswer(run, ["curve points"], () => run.ask((remote, id) => remote.curvePoints(id)));
  const points = useMemo(() => pairs?.map(([x, y]) => ({ x: BigInt(x), y: BigInt(y) })), [pairs]);
  const marks = placesAt(run, frame.cycle).map((claim, i) => `The ${tokenNames[i]} is $${coordinatesText(claim)}$.`);
  return (
    <div className="curve">
      <WalkPlot ref={picture} run={run} points={points} cycle={frame.cycle} radix={radix} />
      <div>
        <div className="row spread">
          <h3>{points ? `All ${count(points.length)} points, besides infinity` : "Finding the points…"}</h3>
          <PictureMenu svg={picture} name="plot" />
        </div>
        <Paragraph>
          {`Each dot solves $${equationText(run.job.curve)}$. ${marks.join(" ")} Their positions come from affine arithmetic, which the registers are checked against.`}
        </Paragraph>
        <ol className="bare-list walk-list" aria-label="The walk so far" data-scrolls>
          {walkUntil(run, frame.cycle).map(({ cycle, multiple, point }) => (
            <li key={cycle}>
              <span className="note">cycle {cycle}</span> <Maths>{multipleText(multiple)}</Maths>{" "}
              <code>{plainPointText(point, field, radix)}</code>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

export default function CurveView(at: At): ReactElement {
  const { field, name } = at.run.job.curve;
  if (isToyField(field)) return <ToyCurve {...at} />;
  return (
    <Paragraph>{`${name} has about $2^${field.bits}$ points, far too many to plot. Choose a toy curve to see all of its points, and the core’s path through them.`}</Paragraph>
  );
}
