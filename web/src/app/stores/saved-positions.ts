import { createStore } from "zustand/vanilla";
import { readPositions, type SavedPosition, writePositions } from "../../formats/position-list.ts";
import { store, stored } from "../storage.ts";

const STORAGE_KEY = "v1.positions";

interface PositionsState {
  readonly list: readonly SavedPosition[];
  /** Where the clicker is in the list; -1 before the first. */
  readonly at: number;
  readonly problem: string | null;
}

function restored(): PositionsState {
  const text = stored(STORAGE_KEY) ?? "";
  try {
    return { list: readPositions(text), at: -1, problem: null };
  } catch (error) {
    // Set aside, so that the next save does not destroy what a user might still mend.
    store(`${STORAGE_KEY}.unreadable`, text);
    return { list: [], at: -1, problem: `The saved list could not be read. ${(error as Error).message}` };
  }
}

export const positions = createStore<PositionsState>(restored);

export function savePositions(list: readonly SavedPosition[]): void {
  const isKept = store(STORAGE_KEY, writePositions(list));
  const problem = isKept
    ? null
    : "The browser’s storage is full or blocked, so this list lasts only for this visit. Save it as a file.";
  positions.setState(({ at }) => ({ list, at: Math.min(at, list.length - 1), problem }));
}
