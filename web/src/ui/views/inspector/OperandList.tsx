import type { ReactElement } from "react";
import type { Operation } from "../../../cores/presentation.ts";
import type { ValueShape } from "../../../formats/notation.ts";
import { bitLength } from "../../../math/bits.ts";
import type { Field } from "../../../math/fields.ts";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { polynomialOf, Value } from "../Value.tsx";

function entriesOf({ bits }: Field, operation: Operation): [label: string, value: bigint, shape: ValueShape][] {
  if (operation.kind === "values") return operation.values.map((entry) => [entry.label, entry.value, entry]);
  if (operation.kind === "euclid-step") {
    return (["R", "S", "U", "V"] as const).flatMap((name) =>
      (["before", "after"] as const).map((when): [string, bigint, ValueShape] => [
        `$${name}$ ${when}`,
        operation[when][name],
        polynomialOf(name === "R" || name === "S" ? bits + 1 : bits),
      ]),
    );
  }
  const width = "isUnreduced" in operation ? bitLength(operation.a.value | operation.b.value) : bits;
  const operands = "b" in operation ? [operation.a, operation.b] : [operation.a];
  return [
    ...operands.map(({ name, value }): [string, bigint, ValueShape] => [`$${name}$`, value, polynomialOf(width)]),
    [
      operation.kind === "add" || "isUnreduced" in operation ? "Result" : "Reduced",
      operation.result,
      polynomialOf(Math.max(width, bitLength(operation.result))),
    ],
  ];
}

/** Stands in for longhand where the values are too wide for it. */
export function OperandList({ field, operation }: { field: Field; operation: Operation }): ReactElement {
  return (
    <section className="operands">
      <h3>In the RTL</h3>
      <dl>
        {entriesOf(field, operation).map(([label, value, shape]) => (
          <div key={label}>
            <dt>
              <Prose>{label}</Prose>
            </dt>
            <dd>
              <Value value={value} shape={shape} title={label.replace(/[$\\]/g, "")} room={31} />
            </dd>
          </div>
        ))}
      </dl>
      <Paragraph className="note">
        {operation.kind === "values"
          ? operation.note
          : "On a small binary curve, this is shown in longhand, which you can check on paper."}
      </Paragraph>
    </section>
  );
}
