import "./datapath.css";
import { type KeyboardEvent, type ReactElement, type SyntheticEvent, useContext, useMemo, useState } from "react";
import type { Read, Signal } from "../../../cores/core.ts";
import type { DrawnPart, DrawnWire } from "../../../cores/presentation.ts";
import { RadixContext, type ValueText, valueText } from "../../shared/Value.tsx";
import type { At } from "../state/hooks.ts";
import { page } from "../state/page.ts";
import { DatapathPart } from "./DatapathPart.tsx";
import { IdleWires, LitWire } from "./DatapathWires.tsx";

type Item = DrawnWire | DrawnPart;

const TIP_WIDTH = 300;
const ROOM = { inBox: 13, spoken: 21, inTip: 150 };
const verbs = { register: "holds", mux: "selects", unit: "gives", wire: "carries", constants: "" };

export function Datapath({ run: { id, core }, frame }: At): ReactElement {
  const { width, height, wires, parts } = core.datapath(frame);
  const viewBox = `0 0 ${width} ${height}`;
  const radix = useContext(RadixContext);
  const signals = useMemo(
    () => new Map([...core.registers, ...core.wires].map((signal) => [signal.name, signal])),
    [core],
  );
  const [pointed, setPointed] = useState<{ title: string; left: number; top: number } | null>(null);

  const textOf = (read: Read, name: string, room: number): ValueText =>
    valueText(read(name), signals.get(name) as Signal, radix, room);
  const inBox = (read: Read, name: string): string => {
    const { short, isMaths } = textOf(read, name, ROOM.inBox);
    return isMaths ? `$${short}$` : short;
  };

  function reading(item: Item, room: number): string {
    if (!("signal" in item) || item.signal === null) return "";
    if (typeof item.signal === "bigint") return `carries ${item.signal}`;
    const kind = "kind" in item ? item.kind : "wire";
    if (frame.cycle === 0 && kind !== "register") return "no cycle has run yet";
    return `${verbs[kind]} ${textOf(kind === "register" ? frame.after : frame.before, item.signal, room).short}`;
  }
  const spoken = (item: Item): string => `${item.title}: ${reading(item, ROOM.spoken)}`;

  const named = (title?: string | null): Item | undefined => [...wires, ...parts].find((item) => item.title === title);
  const elementOf = ({ target }: SyntheticEvent): Element | null => (target as Element).closest("[data-item]");

  function point(event: SyntheticEvent & { clientX?: number; clientY?: number }): void {
    const element = elementOf(event);
    const [outer, inner] = [event.currentTarget.getBoundingClientRect(), element?.getBoundingClientRect()];
    const left = Math.max(0, Math.min((event.clientX ?? inner?.left ?? 0) - outer.left, outer.width - TIP_WIDTH));
    const top = (event.clientY ?? inner?.bottom ?? 0) - outer.top + 14;
    setPointed(element && { title: element.getAttribute("data-item") ?? "", left, top });
  }

  function open(event: SyntheticEvent): void {
    const item = named(elementOf(event)?.getAttribute("data-item"));
    if (!item || !("unit" in item)) return;
    event.preventDefault();
    page.getState().setView({ unit: item.unit });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") setPointed(null);
    if (event.key === "Enter" || event.key === " ") open(event);
  }

  const shown = pointed && named(pointed.title);
  return (
    <section
      className="panel datapath"
      aria-label="Datapath"
      onPointerMove={point}
      onPointerLeave={() => setPointed(null)}
      onFocus={(event) => event.target.matches(":focus-visible") && point(event)}
      onBlur={() => setPointed(null)}
      onClick={open}
      onKeyDown={onKeyDown}
    >
      <header>
        <h2>Datapath</h2>
        <p className="note">Lit by the RTL. Click a unit to look inside.</p>
      </header>
      <div className="drawing" style={{ aspectRatio: width / height }}>
        <IdleWires key={id} wires={wires} viewBox={viewBox} />
        <svg viewBox={viewBox} aria-label="Registers, multiplexers and units">
          {wires
            .filter(({ lit }) => lit)
            .map((wire, slot) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: rerouting an element is quicker than making one, and keeps the focus
              <LitWire key={slot} wire={wire} label={spoken(wire)} />
            ))}
          {parts.map((part) => (
            <DatapathPart
              key={part.title}
              part={part}
              label={part.kind === "unit" ? `Open the ${part.unit}` : spoken(part)}
              value={
                part.kind === "register"
                  ? inBox(frame.after, part.signal)
                  : part.kind === "unit" && part.hasResult
                    ? inBox(frame.before, part.signal)
                    : ""
              }
              previous={part.kind === "register" && part.lit ? inBox(frame.before, part.signal) : ""}
            />
          ))}
        </svg>
      </div>
      {shown && (
        <p className="tip" role="tooltip" style={{ left: pointed.left, top: pointed.top, maxWidth: TIP_WIDTH }}>
          <strong>{shown.title}</strong>
          <span>{reading(shown, ROOM.inTip)}</span>
        </p>
      )}
    </section>
  );
}
