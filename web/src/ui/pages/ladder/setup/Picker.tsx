// Every design and every curve, with a line on each.
import "./picker.css";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { editForm, ladderForm } from "../../../../app/stores/ladder.ts";
import { designFor, withAnyCurve, withDesign } from "../../../../app/stores/ladder-form.ts";
import { designs } from "../../../../cores/designs.ts";
import { count, fieldText } from "../../../../formats/notation.ts";
import { type Curve, isToyField } from "../../../../math/curves.ts";
import { namedCurves } from "../../../../math/named-curves.ts";
import { Button } from "../../../kit/Button.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import { EquationField } from "../../../views/EquationField.tsx";

function aboutCurve({ name, field, subgroup, b, secName = name }: Curve): string {
  if (subgroup && isToyField(field))
    return `${count(Number(subgroup.order * subgroup.cofactor))} points over $${fieldText(field)}$`;
  if (field.kind === "prime") return `${secName === name ? "" : `${secName}, `}${field.bits}-bit prime`;
  return `${b === 1n ? "Koblitz" : "Random"}, over $${fieldText(field)}$`;
}

const groups: Record<string, (curve: Curve) => boolean> = {
  "Binary, to check by hand": ({ field }) => isToyField(field) && field.kind === "binary",
  "Binary, standard": ({ field }) => !isToyField(field) && field.kind === "binary",
  "Prime, to check by hand": ({ field }) => isToyField(field) && field.kind === "prime",
  "Prime, standard": ({ field }) => !isToyField(field) && field.kind === "prime",
};

interface ChoiceProps {
  readonly group: "design" | "curve";
  readonly value: string;
  readonly title: string;
  readonly about: string;
  /** Says what else would change. */
  readonly aside?: string;
  onChoose(): void;
}

function Choice({ group, value, title, about, aside, onChoose }: ChoiceProps): ReactElement {
  const checked = useStore(ladderForm, ({ form }) => form[group] === value);
  return (
    <label className="picker-choice" title={aside}>
      <input type="radio" name={group} value={value} checked={checked} onChange={onChoose} />
      <strong>
        {title}
        {aside && " *"}
      </strong>
      <span className="note">
        <Prose>{about}</Prose>
      </span>
    </label>
  );
}

export default function Picker({ onDone }: { onDone(): void }): ReactElement {
  const current = useStore(ladderForm, ({ form }) => form.design);
  const name = useStore(ladderForm, ({ reading }) => (reading.curve ?? reading.named).name);
  return (
    <div className="picker">
      <fieldset className="picker-designs">
        <legend>Design</legend>
        {designs.map(({ id, title, about }) => (
          <Choice
            key={id}
            group="design"
            value={id}
            title={title}
            about={about}
            onChoose={() => editForm((form) => withDesign(form, id))}
          />
        ))}
      </fieldset>
      <div className="picker-curves">
        <EquationField name={name} onChange={(curve) => editForm((form) => withAnyCurve(form, curve))} />
        {Object.entries(groups).map(([heading, belongs]) => (
          <fieldset key={heading}>
            <legend>{heading}</legend>
            {namedCurves.filter(belongs).map((curve) => {
              const design = designFor(current, curve);
              return (
                <Choice
                  key={curve.name}
                  group="curve"
                  value={curve.name}
                  title={curve.name}
                  about={aboutCurve(curve)}
                  aside={design.id === current ? undefined : `Switches to: ${design.title}`}
                  onChoose={() => editForm((form) => withAnyCurve(form, curve))}
                />
              );
            })}
          </fieldset>
        ))}
      </div>
      <div className="row spread">
        <p className="note">* This design does not run that curve. Choosing it switches to a design that does.</p>
        <Button kind="primary" onClick={onDone}>
          Done
        </Button>
      </div>
    </div>
  );
}
