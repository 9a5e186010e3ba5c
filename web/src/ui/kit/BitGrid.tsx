import { type KeyboardEvent, type ReactElement, useState } from "react";
import { bitAt } from "../../math/bits.ts";

interface Props {
  readonly name: string;
  readonly value: bigint;
  readonly bits: number;
  /** The bit to point out. */
  readonly current?: number;
  onToggle(bit: number): void;
}

const ROW = 32;

/** A number's bits as buttons, top bit first. It is one tab stop, and the arrow keys move within it. */
export function BitGrid({ name, value, bits, current, onToggle }: Props): ReactElement {
  const [visited, setVisited] = useState(bits - 1);
  const focused = Math.min(visited, bits - 1);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const by = { ArrowLeft: 1, ArrowRight: -1, ArrowUp: ROW, ArrowDown: -ROW }[event.key];
    if (!by) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-bit="${focused + by}"]`)?.focus();
  }

  return (
    <div
      className="bit-grid"
      role="toolbar"
      aria-label={`Bits of ${name}`}
      data-arrow-keys
      data-rows={bits > ROW || undefined}
      onKeyDown={move}
    >
      {Array.from({ length: bits }, (_, i) => bits - 1 - i).map((bit) => (
        <button
          key={bit}
          type="button"
          data-bit={bit}
          title={`Bit ${bit}`}
          aria-label={`Bit ${bit} of ${name}`}
          aria-pressed={bitAt(value, bit)}
          aria-current={bit === current}
          tabIndex={bit === focused ? 0 : -1}
          onFocus={() => setVisited(bit)}
          onClick={() => onToggle(bit)}
        >
          {bitAt(value, bit) ? 1 : 0}
        </button>
      ))}
    </div>
  );
}
