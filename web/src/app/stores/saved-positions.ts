// A lecturer's list of positions, and how this tab's clicker steps.
import * as v from "valibot";
import { ladderLink } from "../../formats/links/ladder.ts";
import { readPositions, type SavedPosition, writePositions } from "../../formats/position-list.ts";
import { jsonFormat } from "../json-format.ts";
import type { Direction } from "../runs/player.ts";
import { createStored } from "../storage.ts";
import { ladder, ladderSession, openPosition } from "./ladder.ts";

export const savedPositions = createStored<readonly SavedPosition[]>("v1.positions", {
  empty: [],
  read: readPositions,
  write: writePositions,
});

const schema = v.object({
  stride: v.picklist(["cycle", "operation", "bit", "phase", "list"]),
  /** The saved position that was gone to last, and its place in the list. Once it is removed, the place is the next one's. */
  hash: v.nullable(v.string()),
  index: v.number(),
});
export type Stride = v.InferOutput<typeof schema>["stride"];

export const clicker = createStored(
  "v1.clicker",
  jsonFormat(schema, { stride: "cycle", hash: null, index: 0 }),
  "sessionStorage",
);

/** Where a position is now, which may be listed twice and which any tab may have moved. -1 if it has gone. */
export function indexIn(list: readonly SavedPosition[], hash: string | null, index: number): number {
  const places = list.flatMap((saved, i) => (saved.hash === hash ? i : []));
  return places.toSorted((a, b) => Math.abs(a - index) - Math.abs(b - index))[0] ?? -1;
}

savedPositions.subscribe(({ value: list }, { value: before }) =>
  clicker.update((at) => {
    const found = indexIn(list, at.hash, at.index);
    const isGone = (saved: SavedPosition): boolean => !list.some(({ hash }) => hash === saved.hash);
    const index = found < 0 ? at.index - before.slice(0, at.index).filter(isGone).length : found;
    return { ...at, hash: found < 0 ? null : at.hash, index };
  }),
);

/** Edits the list around one of its positions, wherever that is by now. */
export function editSaved(
  { hash }: SavedPosition,
  index: number,
  edit: (list: readonly SavedPosition[], index: number) => readonly SavedPosition[],
): void {
  savedPositions.update((list) => {
    const found = indexIn(list, hash, index);
    return found < 0 ? list : edit(list, found);
  });
}

/** A position that was saved outside Present mode keeps the views that are up. */
export function goToSaved(index: number): void {
  const hash = savedPositions.getState().value[index]?.hash;
  const saved = hash && ladderLink.read(hash);
  if (!saved) return;
  clicker.update((at) => ({ ...at, hash, index }));
  const { present } = saved.view.present.length > 0 ? saved.view : ladder.getState().view;
  openPosition({ ...saved, view: { ...saved.view, present } });
}

export function click(direction: Direction): void {
  const { stride, hash, index } = clicker.getState().value;
  const found = indexIn(savedPositions.getState().value, hash, index);
  if (stride === "list") goToSaved(found >= 0 ? found + direction : index + Math.min(direction, 0));
  else ladderSession.player.getState().step(direction, stride === "cycle" ? undefined : stride);
}
