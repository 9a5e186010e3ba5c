import "../../../views/inspector/inspector.css";
import "./widgets.css";
import { type ReactElement, useState } from "react";
import { readElement } from "../../../../app/facts/forms.ts";
import type { Unit } from "../../../../cores/core.ts";
import { longhand, type Working } from "../../../../cores/longhand.ts";
import { type FieldStatus, readField } from "../../../../formats/field-status.ts";
import { fieldText, hex, polynomial } from "../../../../formats/notation.ts";
import type { Parsed } from "../../../../formats/values.ts";
import type { BinaryField } from "../../../../math/binary-field.ts";
import { bitLength } from "../../../../math/bits.ts";
import { binaryCurves, isToyField } from "../../../../math/curves.ts";
import { InputError } from "../../../../math/input-error.ts";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { Segmented } from "../../../kit/Segmented.tsx";
import { TextField } from "../../../kit/TextField.tsx";
import { WorkingTable } from "../../../views/inspector/Longhand.tsx";

const fields = new Map(
  binaryCurves.filter(({ field }) => isToyField(field)).map(({ field }) => [`${field.bits}`, field]),
);
const actions = ["add", "multiply", "square", "divide"] as const;
type Action = (typeof actions)[number];
const units: Record<Action, Unit> = { add: "adder", multiply: "multiplier", square: "squarer", divide: "inverter" };

function operand(text: string, { bits }: BinaryField, isDivisor = false): Parsed<bigint> {
  const value = readElement(text);
  if (bitLength(value) > bits) throw new InputError(`That has ${bitLength(value)} bits, and this field has ${bits}.`);
  if (isDivisor && value === 0n) throw new InputError("0 is the one element that nothing can be divided by.");
  return { value, echo: `${hex(value)} = ${polynomial(value)}` };
}

function work(
  field: BinaryField,
  action: Action,
  a: bigint,
  b: bigint,
): { sum: string; result: bigint; workings: Working[] } {
  const product = (name: string, value: bigint): Working[] =>
    longhand(field, { kind: "multiply", a: { name: "a", value: a }, b: { name, value }, result: 0n, instance: "" });
  switch (action) {
    case "add": {
      const workings = longhand(field, {
        kind: "add",
        a: { name: "a", value: a },
        b: { name: "b", value: b },
        result: 0n,
      });
      return { sum: "a + b", result: field.add(a, b), workings };
    }
    case "multiply":
      return { sum: "a·b", result: field.multiply(a, b), workings: product("b", b) };
    case "square":
      return {
        sum: "a²",
        result: field.square(a),
        workings: longhand(field, { kind: "square", a: { name: "a", value: a }, result: 0n }),
      };
    case "divide":
      return { sum: "a/b", result: field.divide(a, b), workings: product("b^{−1}", field.divide(1n, b)) };
  }
}

interface Props {
  readonly action?: Action;
  readonly a?: string;
  readonly b?: string;
}

/** Arithmetic in the toy fields, with its working. This is the model's arithmetic, and not the RTL. */
export function Calculator({ action: first = "multiply", ...operands }: Props): ReactElement {
  const [bits, setBits] = useState("4");
  const [action, setAction] = useState(first);
  const [texts, setTexts] = useState({ a: operands.a ?? "0111", b: operands.b ?? "1010" });
  const field = fields.get(bits) as BinaryField;
  const names = action === "square" ? (["a"] as const) : (["a", "b"] as const);
  const remarks: Partial<Record<"a" | "b", FieldStatus>> = {};
  const [a = null, b = 0n] = names.map((name) =>
    readField(remarks, name, () => operand(texts[name], field, name === "b" && action === "divide")),
  );
  const done = a !== null && b !== null ? work(field, action, a, b) : null;
  const top = Math.max(0, ...(done?.workings ?? []).flatMap(({ rows }) => rows.map((row) => row.top)));
  const exponents = Array.from({ length: top + 1 }, (_, i) => top - i);

  return (
    <section className="widget calculator" aria-label="Calculator" data-unit={units[action]}>
      <div className="row spread">
        <Segmented label="Operation" choices={actions} value={action} onChange={setAction} />
        <Segmented
          label="Field"
          choices={[...fields.keys()]}
          value={bits}
          onChange={setBits}
          render={(choice) => <Maths>{fieldText(fields.get(choice) as BinaryField)}</Maths>}
        />
      </div>
      <div className="pair">
        {names.map((name) => (
          <TextField
            key={name}
            name={name}
            label={`$${name}$`}
            text={texts[name]}
            remark={remarks[name]}
            onType={(text) => setTexts({ ...texts, [name]: text })}
            onEnter={() => {}}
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
        <div className="longhand">
          <p className="note">
            <Prose>{`The field polynomial is $f = ${polynomial(field.modulus)}$.`}</Prose>{" "}
            {action === "divide" && b && (
              <Prose>{`The inverse of $b$, the element that it multiplies to 1, is ${hex(field.divide(1n, b))}.`}</Prose>
            )}
          </p>
          {done.workings.map(({ title, rows }) => (
            <WorkingTable key={title} working={{ title, rows }} exponents={exponents} bits={field.bits} />
          ))}
        </div>
      )}
    </section>
  );
}
