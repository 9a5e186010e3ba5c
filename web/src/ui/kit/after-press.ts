// A list that opens, or a drag, swallows the mouse's release, so whatever follows those ends a press too.
const RELEASES = ["mouseup", "dragend", "input", "keydown"];

let waiting: (() => void)[] | null = null;

function release(): void {
  const actions = waiting ?? [];
  waiting = null;
  for (const action of actions) action();
}

globalThis.addEventListener?.("mousedown", () => (waiting ??= []), true);
for (const type of RELEASES) globalThis.addEventListener?.(type, release, true);

/** Acts now or, in the middle of a click, just before the click lands. A change that moved its target would lose it. */
export function afterPress(action: () => void): void {
  if (waiting) waiting.push(action);
  else action();
}
