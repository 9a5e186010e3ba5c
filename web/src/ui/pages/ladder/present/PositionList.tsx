import { ArrowUp, X } from "lucide-react";
import type { ChangeEvent, ReactElement } from "react";
import { useStore } from "zustand";
import { position } from "../../../../app/stores/ladder.ts";
import { positions, savePositions } from "../../../../app/stores/saved-positions.ts";
import { count } from "../../../../formats/notation.ts";
import { MAX_POSITIONS, readPositions, writePositions } from "../../../../formats/position-list.ts";
import { decodeText } from "../../../../formats/vector-file.ts";
import { download } from "../../../kit/download.ts";
import { pageLinks } from "../../../shell/routes.ts";

const MAX_FILE_BYTES = 2 ** 21;

export function PositionList({ onPick }: { onPick(index: number): void }): ReactElement {
  const { list, at, problem } = useStore(positions);

  function add(): void {
    const [hash, { shown, cycle }] = [pageLinks.Ladder?.(), position.getState()];
    if (hash && shown)
      savePositions([
        ...list,
        { hash, title: `${shown.run.setup.design}, ${shown.run.setup.curve}, cycle ${count(cycle)}` },
      ]);
  }

  async function append({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    try {
      if (file.size > MAX_FILE_BYTES) throw new Error("It is over the limit of 2 MiB.");
      const more = readPositions(decodeText(new Uint8Array(await file.arrayBuffer())));
      if (more.length === 0) throw new Error("It has no positions.");
      if (list.length + more.length > MAX_POSITIONS)
        throw new Error(`A list holds at most ${MAX_POSITIONS} positions.`);
      savePositions([...list, ...more]);
    } catch (error) {
      positions.setState({ problem: `${file.name} was not added. ${(error as Error).message}` });
    }
    target.value = "";
  }

  return (
    <>
      {list.length === 0 && (
        <p className="note">Add the positions of your lecture, and the clicker can walk through them.</p>
      )}
      <ol className="position-list">
        {list.map((saved, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a position may be listed twice
          <li key={i} aria-current={i === at}>
            <button type="button" className="button" aria-label={`Go to position ${i + 1}`} onClick={() => onPick(i)}>
              {i + 1}
            </button>
            <input
              aria-label={`Title of position ${i + 1}`}
              maxLength={200}
              value={saved.title}
              onChange={({ target }) => savePositions(list.with(i, { ...saved, title: target.value }))}
            />
            <button
              type="button"
              className="button quiet"
              aria-label={`Move position ${i + 1} up`}
              disabled={i === 0}
              onClick={() => savePositions(list.toSpliced(i, 1).toSpliced(i - 1, 0, saved))}
            >
              <ArrowUp />
            </button>
            <button
              type="button"
              className="button quiet"
              aria-label={`Remove position ${i + 1}`}
              onClick={() => savePositions(list.toSpliced(i, 1))}
            >
              <X />
            </button>
          </li>
        ))}
      </ol>
      {problem && (
        <p className="message" data-kind="error" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        <button type="button" className="button primary" disabled={list.length >= MAX_POSITIONS} onClick={add}>
          Add this position
        </button>
        <button
          type="button"
          className="button"
          disabled={list.length === 0}
          onClick={() => download("positions.txt", writePositions(list))}
        >
          Save as a file
        </button>
      </div>
      <label className="row note">
        Add from a file <input type="file" accept=".txt,text/plain" onChange={append} />
      </label>
    </>
  );
}
