import { ArrowUp, X } from "lucide-react";
import { type ChangeEvent, type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { pickedText } from "../../../../app/picked-file.ts";
import { ladder, shownPosition } from "../../../../app/stores/ladder.ts";
import { editSaved, goToSaved, savedPositions } from "../../../../app/stores/saved-positions.ts";
import { fitsInLink } from "../../../../formats/links/edits.ts";
import { modifiedMark } from "../../../../formats/modified.ts";
import { count } from "../../../../formats/notation.ts";
import { MAX_POSITIONS, readPositions, writePositions } from "../../../../formats/position-list.ts";
import { Button } from "../../../kit/Button.tsx";
import { download } from "../../../kit/download.ts";
import { Notice } from "../../../kit/Notice.tsx";

const MAX_FILE_BYTES = 5 * 2 ** 20;

const NOT_KEPT = "The browser’s storage is full or blocked, so this list lasts only for this visit. Save it as a file.";

/** `current` is the place of the position that the clicker is at, or -1. */
export function PositionList({ current }: { current: number }): ReactElement {
  const { value: list, isKept, damage } = useStore(savedPositions);
  const [refusal, setRefusal] = useState<string | null>(null);

  function add(): void {
    const { setup, cycle } = shownPosition() ?? ladder.getState();
    const saved = {
      hash: ladder.link({ setup, cycle }),
      title: `${setup.design}${modifiedMark(setup)}, ${setup.curve.name}, cycle ${count(cycle)}`.slice(0, 200),
    };
    const fits = fitsInLink(setup.edits);
    setRefusal(
      fits ? null : "These edits are too large for a saved position. Save them as files, in the RTL’s editor.",
    );
    if (fits) savedPositions.update((latest) => [...latest, saved].slice(0, MAX_POSITIONS));
  }

  async function append({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error("It is over the limit of 5 MiB.");
      const more = readPositions(await pickedText(file));
      if (more.length === 0) throw new Error("It has no positions.");
      if (list.length + more.length > MAX_POSITIONS)
        throw new Error(`A list holds at most ${MAX_POSITIONS} positions.`);
      savedPositions.update((latest) => [...latest, ...more].slice(0, MAX_POSITIONS));
      setRefusal(null);
    } catch (error) {
      setRefusal(`${file.name} was not added. ${(error as Error).message}`);
    }
    target.value = "";
  }

  return (
    <>
      {list.length === 0 && (
        <p className="note">Add the positions of your lecture, and the clicker can walk through them.</p>
      )}
      <ol className="bare-list position-list">
        {list.map((saved, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a position may be listed twice
          <li key={i} aria-current={i === current}>
            <Button aria-label={`Go to position ${i + 1}`} onClick={() => goToSaved(i)}>
              {i + 1}
            </Button>
            <input
              aria-label={`Title of position ${i + 1}`}
              maxLength={200}
              value={saved.title}
              onChange={({ target: { value: title } }) =>
                editSaved(saved, i, (all, at) => all.with(at, { ...saved, title }))
              }
            />
            <Button
              kind="quiet"
              aria-label={`Move position ${i + 1} up`}
              disabled={i === 0}
              onClick={() =>
                editSaved(saved, i, (all, at) => all.toSpliced(at, 1).toSpliced(Math.max(at - 1, 0), 0, saved))
              }
            >
              <ArrowUp />
            </Button>
            <Button
              kind="quiet"
              aria-label={`Remove position ${i + 1}`}
              isSingleClick
              onClick={() => editSaved(saved, i, (all, at) => all.toSpliced(at, 1))}
            >
              <X />
            </Button>
          </li>
        ))}
      </ol>
      <Notice isError>{refusal}</Notice>
      <Notice isError>{damage ? `The saved list could not be read. ${damage}` : !isKept && NOT_KEPT}</Notice>
      <div className="row">
        <Button kind="primary" disabled={list.length >= MAX_POSITIONS} onClick={add}>
          Add this position
        </Button>
        <Button disabled={list.length === 0} onClick={() => download("positions.txt", writePositions(list))}>
          Save as a file
        </Button>
      </div>
      <label className="row note">
        Add from a file <input type="file" accept=".txt,text/plain" onChange={append} />
      </label>
    </>
  );
}
