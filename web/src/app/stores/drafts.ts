// What the user has written: a draft for each challenge, with its history, kept across reloads.
import { createStore } from "zustand/vanilla";
import { store, stored } from "../storage.ts";

const KEY = "v1.schedule-drafts";
const UNDO_DEPTH = { inMemory: 200, inStorage: 10 };
/** Keystrokes that follow one another this closely, in one place, are undone together. */
const BURST_MS = 1000;

export interface Draft {
  readonly text: string;
  readonly past: readonly string[];
  readonly future: readonly string[];
}

interface Saved {
  /** By the challenge's id. */
  readonly byId: Readonly<Record<string, Draft>>;
  /** The last schedule that the core was seen to run. A reload brings the same one, and a new link another. */
  readonly seen: string | null;
}

const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");

function restore(): Saved {
  try {
    const { byId, seen } = JSON.parse(stored(KEY) ?? "") as Saved;
    if (Object.values(byId).every(({ text, past, future }) => [[text], past, future].every(isTexts)))
      return { byId, seen };
  } catch {
    // Nothing was saved, or what was saved is damaged.
  }
  return { byId: {}, seen: null };
}

export const drafts = createStore<Saved & { readonly isKept: boolean }>(() => ({ ...restore(), isKept: true }));

function save(patch: Partial<Saved>): void {
  // Another tab may have saved drafts for other challenges meanwhile.
  const { byId, seen } = { ...drafts.getState(), ...patch };
  const changed = Object.entries(byId)
    .filter(([id, draft]) => draft !== drafts.getState().byId[id])
    .map(([id, { text, past }]) => [id, { text, past: past.slice(-UNDO_DEPTH.inStorage), future: [] }]);
  const isKept = store(KEY, JSON.stringify({ byId: { ...restore().byId, ...Object.fromEntries(changed) }, seen }));
  drafts.setState({ byId, seen, isKept });
}

export const noteRunning = (schedule: string): void => save({ seen: schedule });

export interface Editor extends Draft {
  /** `place` names where the user is typing. */
  write(text: string, place?: string): void;
  undo(): void;
  redo(): void;
}

let lastWrite: { place?: string; time: number } = { time: 0 };

export function editorOf(id: string, draft: Draft): Editor {
  const { text, past, future } = draft;
  function replace(next: Draft, place?: string): void {
    lastWrite = { place, time: Date.now() };
    save({ byId: { ...drafts.getState().byId, [id]: next } });
  }
  return {
    ...draft,
    write(next, place) {
      if (next === text) return;
      const continues = place !== undefined && place === lastWrite.place && Date.now() - lastWrite.time < BURST_MS;
      replace({ text: next, past: continues ? past : [...past, text].slice(-UNDO_DEPTH.inMemory), future: [] }, place);
    },
    undo() {
      const previous = past.at(-1);
      if (previous !== undefined) replace({ text: previous, past: past.slice(0, -1), future: [text, ...future] });
    },
    redo() {
      const [next, ...rest] = future;
      if (next !== undefined) replace({ text: next, past: [...past, text], future: rest });
    },
  };
}
