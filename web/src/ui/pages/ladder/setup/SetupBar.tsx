import { Binary, ChevronDown, Dices } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { useStore } from "zustand";
import { spanAt } from "../../../../app/runs/player.ts";
import { editForm, ladder, ladderForm, ladderSession } from "../../../../app/stores/ladder.ts";
import { keyText, withOption } from "../../../../app/stores/ladder-form.ts";
import { keyBitsFor } from "../../../../cores/design.ts";
import { designById } from "../../../../cores/designs.ts";
import { defendOption } from "../../../../cores/protected-ladder/design.ts";
import {
  curveText,
  type FieldRadix,
  fieldText,
  filledEquation,
  powersIn,
  shorten,
} from "../../../../formats/notation.ts";
import { formOf } from "../../../../math/curve-form.ts";
import { type Curve, isToyField, randomScalar } from "../../../../math/curves.ts";
import { BitGrid } from "../../../kit/BitGrid.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Checkbox } from "../../../kit/Checkbox.tsx";
import { FoldedInputs } from "../../../kit/FoldedInputs.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { focusTimeline } from "../../../views/transport/Timeline.tsx";
import { useFieldRadix } from "../../../views/Value.tsx";
import { Coefficients, pickRandomPoint } from "./Coefficients.tsx";
import { TextInput } from "./TextInput.tsx";

const Picker = lazy(() => import("./Picker.tsx"));
const Defences = lazy(() => import("./Defences.tsx"));

const INLINE_BITS = 8;

const setKey = (k: bigint, curve: Curve): void => editForm((form) => ({ ...form, k: keyText(k, curve) }));

function aboutCurve(curve: Curve, radix: FieldRadix): string {
  const { field, subgroup } = curve;
  if (field.kind === "prime" && isToyField(field)) return `$${curveText(curve).replace("mod", "\\mod")}$`;
  // The button's width has no room for the field's polynomial too.
  if (radix === "power" && powersIn(field)) return `$${filledEquation(curve, radix)}$ over $${fieldText(field)}$`;
  return `$${fieldText(field)}$${subgroup ? "" : ", your $a$ and $b$"}`;
}

function KeyBits({ curve }: { curve: Curve }): ReactElement {
  const typed = useStore(ladderForm, (state) => state.reading.k);
  const lastGood = useStore(ladder, ({ setup }) => setup.k);
  const current = useStore(ladderSession.loader, ({ shown }) =>
    shown && shown.frame.cycle > 0 && shown.run.core.scalar === undefined
      ? spanAt(shown.run.core, "bit", shown.frame.before)?.bit
      : undefined,
  );
  const design = useStore(ladderForm, (state) => designById(state.form.design));
  const bits = keyBitsFor(design, curve.field, typed ?? 0n);
  const k = typed ?? BigInt.asUintN(bits, lastGood);
  const toggle = (bit: number): void => setKey(k ^ (1n << BigInt(bit)), curve);
  return <BitGrid name="k" value={k} bits={bits} current={current} onToggle={toggle} />;
}

export function SetupBar(): ReactElement {
  const { form, reading } = useStore(ladderForm);
  const { named, curve } = reading;
  const radix = useFieldRadix();
  const design = designById(form.design);
  const { name } = curve ?? named;
  const { isRfc7748, axes } = formOf(named);
  const isAlwaysOn = (id: string): boolean => design.alwaysOn?.some((option) => option.id === id) ?? false;
  const summary = `$k$ = ${shorten(form.k.replaceAll("$", ""), 11)} on ${name}, ${design.title}`;

  return (
    <FoldedInputs summary={<Prose>{summary}</Prose>}>
      <section className="setup" aria-label="Inputs">
        <div className="field">
          <label htmlFor="picker">Run</label>
          <div className="entry">
            <Popover
              id="picker"
              heading="Design and curve"
              className="button picker-button"
              aria-label={`Design and curve: ${design.title} on ${name}`}
              content={(close) => <Picker onDone={close} />}
            >
              {design.title} on {name} <ChevronDown />
            </Popover>
            {!isRfc7748 && <Coefficients />}
          </div>
          <p className="remark" role={curve ? undefined : "alert"}>
            <Prose>{curve ? aboutCurve(curve, radix) : "$a$ or $b$ is not valid"}</Prose>
          </p>
        </div>

        <TextInput field="k" label="Key $k$" onDone={focusTimeline}>
          {named.field.bits <= INLINE_BITS ? (
            <KeyBits curve={named} />
          ) : (
            <Popover
              heading="Click a bit of k to change it"
              aria-label="Bits of k"
              title="Edit the bits"
              content={() => <KeyBits curve={named} />}
            >
              <Binary />
            </Popover>
          )}
          <Button label="Random k" onClick={() => setKey(randomScalar(curve ?? named), named)}>
            <Dices />
          </Button>
        </TextInput>

        <TextInput field="point" label={axes[1] ? "Point $P$" : `$${axes[0][1]}$ of $P$`} onDone={focusTimeline}>
          <Button label="Random P" disabled={!curve} onClick={pickRandomPoint}>
            <Dices />
          </Button>
        </TextInput>

        {design.options.includes(defendOption) && (
          <Suspense>
            <Defences />
          </Suspense>
        )}

        {design.options
          .filter((option) => option.kind === "switch")
          .map(({ id, title, about }) => (
            <Checkbox
              key={id}
              title={isAlwaysOn(id) ? "Always on, in this design" : about}
              checked={isAlwaysOn(id) || form.options[id] === true}
              disabled={isAlwaysOn(id)}
              onChange={(checked) => editForm((now) => withOption(now, id, checked))}
            >
              {title}
            </Checkbox>
          ))}
      </section>
    </FoldedInputs>
  );
}
