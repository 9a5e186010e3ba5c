import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { type RefObject, useEffect, useEffectEvent } from "react";

const CLICK_DISTANCE = 4;
/** The pixels of wheel that double the scale. */
const WHEEL_PER_DOUBLING = 170;

/** What was at the pixel (u, v) when the gesture began is now at (k·u + x, k·v + y). */
export type Movement = Readonly<Record<"k" | "x" | "y", number>>;

interface Gestures<View> {
  /** The view as it stands. A gesture is measured from the one that it began on. */
  readonly view: View;
  onMove(from: View, movement: Movement): void;
  /** For the wheel without Ctrl. Returns whether it used the event. If not, the page scrolls. */
  onScroll(event: WheelEvent): boolean;
}

const isZoomKey = ({ ctrlKey, metaKey }: WheelEvent): boolean => ctrlKey || metaKey;

/** On an element with `touch-action: pan-y`, one finger that moves up or down is left to scroll the page. */
function leaveVerticalSwipes(element: Element, signal: AbortSignal): void {
  let start: Touch | undefined;
  function onTouch(event: Event): void {
    const [touch, second] = (event as TouchEvent).touches;
    if (event.type === "touchstart") start = touch;
    else if (
      touch &&
      start &&
      !second &&
      Math.abs(touch.clientY - start.clientY) > Math.abs(touch.clientX - start.clientX)
    )
      event.stopImmediatePropagation();
  }
  if (getComputedStyle(element).touchAction !== "pan-y") return;
  for (const type of ["touchstart", "touchmove"]) element.addEventListener(type, onTouch, { signal, capture: true });
}

/** Dragging, pinching and the wheel, for a drawing. A drag ends in no click. */
export function useGestures<View>(ref: RefObject<Element | null>, gestures: Gestures<View>): void {
  const latest = useEffectEvent(() => gestures);
  useEffect(() => {
    const element = ref.current as Element;
    const leaving = new AbortController();
    let from = { view: latest().view, transform: zoomIdentity };
    const behaviour = zoom<Element, unknown>()
      .clickDistance(CLICK_DISTANCE)
      .filter((event) => (event.type === "wheel" ? isZoomKey(event) : !event.button))
      .wheelDelta(({ deltaY }) => -deltaY / WHEEL_PER_DOUBLING)
      .on("start", ({ transform }) => (from = { view: latest().view, transform }))
      .on("zoom", ({ transform: now }: D3ZoomEvent<Element, unknown>) => {
        const k = now.k / from.transform.k;
        latest().onMove(from.view, { k, x: now.x - k * from.transform.x, y: now.y - k * from.transform.y });
      });
    leaveVerticalSwipes(element, leaving.signal);
    select(element).call(behaviour).on("dblclick.zoom", null);
    // React's wheel listeners are passive, and so could not keep the page from scrolling.
    const onWheel = (event: WheelEvent): unknown =>
      !isZoomKey(event) && latest().onScroll(event) && event.preventDefault();
    element.addEventListener("wheel", onWheel as EventListener, { passive: false, signal: leaving.signal });
    return () => {
      leaving.abort();
      select(element).on(".zoom", null);
    };
  }, [ref]);
}
