// Edits that are too large for the address. The tab keeps them, so that a reload finds them.
import {
  type Edits,
  editsText,
  fingerprintOf,
  fitsInLink,
  readEdits,
  unlinkedEdits,
} from "../../formats/links/edits.ts";
import { createStored } from "../storage.ts";

const kept = createStored<Edits>("v1.large-edits", { empty: [], read: readEdits, write: editsText }, "sessionStorage");

/** Call it before the address is read. */
export function restoreLargeEdits(): void {
  const { value } = kept.getState();
  if (value.length > 0) unlinkedEdits.set(fingerprintOf(value), value);
}

export function keepLargeEdits(edits?: Edits): void {
  if (edits && edits !== kept.getState().value && !fitsInLink(edits)) kept.update(() => edits);
}
