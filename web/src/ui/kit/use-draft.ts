import { useMemo } from "react";
import { useStore } from "zustand";
import type { Drafts, Editor } from "../../app/stores/drafts.ts";

export interface OpenDraft {
  readonly editor: Editor;
  /** False while the editor shows the link's text or the starter, which are no draft until they are edited. */
  readonly isOwn: boolean;
  /** A different draft that another tab has written. */
  readonly elsewhere: string | null;
}

/** The user's draft of one text. `linked` is the address's text, which never takes a draft's place. */
export function useDraft(drafts: Drafts, id: string, starter: string, linked?: string): OpenDraft {
  const { browserDrafts, tabDrafts, editorOf, markSeen } = drafts;
  const latest = useStore(browserDrafts, ({ value }) => value.byId[id]);
  const draft = useStore(tabDrafts, ({ value }) => value.byId[id]) ?? latest;
  const editor = useMemo((): Editor => {
    if (draft) return editorOf(id, draft);
    const fresh = editorOf(id, { text: linked ?? starter, past: [], future: [] });
    function write(text: string, place?: string): void {
      markSeen(linked ?? null);
      fresh.write(text, place);
    }
    return { ...fresh, write };
  }, [id, draft, linked, starter, editorOf, markSeen]);
  const elsewhere = latest && [latest.text, ...(latest.others ?? [])].find((text) => text !== editor.text);
  return { editor, isOwn: draft !== undefined, elsewhere: elsewhere ?? null };
}
