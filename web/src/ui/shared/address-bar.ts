/** Rewriting the address is slow, and browsers limit its rate, so a burst of changes is written at its two ends. */
const QUIET_MS = 150;

/** Returns a function to call whenever the link may have changed. A null link leaves the address alone. */
export function addressRewriter(link: () => string | null): () => void {
  let burst: ReturnType<typeof setTimeout> | undefined;
  function write(): void {
    const hash = link();
    if (hash !== null && hash !== location.hash) history.replaceState(null, "", hash);
  }
  return () => {
    if (link() === null) return;
    if (burst === undefined) write();
    clearTimeout(burst);
    burst = setTimeout(() => {
      burst = undefined;
      write();
    }, QUIET_MS);
  };
}
