import { type RefCallback, useCallback, useState } from "react";

/** An element's width in pixels, for drawings whose text must not stretch. */
export function useWidth(): [ref: RefCallback<HTMLElement>, width: number] {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: HTMLElement) => {
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}

/** How much larger than usual the page's type is, as on a projector. A drawing in pixels grows by this. */
export const typeScale = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
