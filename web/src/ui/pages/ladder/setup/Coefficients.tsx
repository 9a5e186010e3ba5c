import type { ReactElement } from "react";
import { useStore } from "zustand";
import { page } from "../../../../app/stores/ladder.ts";
import { scalarText, withCurve } from "../../../../app/stores/ladder-form.ts";
import { equationText, pointText, polynomial, shorten } from "../../../../formats/notation.ts";
import { randomPoint } from "../../../../math/curves.ts";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { TextInput } from "./TextInput.tsx";

export function pickRandomPoint(): void {
  // Text that was typed a moment ago may have changed the curve.
  page.getState().submit();
  const { reading, submit } = page.getState();
  if (reading.curve) submit({ point: pointText(randomPoint(reading.curve)) });
}

export function Coefficients(): ReactElement {
  const { named, curve, remarks } = useStore(page, (state) => state.reading);
  const { field } = named;
  const modulus =
    field.kind === "binary"
      ? `whose polynomial is $f = ${polynomial(field.modulus)}$`
      : `whose prime $p$ is ${shorten(scalarText(field.modulus, named), 21)}`;
  return (
    <Popover
      heading="Your own curve"
      aria-label="Edit a and b"
      data-invalid={!curve}
      content={() => (
        <>
          <p>
            <Prose>{`$${equationText(field)}$ over the field of ${named.name}, ${modulus}.`}</Prose>
          </p>
          <TextInput field="a" label="Coefficient $a$" />
          <TextInput field="b" label="Coefficient $b$" />
          {remarks.point?.isError && (
            <p className="note">
              <Prose>This curve needs a point $P$ of its own: type one, or pick one here.</Prose>
            </p>
          )}
          <div className="row">
            <button type="button" className="button" disabled={!curve} onClick={pickRandomPoint}>
              Pick a point on this curve
            </button>
            <button
              type="button"
              className="button"
              disabled={curve === named}
              onClick={() => page.getState().submit(withCurve(page.getState().form, named.name))}
            >
              Back to {named.name}
            </button>
          </div>
        </>
      )}
    >
      <Maths>a, b</Maths>
    </Popover>
  );
}
