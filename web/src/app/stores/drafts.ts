// What the user has written in an editor: a draft for each of its texts, with its history.
// A tab keeps the drafts that were edited in it, so no other tab can change them. The latest edit of any tab is also
// kept for the browser as a whole, and a tab shows that until it makes an edit of its own.
import * as v from "valibot";
import { jsonFormat } from "../json-format.ts";
import { createStored, type StorageFormat, type Stored } from "../storage.ts";

const UNDO_DEPTH = { inMemory: 200, inStorage: 10 };
/** Storage is small, and is written on every keystroke, so a long text keeps less of its history there. */
const STORED_PAST_LENGTH = 50_000;
/** Keystrokes that follow one another this closely, in one place, are undone together. */
const BURST_MS = 1000;

const OTHERS_KEPT = 5;

const texts = v.array(v.string());
const schema = v.object({
  /** By the text's id. `others` are other tabs' drafts that this one took the place of, the latest first. */
  byId: v.record(v.string(), v.object({ text: v.string(), past: texts, future: texts, others: v.optional(texts) })),
  /** The last text of the address that the user ran or edited, which therefore needs no offer. */
  seen: v.nullish(v.string(), null),
  /** The ids of a tab's drafts that did not fit into the browser's storage. */
  unshared: v.optional(texts),
});
type Kept = v.InferOutput<typeof schema>;
export type Draft = Kept["byId"][string];

function storedPast(past: readonly string[]): string[] {
  const kept = past.slice(-UNDO_DEPTH.inStorage);
  while (kept.reduce((sum, text) => sum + text.length, 0) > STORED_PAST_LENGTH) kept.shift();
  return kept;
}

const format: StorageFormat<Kept> = {
  ...jsonFormat(schema, { byId: {}, seen: null }),
  write({ byId, ...rest }) {
    const shortened = Object.entries(byId).map(([id, draft]) => [
      id,
      { ...draft, past: storedPast(draft.past), future: [] },
    ]);
    return JSON.stringify({ ...rest, byId: Object.fromEntries(shortened) });
  },
};

export interface Editor extends Draft {
  /** `place` names where the user is typing. */
  write(text: string, place?: string): void;
  undo(): void;
  redo(): void;
}

export interface Drafts {
  readonly browserDrafts: Stored<Kept>;
  readonly tabDrafts: Stored<Kept>;
  markSeen(seen: string | null): void;
  /** Makes a draft the browser's latest. What other tabs wrote stays beside it, but for the `discarded` texts. */
  shareDraft(id: string, draft: Draft, discarded?: readonly string[]): void;
  /** This tab's own, or else the latest of any tab. */
  draftOf(id: string): Draft | undefined;
  editorOf(id: string, draft: Draft): Editor;
}

/** `name` is that of the storage, with its version, such as "v1.schedule-drafts". */
export function createDrafts(name: string, othersKept = OTHERS_KEPT): Drafts {
  const browserDrafts = createStored(name, format);
  const tabDrafts = createStored(name, format, "sessionStorage");
  let lastWrite: { id?: string; place?: string; time: number } = { time: 0 };

  function shareDraft(id: string, { text, past, future }: Draft, discarded: readonly string[] = []): void {
    const known = new Set([text, ...past, ...future, ...discarded]);
    browserDrafts.update((drafts) => {
      const { text: latest = text, others: earlier = [] } = drafts.byId[id] ?? {};
      const others = [latest, ...earlier].filter((other) => !known.has(other)).slice(0, othersKept);
      return { ...drafts, byId: { ...drafts.byId, [id]: { text, past, future, others } } };
    });
    tabDrafts.update(({ unshared = [], ...drafts }) => ({
      ...drafts,
      byId: { ...drafts.byId, [id]: { text, past, future } },
      unshared: browserDrafts.getState().isKept ? [] : [...new Set([...unshared, id])],
    }));
  }

  function editorOf(id: string, draft: Draft): Editor {
    const { text, past, future } = draft;
    function replace(next: Draft, place?: string): void {
      lastWrite = { id, place, time: Date.now() };
      shareDraft(id, next, [text]);
    }
    return {
      ...draft,
      write(next, place) {
        if (next === text) return;
        const isSamePlace = place !== undefined && place === lastWrite.place && id === lastWrite.id;
        const continues = isSamePlace && Date.now() - lastWrite.time < BURST_MS;
        replace(
          { text: next, past: continues ? past : [...past, text].slice(-UNDO_DEPTH.inMemory), future: [] },
          place,
        );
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

  const { byId: own, unshared = [] } = tabDrafts.getState().value;
  for (const id of unshared) shareDraft(id, own[id] as Draft);

  return {
    browserDrafts,
    tabDrafts,
    markSeen: (seen) => tabDrafts.update((drafts) => ({ ...drafts, seen })),
    shareDraft,
    draftOf: (id) => tabDrafts.getState().value.byId[id] ?? browserDrafts.getState().value.byId[id],
    editorOf,
  };
}
