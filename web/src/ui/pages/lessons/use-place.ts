import { type RefObject, useEffect } from "react";

export function goToPart(anchor: string): void {
  const target = document.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(anchor)}"]`);
  if (!target) return;
  target.scrollIntoView({ block: target.matches("a") ? "center" : "start" });
  target.tabIndex = target.matches("a") ? 0 : -1;
  target.focus({ preventScroll: true });
}

/** Brings a page to its top, or to the part that the address names, and holds that part there while the views load. */
export function usePlace(article: RefObject<HTMLElement | null>, page: string, anchor: string): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: another page is another place
  useEffect(() => {
    const root = article.current as HTMLElement;
    if (!anchor) {
      scrollTo(0, 0);
      return undefined;
    }
    const reading = new AbortController();
    const observer = new ResizeObserver(() => goToPart(anchor));
    observer.observe(root);
    reading.signal.addEventListener("abort", () => observer.disconnect());
    for (const event of ["wheel", "pointerdown", "keydown"])
      addEventListener(event, () => reading.abort(), { signal: reading.signal, passive: true });
    return () => reading.abort();
  }, [article, page, anchor]);
}
