// Mirrors the page's position in the URL fragment, and follows the fragment when the user changes it.
import { writeLink } from "../../../formats/link.ts";
import { page, position } from "./page.ts";

/** Rewriting the address is slow, and browsers limit its rate, so a burst of steps is written at its two ends. */
const QUIET_MS = 150;

/** Null until a run is shown. */
export function currentLink(): string | null {
  const { shown, cycle } = position.getState();
  return shown && writeLink({ setup: shown.run.setup, cycle, view: page.getState().view });
}

export function mirrorAddress(): void {
  let following = 0;
  let burst: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    const link = currentLink();
    if (following === 0 && link !== null && link !== location.hash) history.replaceState(null, "", link);
  }

  function rewrite(): void {
    if (following > 0) return;
    if (burst === undefined) write();
    clearTimeout(burst);
    burst = setTimeout(() => {
      burst = undefined;
      write();
    }, QUIET_MS);
  }

  // A link that failed stays in the address bar, to be mended or retried, until the user moves on.
  async function follow(): Promise<void> {
    following++;
    await page.getState().follow(location.hash);
    following--;
  }

  position.subscribe((now, before) => {
    const link = currentLink();
    if (following > 0 || link === null) return;
    // A new run is a new entry in the history, so that Back undoes a change of the inputs.
    if (now.shown?.run !== before.shown?.run && link !== location.hash) history.pushState(null, "", link);
    else if (now.cycle !== before.cycle) rewrite();
  });
  page.subscribe((now, before) => now.view !== before.view && rewrite());
  addEventListener("hashchange", follow);
  void follow();
}
