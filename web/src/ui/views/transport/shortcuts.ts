import { useEffect } from "react";
import type { PlayerState } from "../../../app/runs/player.ts";
import { END } from "../../../formats/links/position.ts";
import { useAnySession } from "../session.tsx";

export const shortcuts = [
  ["→ ←", "One cycle"],
  ["Shift + → ←", "One key bit"],
  [". ,", "One field operation"],
  ["] [", "One phase"],
  ["Home, End", "The start, the result"],
  ["Space", "Play or pause"],
] as const;

function actionFor({ key, shiftKey }: KeyboardEvent, { step, goTo, toggle }: PlayerState): (() => void) | undefined {
  const kind = shiftKey ? "bit" : undefined;
  return {
    ArrowRight: () => step(1, kind),
    ArrowLeft: () => step(-1, kind),
    ".": () => step(1, "operation"),
    ",": () => step(-1, "operation"),
    "]": () => step(1, "phase"),
    "[": () => step(-1, "phase"),
    Home: () => goTo(0),
    End: () => goTo(END),
    " ": toggle,
  }[key];
}

const TYPED_INTO = "textarea, [contenteditable=true], input:not([type=checkbox], [type=radio])";
const USES_ARROWS = "select, input, [role=tab], [data-arrow-keys]";
const USES_SPACE = "button, select, input, [role=button]";

/** A control keeps its own keys if it was reached by keyboard. After a click on it, the shortcuts win. */
function listenForShortcuts(player: { getState(): PlayerState }, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let byPointer = true;
  const isShortcut = (event: KeyboardEvent): boolean => {
    // The code editor is in a shadow root, which hides it from `event.target`.
    const target = event.composedPath()[0] as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(TYPED_INTO)) return false;
    return byPointer || !target.closest(event.key === " " ? USES_SPACE : USES_ARROWS);
  };

  addEventListener("pointerdown", () => (byPointer = true), options);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab") byPointer = false;
      const action = isShortcut(event) && actionFor(event, player.getState());
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    },
    options,
  );
  // Some browsers click a button when the space bar comes up, whatever happened when it went down.
  addEventListener("keyup", (event) => event.key === " " && isShortcut(event) && event.preventDefault(), options);
}

/** Gives the keyboard to the session around it. A page has one such session. */
export function useShortcuts(): void {
  const { player } = useAnySession();
  useEffect(() => {
    const leaving = new AbortController();
    listenForShortcuts(player, leaving.signal);
    return () => leaving.abort();
  }, [player]);
}
