// Mirrors the page's position in the URL fragment, and follows the fragment when the user changes it.

import { addressRewriter, writeAddress } from "../../../../app/address.ts";
import { page, position, view } from "../../../../app/stores/ladder.ts";
import { writeLink } from "../../../../formats/links/ladder.ts";
import { currentPage, pageLinks } from "../../../shell/routes.ts";

/** Null until a run is shown. */
function currentLink(): string | null {
  const { shown, cycle } = position.getState();
  return shown && writeLink({ setup: shown.run.setup, cycle, view: view.getState() });
}
pageLinks.Ladder = currentLink;

export function mirrorAddress(signal: AbortSignal): void {
  let following = 0;
  const linkToWrite = (): string | null => (following > 0 || currentPage() !== "Ladder" ? null : currentLink());
  const rewrite = addressRewriter(linkToWrite);

  // A link that failed stays in the address bar, to be mended or retried, until the user moves on.
  async function follow(): Promise<void> {
    if (currentPage() !== "Ladder") return;
    following++;
    await page.getState().follow(location.hash);
    following--;
  }

  const stops = [
    position.subscribe((now, before) => {
      const link = now.shown?.run.id === before.shown?.run.id ? null : linkToWrite();
      // A new run is a new entry in the history, so that Back undoes a change of the inputs.
      if (link !== null && link !== location.hash) writeAddress(link, "push");
      else if (now.cycle !== before.cycle) rewrite();
    }),
    view.subscribe(rewrite),
  ];
  for (const stop of stops) signal.addEventListener("abort", stop);
  addEventListener("hashchange", follow, { signal });
  void follow();
}
