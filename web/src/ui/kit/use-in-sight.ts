import { type RefObject, useEffect, useRef } from "react";

/**
 * Keeps the element that `selector` finds in sight whenever `turn` changes; null follows nothing.
 * It scrolls only the nearest box around it, and only as far as it must, so the page never jumps.
 */
export function useInSight<Holder extends HTMLElement>(
  selector: string,
  turn: string | number | null,
): RefObject<Holder | null> {
  const holder = useRef<Holder>(null);
  useEffect(() => {
    const row = turn === null ? null : holder.current?.querySelector(selector);
    const box =
      row?.closest(".stage .registers .rows") ??
      row?.closest(".stage > section") ??
      row?.closest(".rows, [role=tabpanel]");
    if (!row || !box) return;
    const [inner, outer] = [row.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollTop += Math.max(inner.bottom - outer.bottom, Math.min(0, inner.top - 1.5 * inner.height - outer.top));
  }, [selector, turn]);
  return holder;
}
