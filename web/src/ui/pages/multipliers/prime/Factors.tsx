import { Dices } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { type Factor, primeBench } from "../../../../app/stores/prime-bench.ts";
import { interleavedMultipliers } from "../../../../cores/interleaved/design.ts";
import { parseMultiplier, parsePrimeCurve } from "../../../../formats/typed-modmul.ts";
import { randomBits } from "../../../../math/bits.ts";
import { isToyField, primeCurves } from "../../../../math/curves.ts";
import { Choice } from "../../../kit/Select.tsx";
import { TextField } from "../../../kit/TextField.tsx";
import { FieldSwitch } from "../FieldSwitch.tsx";

function Typed({ name, children }: { name: Factor; children?: ReactNode }): ReactElement {
  const text = useStore(primeBench, (state) => state.texts[name]);
  const remark = useStore(primeBench, (state) => state.remarks[name]);
  const { type, submit } = primeBench.getState();
  return (
    <TextField
      name={name}
      label={`$${name.toUpperCase()}$`}
      text={text}
      remark={remark}
      onType={(typed) => type({ [name]: typed })}
      onEnter={submit}
    >
      {children}
    </TextField>
  );
}

function primeTitle(name: string): string {
  const { field } = parsePrimeCurve(name);
  return isToyField(field) ? `p = ${field.modulus}` : `p of ${name}`;
}

export function Factors(): ReactElement {
  const { design, curve } = useStore(primeBench, (state) => state.shown.modmul);
  const { change, changePrime } = primeBench.getState();
  // The spare bits make the remainder as good as uniform.
  const random = (): bigint => curve.field.reduce(randomBits(curve.field.bits + 64));
  return (
    <section className="setup controls" aria-label="Multiplier">
      <FieldSwitch field="prime" />
      <div className="entry">
        <Choice
          label="Design"
          value={design.id}
          options={interleavedMultipliers.map(({ id }) => id)}
          text={(id) => parseMultiplier(id).title}
          onChange={(id) => change({ design: parseMultiplier(id) })}
        />
        <Choice
          label="Prime"
          value={curve.name}
          options={primeCurves.map(({ name }) => name)}
          text={primeTitle}
          onChange={(name) => changePrime(parsePrimeCurve(name))}
        />
      </div>
      <Typed name="x" />
      <Typed name="y">
        <button
          type="button"
          className="button"
          aria-label="Random X and Y"
          title="Random X and Y"
          onClick={() => change({ x: random(), y: random() })}
        >
          <Dices />
        </button>
      </Typed>
    </section>
  );
}
