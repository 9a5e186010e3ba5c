import { player } from "../../../app/stores/ladder.ts";

export const shortcuts = [
  ["→ ←", "One cycle"],
  ["Shift + → ←", "One key bit"],
  [". ,", "One field operation"],
  ["] [", "One phase"],
  ["Home, End", "The start, the result"],
  ["Space", "Play or pause"],
] as const;

function actionFor({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { step, goTo, toggle } = player.getState();
  const level = shiftKey ? 1 : undefined;
  return {
    ArrowRight: () => step(1, level),
    ArrowLeft: () => step(-1, level),
    ".": () => step(1, 2),
    ",": () => step(-1, 2),
    "]": () => step(1, 0),
    "[": () => step(-1, 0),
    Home: () => goTo(0),
    End: () => goTo(Number.POSITIVE_INFINITY),
    " ": toggle,
  }[key];
}

const TYPED_INTO = "textarea, input:not([type=checkbox], [type=radio])";
const USES_ARROWS = "select, input, [role=tab], [data-arrow-keys]";
const USES_SPACE = "button, select, input, [role=button]";

/** A control keeps its own keys if it was reached by keyboard. After a click on it, the shortcuts win. */
export function listenForShortcuts(signal: AbortSignal): void {
  const options = { capture: true, signal };
  let byPointer = true;
  const isShortcut = (event: KeyboardEvent): boolean => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(TYPED_INTO)) return false;
    return byPointer || !target.closest(event.key === " " ? USES_SPACE : USES_ARROWS);
  };

  addEventListener("pointerdown", () => (byPointer = true), options);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab") byPointer = false;
      const action = isShortcut(event) && actionFor(event);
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
