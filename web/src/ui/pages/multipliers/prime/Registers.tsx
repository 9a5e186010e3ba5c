import type { ReactElement } from "react";
import type { Frame } from "../../../../cores/core.ts";
import { multiplierExpressions } from "../../../../cores/interleaved/sentences.ts";
import { shapeOf } from "../../../../formats/notation.ts";
import type { ModmulRun } from "../../../../sim/modmul.ts";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { Verdict } from "../../../kit/Verdict.tsx";
import { Value } from "../../../views/Value.tsx";

function Outcome({ run }: { run: ModmulRun }): ReactElement {
  const { product, expected, firstMismatch, agrees, modmul } = run;
  return (
    <p className="outcome" data-testid="outcome">
      <Verdict agrees={agrees} /> The RTL gives{" "}
      <Value value={product} shape={shapeOf(modmul.curve.field)} title="The product" />
      {product === expected ? ", as arithmetic does. " : ", and arithmetic does not. "}
      {firstMismatch
        ? `It first differs from the model in ${firstMismatch.signal} at cycle ${firstMismatch.cycle}.`
        : "It matches the model in every cycle."}
    </p>
  );
}

export function Registers({ run, frame }: { run: ModmulRun; frame: Frame }): ReactElement {
  const held: Record<string, string> = {
    ...multiplierExpressions(run.modmul.design.order, run.modmul.curve.field.bits, frame.after),
    started: "the factors have been taken",
  };
  return (
    <section className="panel held" aria-label="Registers">
      <table>
        <thead>
          <tr>
            <th colSpan={2}>After this cycle</th>
            <th>RTL</th>
            <th colSpan={2}>Model</th>
          </tr>
        </thead>
        <tbody>
          {run.multiplier.registers.map((register) => {
            const { name } = register;
            return (
              <tr key={name} data-register={name}>
                <th scope="row">{name.length === 1 ? <Maths>{name}</Maths> : name}</th>
                <td className="note">
                  <Prose>{held[name] ?? ""}</Prose>
                </td>
                <td>
                  <Value value={frame.after(name)} shape={register} title={`${name} in the RTL`} />
                </td>
                <td>
                  <Value value={frame.model(name)} shape={register} title={`${name} in the model`} />
                </td>
                <td>
                  <Verdict agrees={frame.after(name) === frame.model(name)} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Outcome run={run} />
    </section>
  );
}
