import "../../../views/readouts/readouts.css";
import type { ReactElement } from "react";
import type { ProductRun } from "../../../../app/runs/product-run.ts";
import { primeBench } from "../../../../app/stores/prime-bench.ts";
import { shapeOf } from "../../../../formats/notation.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { Verdict } from "../../../kit/Verdict.tsx";
import { RegisterTable } from "../../../views/readouts/RegisterTable.tsx";
import type { At } from "../../../views/session.tsx";
import { Value } from "../../../views/Value.tsx";

/** How the plain product comes of Montgomery's. */
function SecondProduct({ run: { montgomery, job, setup } }: { run: ProductRun }): ReactElement | null {
  if (!montgomery) return null;
  const { product, rSquared } = montgomery;
  return (
    <>
      <Prose>$X·Y/R$ = </Prose>
      <Value value={product} shape={shapeOf(job.field)} title="Montgomery’s product" />.{" "}
      <a href={primeBench.link({ setup: { ...setup, x: product, y: rSquared }, cycle: 0 })}>
        <Prose>A second product, with $R²$,</Prose>
      </a>{" "}
      gives{" "}
    </>
  );
}

function Outcome({ run }: { run: ProductRun }): ReactElement {
  const { product, expected, agrees, job } = run;
  const { firstMismatch } = run.summary;
  return (
    <p className="outcome" data-testid="outcome">
      <Verdict agrees={agrees} /> The RTL gives <SecondProduct run={run} />
      <Value value={product} shape={shapeOf(job.field)} title="The product" />
      {product === expected ? ", which is the correct product. " : ", which is not the correct product. "}
      {firstMismatch
        ? `It first differs from the model in ${firstMismatch.signal} at cycle ${firstMismatch.cycle}.`
        : "It matches the model in every cycle."}{" "}
      <Prose>{run.core.constants ?? ""}</Prose>
    </p>
  );
}

export function Registers({ run, frame }: At<ProductRun>): ReactElement {
  const held: Record<string, string> = {
    ...run.core.expressions(frame.after),
    started: "the factors have been loaded",
  };
  return (
    <section className="panel held" aria-label="Registers">
      <RegisterTable registers={run.core.registers} frame={frame} held={held} />
      <Outcome run={run} />
    </section>
  );
}
