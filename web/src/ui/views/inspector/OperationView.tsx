import type { ReactElement } from "react";
import { longhand } from "../../../cores/longhand.ts";
import type { Operation } from "../../../cores/presentation.ts";
import { polynomial } from "../../../formats/notation.ts";
import { isToyField } from "../../../math/curves.ts";
import type { Field } from "../../../math/fields.ts";
import { Prose } from "../../kit/Maths.tsx";
import { Longhand } from "./Longhand.tsx";
import { OperandList } from "./OperandList.tsx";

/** What a unit computes: in longhand where that fits, and otherwise as a list of values. */
export function OperationView({ field, operation }: { field: Field; operation: Operation }): ReactElement {
  if (field.kind !== "binary" || !isToyField(field) || operation.kind === "values")
    return <OperandList field={field} operation={operation} />;
  return (
    <section className="longhand" aria-label="Longhand">
      <h3>
        <Prose>{`In longhand, with $f = ${polynomial(field.modulus)}$`}</Prose>
      </h3>
      <Longhand workings={longhand(field, operation)} bits={field.bits} />
    </section>
  );
}
