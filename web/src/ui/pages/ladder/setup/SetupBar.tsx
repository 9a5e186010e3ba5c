import { Binary, Dices } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { page, position } from "../../../../app/stores/ladder.ts";
import { scalarText, withCurve, withDesign } from "../../../../app/stores/ladder-form.ts";
import { curvesOf, designById, designs } from "../../../../cores/designs.ts";
import { fieldText } from "../../../../formats/notation.ts";
import { type Curve, isToyField, randomScalar } from "../../../../math/curves.ts";
import { BitGrid } from "../../../kit/BitGrid.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { focusTimeline } from "../../../views/transport/Timeline.tsx";
import { Coefficients, pickRandomPoint } from "./Coefficients.tsx";
import { TextInput } from "./TextInput.tsx";

const INLINE_BITS = 8;

function KeyBits({ curve }: { curve: Curve }): ReactElement {
  const typed = useStore(page, (state) => state.reading.k);
  const running = useStore(position, (state) => state.shown?.run.setup.k);
  const current = useStore(position, ({ shown }) =>
    shown && shown.frame.cycle > 0
      ? shown.run.core.spanLevels.find(({ id }) => id === "bit")?.at(shown.frame.before)?.id
      : undefined,
  );
  const { bits } = curve.field;
  const k = typed ?? BigInt.asUintN(bits, running ?? 0n);
  const toggle = (bit: number): void => page.getState().submit({ k: scalarText(k ^ (1n << BigInt(bit)), curve) });
  return <BitGrid name="k" value={k} bits={bits} current={Number(current)} onToggle={toggle} />;
}

function CurveOptions({ label, curves }: { label: string; curves: readonly Curve[] }): ReactElement {
  return (
    <optgroup label={label}>
      {curves.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </optgroup>
  );
}

export function SetupBar(): ReactElement {
  const { form, reading, submit } = useStore(page);
  const { named, curve } = reading;
  const offered = curvesOf(designById(form.design));

  return (
    <section className="setup" aria-label="Inputs">
      <div className="field">
        <label htmlFor="design">Design</label>
        <div className="entry">
          <select id="design" value={form.design} onChange={(event) => submit(withDesign(form, event.target.value))}>
            {designs.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </div>
      </div>

      <div className="field">
        <label htmlFor="curve">Curve</label>
        <div className="entry">
          <select id="curve" value={form.curve} onChange={(event) => submit(withCurve(form, event.target.value))}>
            <CurveOptions
              label="Small enough to check by hand"
              curves={offered.filter(({ field }) => isToyField(field))}
            />
            <CurveOptions label="NIST" curves={offered.filter(({ field }) => !isToyField(field))} />
          </select>
          <Coefficients />
        </div>
        <p className="remark" role={curve ? undefined : "alert"}>
          <Prose>
            {curve
              ? `$${fieldText(named.field)}$${curve === named ? "" : ", your $a$ and $b$"}`
              : "$a$ or $b$ is not valid"}
          </Prose>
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
        <button
          type="button"
          className="button"
          aria-label="Random k"
          title="Random k"
          onClick={() => submit({ k: scalarText(randomScalar(curve ?? named), named) })}
        >
          <Dices />
        </button>
      </TextInput>

      <TextInput field="point" label="Point $P$" onDone={focusTimeline}>
        <button
          type="button"
          className="button"
          aria-label="Random P"
          title="Random P"
          disabled={!curve}
          onClick={pickRandomPoint}
        >
          <Dices />
        </button>
      </TextInput>

      <label
        className="tick"
        title="Read every bit of k, leading zeros too, so that every key takes the same number of cycles"
      >
        <input
          type="checkbox"
          checked={form.constantTime}
          onChange={(event) => submit({ constantTime: event.target.checked })}
        />
        Constant time
      </label>
    </section>
  );
}
