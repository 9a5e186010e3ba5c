// What the user has written in the schedule lab: a draft for each challenge, with its history.
// A tab keeps the drafts that were edited in it, so no other tab can change them. The latest edit of any tab is also
// kept for the browser as a whole, and a tab shows that until it makes an edit of its own.
import * as v from "valibot";
import { jsonFormat } from "../json-format.ts";
import { createStored, type StorageFormat } from "../storage.ts";

const UNDO_DEPTH = { inMemory: 200, inStorage: 10 };
/** Keystrokes that follow one another this closely, in one place, are undone together. */
const BURST_MS = 1000;

const OTHERS_KEPT = 5;

const texts = v.array(v.string());
const schema = v.object({
  /** By the challenge's id. `others` are other tabs' drafts that this one took the place of, the latest first. */
  byId: v.record(v.string(), v.object({ text: v.string(), past: texts, future: texts, others: v.optional(texts) })),
  /** The last schedule of the address that the user ran or edited, which therefore needs no offer. */
  seen: v.nullish(v.string(), null),
  /** The ids of a tab's drafts that did not fit into the browser's storage. */
  unshared: v.optional(texts),
});
type Drafts = v.InferOutput<typeof schema>;
type Draft = Drafts["byId"][string];

const format: StorageFormat<Drafts> = {
  ...jsonFormat(schema, { byId: {}, seen: null }),
  write({ byId, ...rest }) {
    const shortened = Object.entries(byId).map(([id, draft]) => [
      id,
      { ...draft, past: draft.past.slice(-UNDO_DEPTH.inStorage), future: [] },
    ]);
    return JSON.stringify({ ...rest, byId: Object.fromEntries(shortened) });
  },
};

export const browserDrafts = createStored("v1.schedule-drafts", format);
export const tabDrafts = createStored("v1.schedule-drafts", format, "sessionStorage");

export const markSeen = (seen: string | null): void => tabDrafts.update((drafts) => ({ ...drafts, seen }));

/** Makes a draft the browser's latest. What other tabs wrote stays beside it, but for the `discarded` texts. */
export function shareDraft(id: string, { text, past, future }: Draft, discarded: readonly string[] = []): void {
  const known = new Set([text, ...past, ...future, ...discarded]);
  browserDrafts.update((drafts) => {
    const { text: latest = text, others: earlier = [] } = drafts.byId[id] ?? {};
    const others = [latest, ...earlier].filter((other) => !known.has(other)).slice(0, OTHERS_KEPT);
    return { ...drafts, byId: { ...drafts.byId, [id]: { text, past, future, others } } };
  });
  tabDrafts.update(({ unshared = [], ...drafts }) => ({
    ...drafts,
    byId: { ...drafts.byId, [id]: { text, past, future } },
    unshared: browserDrafts.getState().isKept ? [] : [...new Set([...unshared, id])],
  }));
}

const { byId: own, unshared = [] } = tabDrafts.getState().value;
for (const id of unshared) shareDraft(id, own[id] as Draft);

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
    shareDraft(id, next, [text]);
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
