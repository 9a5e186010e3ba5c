// The user's edits of a core's RTL. A draft is all the edited files of one top module, so that they stay consistent.
import { type Edits, editsText, fingerprintOf, readEdits } from "../../formats/links/edits.ts";
import { createDrafts, type Draft, type Drafts } from "./drafts.ts";

const OTHERS_KEPT = 20;
const NO_EDITS = editsText([]);

/** What the editor holds while the address has `linked`. */
export interface OpenEdits {
  readonly edits: Edits;
  /** Drafts that it does not hold: another tab's, or one that a link has displaced. The latest is first. */
  readonly others: readonly Edits[];
}

export interface RtlDrafts extends Pick<Drafts, "browserDrafts" | "tabDrafts"> {
  open(top: string, linked?: Edits): OpenEdits;
  write(top: string, linked: Edits | undefined, edits: Edits): void;
  /** Puts another draft in the editor, and keeps what was there among the others. */
  take(top: string, linked: Edits | undefined, edits: Edits): void;
  discard(top: string, edits: Edits): void;
  /** Notes that the address has these edits because the draft was run. */
  markRun(top: string, linked?: Edits): void;
}

function readable(text: string): Edits | null {
  try {
    return readEdits(text);
  } catch {
    return null;
  }
}

export function createRtlDrafts(): RtlDrafts {
  const { browserDrafts, tabDrafts, markSeen, shareDraft } = createDrafts("v1.rtl-drafts", OTHERS_KEPT);
  const markOf = (top: string, linked?: Edits): string => `${top} ${fingerprintOf(linked)}`;
  const markRun = (top: string, linked?: Edits): void => markSeen(markOf(top, linked));
  // The editor has its own undo history.
  const draftOf = (text: string): Draft => ({ text, past: [], future: [] });

  /** This tab's draft if it went on from the address's edits. Any other link shows its own. */
  function textIn(top: string, linked?: Edits): string {
    const { byId, seen } = tabDrafts.getState().value;
    const own = seen === markOf(top, linked) ? byId[top]?.text : undefined;
    return own !== undefined && readable(own) ? own : editsText(linked);
  }

  function open(top: string, linked?: Edits): OpenEdits {
    const text = textIn(top, linked);
    const latest = browserDrafts.getState().value.byId[top];
    const all = new Set([tabDrafts.getState().value.byId[top]?.text, latest?.text, ...(latest?.others ?? [])]);
    const others = [...all].filter((other): other is string => ![undefined, text, NO_EDITS].includes(other));
    return { edits: readEdits(text), others: others.map(readable).filter((edits) => edits !== null) };
  }

  function replace(top: string, linked: Edits | undefined, edits: Edits, discarded: readonly string[]): void {
    const own = tabDrafts.getState().value.byId[top];
    // Another tab may have gone on from this one's draft, which is then nowhere else.
    if (own && !discarded.includes(own.text)) shareDraft(top, own, [NO_EDITS]);
    shareDraft(top, draftOf(editsText(edits)), [NO_EDITS, ...discarded]);
    markRun(top, linked);
  }

  function discard(top: string, edits: Edits): void {
    const text = editsText(edits);
    for (const stored of [browserDrafts, tabDrafts]) {
      stored.update(({ byId: { [top]: draft, ...byId }, unshared, ...rest }) => {
        const [next, ...others] = draft ? [draft.text, ...(draft.others ?? [])].filter((each) => each !== text) : [];
        return next === undefined
          ? { ...rest, byId, unshared: unshared?.filter((id) => id !== top) }
          : { ...rest, byId: { ...byId, [top]: { ...draftOf(next), others } }, unshared };
      });
    }
  }

  return {
    browserDrafts,
    tabDrafts,
    open,
    write: (top, linked, edits) => replace(top, linked, edits, [textIn(top, linked)]),
    take: (top, linked, edits) => replace(top, linked, edits, []),
    discard,
    markRun,
  };
}
