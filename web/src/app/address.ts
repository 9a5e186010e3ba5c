/** Rewriting the address is slow, and browsers limit its rate, so a burst of changes is written at its two ends. */
const QUIET_MS = 150;

/** A new address shows in `location` before its event comes. Until then, a write would wipe it out unread. */
let known = "";

/** Call it before any page listens for changes of the address. */
export function watchAddress(): void {
  known = location.hash;
  addEventListener("hashchange", () => (known = location.hash));
}

/** `push` makes a new entry in the history, so that Back undoes the change. */
export function writeAddress(hash: string | null, how: "push" | "replace"): void {
  if (hash === null || hash === location.hash || location.hash !== known) return;
  history[`${how}State`](null, "", hash);
  known = location.hash;
}

/** Returns a function to call whenever the link may have changed. A null link leaves the address alone. */
export function addressRewriter(link: () => string | null): () => void {
  let burst: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => writeAddress(link(), "replace");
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
