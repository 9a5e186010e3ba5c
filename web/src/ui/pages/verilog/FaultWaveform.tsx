import "../../views/waveform/waveform.css";
import { type ReactElement, useMemo, useState } from "react";
import type { Counterexample } from "../../../analysis/verilog/run-bench.ts";
import { count, formatValue, plural, type Radix, type ValueShape } from "../../../formats/notation.ts";
import { bitLength } from "../../../math/bits.ts";
import { Layout, TraceWindow } from "../../../sim/trace.ts";
import { Stepper } from "../../kit/Stepper.tsx";
import { typeScale, useWidth } from "../../kit/use-width.ts";
import { RadixContext, Value } from "../../views/Value.tsx";
import { WaveTraces } from "../../views/waveform/WaveTraces.tsx";

type Recording = Counterexample["waveform"];

/** In pixels. A column has room for at least a short value, and is as wide as a long one needs, up to a point. */
const CHARACTER = 8.5;
const COLUMN_MARGIN = 8;
/** With no clock there are few columns, so narrow words have room for their bits. */
const BINARY_BITS = 7;
/** In characters. */
const VALUE_ROOM = 10;

function windowOf({ signals, columns }: Pick<Recording, "signals" | "columns">): TraceWindow {
  const layout = new Layout(signals);
  const rtl = Uint32Array.from(
    columns.flatMap((values) =>
      layout.columns.flatMap(({ words }, i) =>
        Array.from({ length: words }, (_, word) => Number(BigInt.asUintN(32, (values[i] ?? 0n) >> BigInt(32 * word)))),
      ),
    ),
  );
  const data = { from: 0, to: columns.length - 1, rtl, model: new Uint32Array() };
  return new TraceWindow({ rtl: layout, model: new Layout([]) }, data);
}

/** A counterexample's values are small, and a wide signal's leading zeros would crowd them out. */
export function withoutLeadingZeros<Shape extends ValueShape>(shape: Shape, values: readonly bigint[]): Shape {
  return shape.bits > 16 ? { ...shape, bits: Math.max(8, ...values.map(bitLength)) } : shape;
}

function radixFor(signals: readonly ValueShape[], isClocked: boolean): Radix {
  if (isClocked || signals.some(({ bits, kind }) => bits > 1 && kind === "integer")) return "hex";
  const widest = Math.max(...signals.map(({ bits }) => bits));
  return widest <= BINARY_BITS ? "binary" : widest <= 32 ? "hex" : "polynomial";
}

export function FaultWaveform({ isClocked, signals: declared, columns, focus, leftOut }: Recording): ReactElement {
  const signals = useMemo(
    () =>
      declared.map((signal, i) =>
        withoutLeadingZeros(
          signal,
          columns.map((values) => values[i] ?? 0n),
        ),
      ),
    [declared, columns],
  );
  const last = columns.length - 1;
  const [at, setAt] = useState(focus);
  const [measure, width] = useWidth();
  const windows = useMemo(() => [windowOf({ signals, columns })], [signals, columns]);
  const radix = radixFor(signals, isClocked);
  // Over the whole recording, so that nothing moves as the user steps.
  const valueRoom = useMemo(() => {
    const lengths = signals.map((signal, i) =>
      Math.max(...columns.map((values) => formatValue(values[i] ?? 0n, signal, radix).length)),
    );
    return Math.min(VALUE_ROOM, Math.max(...lengths));
  }, [signals, columns, radix]);
  const nameRoom = Math.max(...signals.map(({ name }) => name.length));
  const columnWidth = (COLUMN_MARGIN + CHARACTER * Math.max(2, Math.min(valueRoom, isClocked ? 5 : 6))) * typeScale();
  const span = Math.min(columns.length, Math.max(2, Math.floor(width / columnWidth)));
  const start = Math.max(0, Math.min(at - Math.floor(span / 2), columns.length - span));
  const goTo = (column: number): void => setAt(Math.max(0, Math.min(last, column)));
  const unit = isClocked ? "cycle" : "input";

  return (
    <figure className="exercise-waveform" aria-label="Waveform">
      <figcaption className="row">
        {last > 0 && <Stepper title={unit} onStep={(direction) => goTo(at + direction)} />}
        {span <= last && (
          <input
            type="range"
            aria-label={`The ${unit} that is shown`}
            min={1}
            max={last + 1}
            value={at + 1}
            onChange={({ target }) => goTo(target.valueAsNumber - 1)}
          />
        )}
        <span className="note">
          {isClocked
            ? `During cycle ${count(at + 1)} of ${count(last + 1)}. The check fails in the last.`
            : last > 0 && "The last column is the input above. The others are smaller inputs, which pass."}
        </span>
      </figcaption>
      <RadixContext value={radix}>
        <div className="waves">
          <dl style={{ width: `calc(${nameRoom + 3}ch + max(${valueRoom}ch, var(--target)))` }}>
            {signals.map((signal, i) => (
              <div key={signal.name} data-driver={signal.unit ?? "control"}>
                <dt title={signal.name}>{signal.name}</dt>
                <dd>
                  <Value value={columns[at]?.[i] ?? 0n} shape={signal} title={signal.name} room={VALUE_ROOM} />
                </dd>
              </div>
            ))}
          </dl>
          {/* biome-ignore lint/a11y: the stepper does the same by keyboard */}
          <div
            ref={measure}
            className="traces"
            onClick={({ clientX, currentTarget }) =>
              goTo(start + Math.floor(((clientX - currentTarget.getBoundingClientRect().left) / width) * span))
            }
          >
            {width > 0 && (
              <WaveTraces signals={signals} windows={windows} range={{ start, span }} cycles={last + 1} width={width} />
            )}
            <div
              className="playhead"
              style={{ translate: `${((at - start) * width) / span}px`, width: width / span }}
            />
          </div>
        </div>
      </RadixContext>
      {leftOut > 0 && <p className="note">There is no room for {plural(leftOut, "more inner signal")}.</p>}
    </figure>
  );
}
