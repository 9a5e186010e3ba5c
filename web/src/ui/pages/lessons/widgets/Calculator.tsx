import "../../../views/inspector/inspector.css";
import "./widgets.css";
import type { ReactElement } from "react";
import { picklist, string } from "valibot";
import type { Unit } from "../../../../cores/core.ts";
import { longhand, type Working } from "../../../../cores/longhand.ts";
import { readElement } from "../../../../formats/answers/answer-text.ts";
import { readField } from "../../../../formats/field-status.ts";
import { fieldText, hex, polynomial } from "../../../../formats/notation.ts";
import type { Parsed } from "../../../../formats/values.ts";
import type { BinaryField } from "../../../../math/binary-field.ts";
import { bitLength } from "../../../../math/bits.ts";
import { isToyField } from "../../../../math/curves.ts";
import { InputError } from "../../../../math/input-error.ts";
import { binaryCurves } from "../../../../math/named-curves.ts";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { Segmented } from "../../../kit/Segmented.tsx";
import { TextField } from "../../../kit/TextField.tsx";
import { Longhand } from "../../../views/inspector/Longhand.tsx";
import { useLessonWork } from "../../../views/use-lesson-work.ts";
import { Figure } from "../parts/Figure.tsx";

const fields = new Map(
  binaryCurves.filter(({ field }) => isToyField(field)).map(({ field }) => [`${field.bits}`, field]),
);
const actions = ["add", "multiply", "square", "divide"] as const;
type Action = (typeof actions)[number];
const units: Record<Action, Unit> = { add: "adder", multiply: "multiplier", square: "squarer", divide: "inverter" };

function operand(text: string, field: BinaryField, isDivisor = false): Parsed<bigint> {
  const { bits } = field;
  const value = readElement(text, field);
  if (bitLength(value) > bits) throw new InputError(`That has ${bitLength(value)} bits, and this field has ${bits}.`);
  if (isDivisor && value === 0n) throw new InputError("You cannot divide by 0.");
  return { value, echo: `${hex(value)} = ${polynomial(value)}` };
}

function work(
  field: BinaryField,
  action: Action,
  x: bigint,
  y: bigint,
): { sum: string; result: bigint; workings: Working[] } {
  const inputs = { a: { name: "a", value: x }, b: { name: "b", value: y }, result: 0n, instance: "" };
  const workingsOf = (kind: "add" | "multiply" | "square", b = inputs.b): Working[] =>
    longhand(field, { ...inputs, kind, b }).map(({ title, rows }) => ({ title, rows }));
  switch (action) {
    case "add":
      return { sum: "a + b", result: field.add(x, y), workings: workingsOf(action) };
    case "multiply":
      return { sum: "a·b", result: field.multiply(x, y), workings: workingsOf(action) };
    case "square":
      return { sum: "a²", result: field.square(x), workings: workingsOf(action) };
    case "divide": {
      const inverse = { name: "b^{−1}", value: field.divide(1n, y) };
      return { sum: "a/b", result: field.divide(x, y), workings: workingsOf("multiply", inverse) };
    }
  }
}

interface Props {
  readonly action?: Action;
  readonly a?: string;
  readonly b?: string;
}

/** Arithmetic in the toy fields, with its working. This is the model's arithmetic, and not the RTL. */
export default function Calculator({ action: first = "multiply", ...operands }: Props): ReactElement {
  const [{ bits, action, ...texts }, save] = useLessonWork("calculator", {
    bits: [picklist([...fields.keys()]), "4"],
    action: [picklist(actions), first],
    a: [string(), operands.a ?? "0111"],
    b: [string(), operands.b ?? "1010"],
  });
  const field = fields.get(bits) as BinaryField;
  const names = action === "square" ? (["a"] as const) : (["a", "b"] as const);
  const readings = names.map((name) =>
    readField(() => operand(texts[name], field, name === "b" && action === "divide")),
  );
  const [a = null, b = 0n] = readings.map(({ value }) => value);
  const done = a !== null && b !== null ? work(field, action, a, b) : null;

  return (
    <Figure id="calculator" title="Calculator" className="calculator">
      <div className="row spread">
        <Segmented label="Operation" choices={actions} value={action} onChange={(choice) => save({ action: choice })} />
        <Segmented
          label="Field"
          choices={[...fields.keys()]}
          value={bits}
          onChange={(choice) => save({ bits: choice })}
          render={(choice) => <Maths>{fieldText(fields.get(choice) as BinaryField)}</Maths>}
        />
      </div>
      <div className="pair">
        {names.map((name, i) => (
          <TextField
            key={name}
            name={name}
            label={`$${name}$`}
            text={texts[name]}
            status={readings[i]?.status}
            when="key"
            onChange={(text) => save({ [name]: text })}
          />
        ))}
      </div>
      <p className="result" role="status">
        {done && (
          <>
            <Maths>{`${done.sum} =`}</Maths> <code>{hex(done.result)}</code>{" "}
            <Maths>{`= ${polynomial(done.result)}`}</Maths>
          </>
        )}
      </p>
      {done && (
        <div
          className="longhand"
          data-unit={units[action]}
          data-bits={field.bits}
          data-scrolls={field.bits > 8 || undefined}
        >
          <p className="note">
            <Prose>{`The field polynomial is $f = ${polynomial(field.modulus)}$.`}</Prose>{" "}
            {action === "divide" && b && (
              <Prose>{`To divide by $b$, multiply by its inverse, ${hex(field.divide(1n, b))}.`}</Prose>
            )}
          </p>
          <Longhand workings={done.workings} bits={field.bits} />
        </div>
      )}
    </Figure>
  );
}
