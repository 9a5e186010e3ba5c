import type { ReactElement } from "react";
import { useStore } from "zustand";
import { editForm, ladderForm } from "../../../../app/stores/ladder.ts";
import { scalarText, withCurve } from "../../../../app/stores/ladder-form.ts";
import { equationText, polynomial, shorten, typedPointText } from "../../../../formats/notation.ts";
import { randomPoint } from "../../../../math/curves.ts";
import { Button } from "../../../kit/Button.tsx";
import { Maths, Prose } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { TextInput } from "./TextInput.tsx";

export function pickRandomPoint(): void {
  const { curve } = ladderForm.getState().reading;
  if (curve) editForm((form) => ({ ...form, point: typedPointText(randomPoint(curve), curve) }));
}

export function Coefficients(): ReactElement {
  const { named, curve, statuses } = useStore(ladderForm, (state) => state.reading);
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
            <Prose>{`$${equationText(named)}$ over the field of ${named.name}, ${modulus}.`}</Prose>
          </p>
          <TextInput field="a" label="Coefficient $a$" />
          <TextInput field="b" label="Coefficient $b$" />
          {statuses.point?.isError && (
            <p className="note">
              <Prose>This curve needs a point $P$ of its own: type one, or pick one here.</Prose>
            </p>
          )}
          <div className="row">
            <Button disabled={!curve} onClick={pickRandomPoint}>
              Pick a point on this curve
            </Button>
            <Button disabled={curve === named} onClick={() => editForm((form) => withCurve(form, named.name))}>
              Back to {named.name}
            </Button>
          </div>
        </>
      )}
    >
      <Maths>a, b</Maths>
    </Popover>
  );
}
