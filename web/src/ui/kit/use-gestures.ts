import { type DOMAttributes, type PointerEvent, type RefObject, useEffect, useRef } from "react";

const DRAG_THRESHOLD = 4;

interface Gestures<View> {
  /** The view as it stands. A drag is measured from the one that it began on. */
  readonly view: View;
  onDrag(from: View, dx: number, dy: number): void;
  onClick(target: Element, clientX: number): void;
  /** Returns whether it used the event. If not, the page scrolls. */
  onWheel(event: WheelEvent): boolean;
}

/** Panning, clicking and the wheel, for a drawing. Spread the result on the element of `ref`. */
export function useGestures<View>(
  ref: RefObject<Element | null>,
  { view, onDrag, onClick, onWheel }: Gestures<View>,
): DOMAttributes<Element> {
  // React's wheel listeners are passive, and so could not keep the browser from zooming the page.
  useEffect(() => {
    const element = ref.current;
    const listener = (event: Event): unknown => onWheel(event as WheelEvent) && event.preventDefault();
    element?.addEventListener("wheel", listener, { passive: false });
    return () => element?.removeEventListener("wheel", listener);
  });

  const drag = useRef<{ x: number; y: number; view: View; target: Element; moved: boolean } | null>(null);
  function onPointer(event: PointerEvent): void {
    if (event.type === "pointerdown") {
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { x: event.clientX, y: event.clientY, view, target: event.target as Element, moved: false };
    }
    const from = drag.current;
    if (!from) return;
    const [dx, dy] = [event.clientX - from.x, event.clientY - from.y];
    from.moved ||= Math.hypot(dx, dy) > DRAG_THRESHOLD;
    if (from.moved) onDrag(from.view, dx, dy);
    if (event.type !== "pointerup") return;
    drag.current = null;
    if (!from.moved) onClick(from.target, event.clientX);
  }
  return {
    onPointerDown: onPointer,
    onPointerMove: onPointer,
    onPointerUp: onPointer,
    onPointerCancel: () => (drag.current = null),
  };
}
