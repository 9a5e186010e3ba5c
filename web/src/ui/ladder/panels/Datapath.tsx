import "./datapath.css";
import { type ReactElement, type SVGProps, type SyntheticEvent, useContext, useRef, useState } from "react";
import type { DrawnPart, DrawnWire } from "../../../cores/presentation.ts";
import { SvgProse } from "../../shared/Maths.tsx";
import { RadixContext, valueText } from "../../shared/Value.tsx";
import type { At } from "../state/hooks.ts";
import { page } from "../state/page.ts";
import { DatapathPart, signalNamed } from "./DatapathPart.tsx";

type Item = DrawnWire | DrawnPart;

function WireShape({ wire }: { wire: DrawnWire }): ReactElement {
  const path = `M${wire.points.join("L")}`;
  const [x, y] = wire.points.at(-1) ?? [0, 0];
  return (
    <>
      <path className="reach" d={path} />
      <path className="line" d={path} />
      {wire.junction && <circle cx={wire.junction[0]} cy={wire.junction[1]} r={wire.lit ? 3 : 1.8} />}
      {wire.lit && <path className="arrow" d={`M${x} ${y}l-8 -4.5v9z`} />}
      {wire.lit && wire.label && (
        <text x={wire.label.at[0]} y={wire.label.at[1]} textAnchor="middle">
          <SvgProse>{wire.label.text}</SvgProse>
        </text>
      )}
    </>
  );
}

export function Datapath(at: At): ReactElement {
  const { width, height, wires, parts } = at.run.core.datapath(at.frame);
  const radix = useContext(RadixContext);
  const panel = useRef<HTMLElement>(null);
  const [pointed, setPointed] = useState<{ title: string; left: number; top: number } | null>(null);

  function reading(item: Item): string {
    if (!("signal" in item) || item.signal === null) return "";
    if (typeof item.signal === "bigint") return `carries ${item.signal}`;
    const kind = "kind" in item ? item.kind : "wire";
    const value = (kind === "register" ? at.frame.after : at.frame.before)(item.signal);
    if (at.frame.cycle === 0 && kind !== "register") return "no cycle has run yet";
    const prefix = { register: "holds", mux: "selects", unit: "gives", wire: "carries", constants: "" }[kind];
    return `${prefix} ${valueText(value, signalNamed(at, item.signal), radix, 150).short}`;
  }

  function handlers(item: Item, focusable: boolean): SVGProps<SVGGElement> {
    const point = (event: SyntheticEvent<SVGGElement> & { clientX?: number; clientY?: number }): void => {
      const [outer, inner] = [panel.current?.getBoundingClientRect(), event.currentTarget.getBoundingClientRect()];
      if (!outer) return;
      const left = Math.max(0, Math.min((event.clientX ?? inner.left) - outer.left, outer.width - 300));
      setPointed({ title: item.title, left, top: (event.clientY ?? inner.bottom) - outer.top + 14 });
    };
    const open = "unit" in item ? (): void => page.getState().setView({ unit: item.unit }) : undefined;
    return {
      role: open ? "button" : "img",
      tabIndex: focusable ? 0 : undefined,
      "aria-label": open ? `Open the ${item.title.toLowerCase()}` : `${item.title}: ${reading(item)}`,
      "aria-hidden": !focusable,
      onPointerMove: point,
      onPointerLeave: () => setPointed(null),
      onFocus: (event) => event.currentTarget.matches(":focus-visible") && point(event),
      onBlur: () => setPointed(null),
      onClick: open,
      onKeyDown: (event) => {
        if (event.key === "Escape") setPointed(null);
        if (!open || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        open();
      },
    };
  }

  const shown = [...wires, ...parts].find(({ title }) => title === pointed?.title);
  return (
    <section className="panel datapath" aria-label="Datapath" ref={panel}>
      <header>
        <h2>Datapath</h2>
        <p className="note">Lit by the RTL’s own signals. Click a unit to look inside it.</p>
      </header>
      <div className="drawing">
        <svg viewBox={`0 0 ${width} ${height}`} aria-label="Registers, multiplexers and units">
          {/* Lit wires come last, so that they lie over the tracks that they share. */}
          {[...wires.filter(({ lit }) => !lit), ...wires.filter(({ lit }) => lit)].map((wire) => (
            <g key={wire.title} className="wire" data-driver={wire.lit} {...handlers(wire, wire.lit !== null)}>
              <WireShape wire={wire} />
            </g>
          ))}
          {parts.map((part) => (
            <g
              key={part.title}
              className={part.kind}
              data-driver={part.lit}
              data-unit={"unit" in part ? part.unit : undefined}
              {...handlers(part, part.kind !== "mux" || part.lit !== null)}
            >
              <DatapathPart {...at} part={part} />
            </g>
          ))}
        </svg>
      </div>
      {pointed && shown && (
        <p className="tip" role="tooltip" style={{ left: pointed.left, top: pointed.top }}>
          <strong>{shown.title}</strong>
          <span>{reading(shown)}</span>
        </p>
      )}
    </section>
  );
}
