import "./waveform.css";
import { ChevronsLeft, ChevronsRight, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactElement, useDeferredValue, useMemo, useRef, useState } from "react";
import { useSession } from "../../../app/runs/session.ts";
import { pageOf } from "../../../app/runs/trace-pages.ts";
import { count } from "../../../formats/notation.ts";
import { PictureButtons } from "../../kit/PictureButtons.tsx";
import { useGestures } from "../../kit/use-gestures.ts";
import { useWidth } from "../../kit/use-width.ts";
import { type At, useAnswer, useView } from "../session.tsx";
import { Value } from "../Value.tsx";
import { SignalPicker } from "./SignalPicker.tsx";
import { WaveTraces } from "./WaveTraces.tsx";
import { clampRange, MAX_SPAN, revealing, type TimeRange, zoomed } from "./wave-geometry.ts";

export function Waveform({ run, frame }: At): ReactElement {
  const { player } = useSession();
  const { core, trace, summary } = run;
  const { cycles } = summary;
  const names = useView("signals") ?? core.defaultWaveform;
  const all = useMemo(() => [...core.registers, ...core.wires], [core]);
  const signals = useMemo(
    () => [...new Set(names)].flatMap((name) => all.filter((signal) => signal.name === name)),
    [all, names],
  );
  const [measure, width] = useWidth();

  const [held, setHeld] = useState({ start: 0, span: Math.max(4, Math.round(innerWidth / 110)), cycle: -1 });
  const range = useMemo(() => clampRange(held, cycles), [held, cycles]);
  if (held.cycle !== frame.cycle) {
    setHeld({ ...revealing(range, frame.cycle, cycles), cycle: frame.cycle });
  }
  const setRange = (next: TimeRange): void => setHeld({ ...clampRange(next, cycles), cycle: frame.cycle });
  // Stable while only the cursor moves, so that a step does not redraw the traces.
  const wanted = useMemo(() => ({ start: range.start, span: range.span }), [range.start, range.span]);
  // Turning the page takes a frame of its own, so the step's other views do not wait for it.
  const drawn = useDeferredValue(wanted);
  const [from, to] = [Math.floor(wanted.start), Math.ceil(wanted.start + wanted.span)];
  const windows = useAnswer(run, () => trace.windows(from, to), [pageOf(from), pageOf(to), cycles]);

  const picture = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLDivElement>(null);
  const timeAt = (clientX: number): number =>
    range.start + ((clientX - (area.current?.getBoundingClientRect().left ?? 0)) / width) * range.span;

  const pan = (from: TimeRange, pixels: number): void =>
    setRange({ ...from, start: from.start + (pixels / width) * from.span });
  const gestures = useGestures(area, {
    view: range,
    onDrag: (from, dx) => pan(from, -dx),
    onClick: (_, clientX) => player.getState().goTo(Math.ceil(timeAt(clientX))),
    onWheel({ ctrlKey, metaKey, shiftKey, deltaX, deltaY, clientX }) {
      if (ctrlKey || metaKey) setRange(zoomed(range, Math.exp(deltaY / 250), timeAt(clientX), cycles));
      else if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) pan(range, deltaX || deltaY);
      else return false;
      return true;
    },
  });

  const centre =
    frame.cycle >= range.start && frame.cycle <= range.start + range.span ? frame.cycle : range.start + range.span / 2;
  const buttons = [
    ["Zoom in", ZoomIn, zoomed(range, 1 / 2, centre, cycles)],
    ["Zoom out", ZoomOut, zoomed(range, 2, centre, cycles)],
    ["Pan left", ChevronsLeft, { ...range, start: range.start - range.span / 2 }],
    ["Pan right", ChevronsRight, { ...range, start: range.start + range.span / 2 }],
  ] as const;

  return (
    <div className="waveform">
      <div className="row">
        <SignalPicker all={all} chosen={names} />
        {buttons.map(([label, Icon, next]) => (
          <button
            key={label}
            type="button"
            className="button"
            aria-label={label}
            title={label}
            onClick={() => setRange(next)}
          >
            <Icon />
          </button>
        ))}
        <button type="button" className="button" onClick={() => setRange(zoomed(range, cycles, centre, cycles))}>
          {cycles < MAX_SPAN ? "Whole run" : "Widest view"}
        </button>
        <PictureButtons svg={picture} name="waveform" />
        <p className="note">
          <span data-testid="wave-range">
            Cycles {count(Math.floor(range.start) + 1)} to{" "}
            {count(Math.min(cycles, Math.ceil(range.start + range.span)))}
          </span>
          . Drag to pan, Ctrl + wheel to zoom. Wires and the state are read in the shaded cycle, and registers just
          after its edge.
        </p>
      </div>
      <div ref={picture} className="waves">
        <dl>
          {signals.map((signal) => (
            <div key={signal.name} data-driver={signal.unit ?? "control"}>
              <dt data-caption>{signal.name}</dt>
              <dd>
                <Value
                  value={(core.wires.includes(signal) || signal.choices ? frame.before : frame.after)(signal.name)}
                  shape={signal}
                  title={signal.name}
                />
              </dd>
            </div>
          ))}
        </dl>
        <div ref={measure} className="traces">
          <div ref={area} data-testid="traces" {...gestures}>
            {width > 0 && (
              <WaveTraces signals={signals} windows={windows ?? []} range={drawn} cycles={cycles} width={width} />
            )}
            <div
              className="playhead"
              style={{
                translate: `${((frame.cycle - 1 - drawn.start) * width) / drawn.span}px`,
                width: width / drawn.span,
              }}
            />
          </div>
        </div>
      </div>
    </div>
  );
}
