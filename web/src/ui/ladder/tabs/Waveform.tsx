import "./waveform.css";
import { ChevronsLeft, ChevronsRight, ZoomIn, ZoomOut } from "lucide-react";
import { type PointerEvent, type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { count } from "../../../formats/notation.ts";
import { useWidth } from "../../shared/use-width.ts";
import { Value } from "../../shared/Value.tsx";
import { type At, useAnswer, useView } from "../state/hooks.ts";
import { player } from "../state/page.ts";
import { SignalPicker } from "./SignalPicker.tsx";
import { WaveTraces } from "./WaveTraces.tsx";
import { clampRange, revealing, type TimeRange, zoomed } from "./wave-geometry.ts";

const DRAG_THRESHOLD = 4;

export function Waveform({ run, frame }: At): ReactElement {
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
    const wanted = revealing(range, frame.cycle, cycles);
    setHeld({ ...wanted, cycle: frame.cycle });
  }
  const setRange = (next: TimeRange): void => setHeld({ ...clampRange(next, cycles), cycle: frame.cycle });
  // Stable while only the cursor moves, so that a step does not redraw the traces.
  const drawn = useMemo(() => ({ start: range.start, span: range.span }), [range.start, range.span]);
  const windows = useAnswer(run, () => trace.windows(Math.floor(drawn.start), Math.ceil(drawn.start + drawn.span)), [
    drawn,
  ]);

  const area = useRef<HTMLDivElement>(null);
  const timeAt = (clientX: number): number =>
    range.start + ((clientX - (area.current?.getBoundingClientRect().left ?? 0)) / width) * range.span;

  // React's wheel listeners are passive, and so could not keep the browser from zooming the page.
  useEffect(() => {
    const element = area.current;
    const onWheel = (event: WheelEvent): void => {
      const sideways = event.shiftKey
        ? event.deltaX || event.deltaY
        : Math.abs(event.deltaX) > Math.abs(event.deltaY)
          ? event.deltaX
          : 0;
      if (event.ctrlKey || event.metaKey)
        setRange(zoomed(range, Math.exp(event.deltaY / 250), timeAt(event.clientX), cycles));
      else if (sideways) setRange({ ...range, start: range.start + (sideways / width) * range.span });
      else return;
      event.preventDefault();
    };
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  });

  const drag = useRef<{ x: number; start: number; moved: boolean } | null>(null);
  function onPointer(event: PointerEvent<HTMLElement>): void {
    if (event.type === "pointerdown") {
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { x: event.clientX, start: range.start, moved: false };
    }
    const current = drag.current;
    if (!current) return;
    current.moved ||= Math.abs(event.clientX - current.x) > DRAG_THRESHOLD;
    if (current.moved)
      setRange({ ...range, start: current.start - ((event.clientX - current.x) / width) * range.span });
    if (event.type !== "pointerup") return;
    if (!current.moved) player.getState().goTo(Math.ceil(timeAt(event.clientX)));
    drag.current = null;
  }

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
        <button type="button" className="button" onClick={() => setRange({ start: 0, span: cycles + 1 })}>
          Whole run
        </button>
        <p className="note">
          <span data-testid="wave-range">
            Cycles {count(Math.floor(range.start) + 1)} to{" "}
            {count(Math.min(cycles, Math.ceil(range.start + range.span)))}
          </span>
          . Drag to pan, Ctrl + wheel to zoom. Wires and the state are read in the shaded cycle, and registers just
          after its edge.
        </p>
      </div>
      <div className="waves">
        <dl>
          {signals.map((signal) => (
            <div key={signal.name} data-driver={signal.unit ?? "control"}>
              <dt>{signal.name}</dt>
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
          <div
            ref={area}
            data-testid="traces"
            onPointerDown={onPointer}
            onPointerMove={onPointer}
            onPointerUp={onPointer}
            onPointerCancel={() => (drag.current = null)}
          >
            {width > 0 && (
              <WaveTraces signals={signals} windows={windows ?? []} range={drawn} cycles={cycles} width={width} />
            )}
            <div
              className="playhead"
              style={{
                translate: `${((frame.cycle - 1 - range.start) * width) / range.span}px`,
                width: width / range.span,
              }}
            />
          </div>
        </div>
      </div>
    </div>
  );
}
