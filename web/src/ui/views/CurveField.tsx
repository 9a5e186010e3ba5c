import "./curve-field.css";
import { ChevronDown } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { readField } from "../../formats/field-status.ts";
import { curveText } from "../../formats/notation.ts";
import { parseCurve, workedCurves } from "../../formats/typed-curve.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { Button } from "../kit/Button.tsx";
import { Popover } from "../kit/Popover.tsx";
import { TextField } from "../kit/TextField.tsx";
import { Formula } from "./working/Formula.tsx";

const groups: Readonly<Record<string, (curve: Curve) => boolean>> = {
  "Small prime fields": ({ field }) => isToyField(field) && field.kind === "prime",
  "Small binary fields": ({ field }) => isToyField(field) && field.kind === "binary",
  "Standard curves": ({ field }) => !isToyField(field),
};

function Presets({ onPick }: { onPick(name: string): void }): ReactElement {
  return (
    <>
      {Object.entries(groups).map(([title, belongs]) => (
        <fieldset key={title} className="curve-presets">
          <legend className="note">{title}</legend>
          {workedCurves()
            .filter(belongs)
            .map((curve) => (
              <Button key={curve.name} kind="quiet" onClick={() => onPick(curve.name)}>
                <strong>{curve.name}</strong>{" "}
                {isToyField(curve.field) && (
                  <Formula>{curveText(curve, curve.field.bits <= 4 ? "power" : "hex").replace("mod", "\\mod")}</Formula>
                )}
              </Button>
            ))}
        </fieldset>
      ))}
    </>
  );
}

interface Props {
  /** A name or an equation. If `parseCurve` refuses it, the field says why. */
  readonly text: string;
  readonly label?: string;
  /** In place of the equation that was read, where the page shows that itself. */
  readonly hint?: string;
  onChange(text: string): void;
}

export function CurveField({ text, label = "Curve", hint, onChange }: Props): ReactElement {
  const { status } = useMemo(() => readField(() => parseCurve(text)), [text]);
  return (
    <TextField
      name="curve"
      label={label}
      text={text}
      status={hint && !status.isError ? { ...status, text: hint } : status}
      placeholder="y^2 = x^3 + 2x + 2 mod 17"
      onChange={onChange}
    >
      <Popover
        heading="Named curves"
        content={(close) => (
          <Presets
            onPick={(name) => {
              onChange(name);
              close();
            }}
          />
        )}
      >
        Presets <ChevronDown />
      </Popover>
    </TextField>
  );
}
