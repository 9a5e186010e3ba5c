import "./drawing.css";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Clocked, Frame, Read, Signal, Unit } from "../../../cores/core.ts";
import type { Drawing, DrawnPart, DrawnWire } from "../../../cores/presentation.ts";
import { PictureMenu } from "../../kit/PictureMenu.tsx";
import { typeScale, useWidth } from "../../kit/use-width.ts";
import { useNotation, type ValueText, valueText, widestText } from "../Value.tsx";
import { compactDrawing } from "./compact.ts";
import { Part, UNIT_TEXT } from "./Part.tsx";
import { type Term, unitLines } from "./unit-lines.ts";
import { IdleWires, LitWire } from "./Wires.tsx";

type Item = DrawnWire | DrawnPart;

const TIP_WIDTH = 300;
const ROOM = { inBox: 13, inCompactBox: 8, change: 11, spoken: 21, inTip: 150 };
/** Shrunk further than this, relative to the page's type, a full drawing's labels are too small. */
const LEAST_SCALE = 0.66;
/** The width of a character of a unit's sum. */
const CHARACTER = { full: 9, compact: 7.9 };
/** For a signal that an edited core does not have. */
const ABSENT: ValueText = { full: "?", short: "?", isMaths: false };
const signs = { multiplier: "×", squarer: "²", adder: "+", inverter: "" };
const verbs = {
  register: "holds",
  mux: "selects",
  unit: "gives",
  wire: "carries",
  block: "gives",
  constants: "",
  frame: "",
};

interface Props {
  /** A new core is a new drawing. */
  readonly core: Pick<Clocked, "registers" | "wires">;
  readonly drawing: Drawing;
  readonly frame: Frame;
  /** Asks for the phone's drawing, whose labels are larger, whatever the width. */
  readonly wantsCompact?: boolean;
  /** Without it, units cannot be opened. */
  onOpen?(unit: Unit, operation: number): void;
}

export function DatapathPanel({ core, drawing, frame, wantsCompact, onOpen }: Props): ReactElement {
  const [measure, panelWidth] = useWidth();
  // Asking for the size of type makes the browser work out its styles, so a step must not ask.
  const isNarrow = useMemo(
    () => (panelWidth || innerWidth) < LEAST_SCALE * drawing.width * typeScale(),
    [panelWidth, drawing.width],
  );
  const isCompact = wantsCompact || isNarrow;
  const { width, height, wires, parts } = isCompact ? compactDrawing(drawing) : drawing;
  const viewBox = `0 0 ${width} ${height}`;
  const picture = useRef<HTMLDivElement>(null);
  const radix = useNotation();
  const signals = useMemo(
    () => new Map([...core.registers, ...core.wires].map((signal) => [signal.name, signal])),
    [core],
  );
  const [pointed, setPointed] = useState<{ title: string; left: number; top: number } | null>(null);

  function textOf(read: Read, name: string, room: number): ValueText {
    const signal = signals.get(name);
    return signal ? valueText(read(name), signal, radix, room) : ABSENT;
  }
  const inBox = (read: Read, name: string): string => {
    const { short, isMaths } = textOf(read, name, isCompact ? ROOM.inCompactBox : ROOM.inBox);
    return isMaths ? `$${short}$` : short;
  };

  function sumIn(part: DrawnPart & { kind: "unit" }): string[] {
    const term = (name: string): Term => ({
      widest: signals.has(name) ? widestText(signals.get(name) as Signal, radix) : 1,
      text: (room) => textOf(frame.before, name, Math.min(room, ROOM.inBox)).short,
    });
    const { box, operands = [], sign = signs[part.unit], signal } = part;
    const lines = unitLines(operands.map(term), sign, term(signal), {
      lines: Math.floor((box.height - UNIT_TEXT.title) / UNIT_TEXT.line),
      characters: Math.floor((box.width - 18) / CHARACTER[isCompact ? "compact" : "full"]),
    });
    return textOf(frame.before, signal, ROOM.inBox).isMaths ? lines.map((line) => `$${line}$`) : lines;
  }

  /** The compact drawing has no line for the old value, so a short one stands before the new. */
  function heldIn({ signal, lit }: DrawnPart & { kind: "register" }): string {
    const value = inBox(frame.after, signal);
    const change = isCompact && lit ? `${inBox(frame.before, signal)} → ${value}` : value;
    return change.length <= ROOM.change ? change : value;
  }

  function valuesIn(part: DrawnPart): string[] {
    if (part.kind === "register") return [heldIn(part)];
    if (part.kind === "unit") return part.hasResult ? sumIn(part) : [];
    return part.kind === "block" && part.signal ? [inBox(frame.before, part.signal)] : [];
  }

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
    if (!item || !onOpen || !("unit" in item) || !item.unit) return;
    event.preventDefault();
    onOpen(item.unit, item.operation ?? 0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") setPointed(null);
    if (event.key === "Enter" || event.key === " ") open(event);
  }

  const shown = pointed && named(pointed.title);
  return (
    <section
      ref={measure}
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
        <p className="note">
          {isCompact ? "Only this cycle’s wires are drawn." : "Coloured wires are active in this cycle."}
          {onOpen && !isCompact && " Click a unit to look inside."}
        </p>
        <PictureMenu svg={picture} name="datapath" />
      </header>
      <div
        ref={picture}
        className="drawing"
        data-compact={isCompact}
        style={{ aspectRatio: width / height, "--ratio": width / height } as CSSProperties}
      >
        {!isCompact && (
          <IdleWires
            core={core}
            frames={parts.filter(({ kind }) => kind === "frame")}
            wires={wires}
            viewBox={viewBox}
          />
        )}
        <svg viewBox={viewBox} aria-label="Registers, multiplexers and units">
          {wires
            .filter(({ lit }) => lit)
            .map((wire, slot) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: rerouting an element is quicker than making one, and keeps the focus
              <LitWire key={slot} wire={wire} label={spoken(wire)} />
            ))}
          {parts
            .filter(({ kind }) => kind !== "frame")
            .map((part) => {
              const unit = onOpen && "unit" in part ? part.unit : undefined;
              const isNamedByKind = part.title.toLowerCase() === unit;
              return (
                <Part
                  key={part.title}
                  part={part}
                  opens={unit}
                  label={unit ? `Open ${isNamedByKind ? `the ${unit}` : part.title}` : spoken(part)}
                  values={valuesIn(part)}
                  previous={part.kind === "register" && part.lit && !isCompact ? inBox(frame.before, part.signal) : ""}
                />
              );
            })}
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
