import { Download, RotateCcw } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { useStore } from "zustand";
import { answerFile, type Exercise } from "../../../analysis/verilog/exercise.ts";
import { pickedText } from "../../../app/picked-file.ts";
import { answerDrafts } from "../../../app/stores/verilog-lab.ts";
import { InputError, quote } from "../../../math/input-error.ts";
import { MAX_SOURCE_BYTES } from "../../../sim/netlist/compilation.ts";
import { Button } from "../../kit/Button.tsx";
import type { Problem, TextPlace } from "../../kit/CodeEditor.tsx";
import { download } from "../../kit/download.ts";
import { FileButton } from "../../kit/FileButton.tsx";
import { Notice } from "../../kit/Notice.tsx";
import type { OpenDraft } from "../../kit/use-draft.ts";

const CodeEditor = lazy(() => import("../../kit/CodeEditor.tsx"));

interface Props {
  readonly exercise: Exercise;
  readonly draft: OpenDraft;
  readonly problems: readonly Problem[];
  readonly goTo: TextPlace | null;
  onCheck(): void;
}

export function AnswerPanel({ exercise, draft, problems, goTo, onCheck }: Props): ReactElement {
  const { editor, elsewhere } = draft;
  const { id, starter } = exercise;
  const { name, text } = answerFile(exercise, editor.text);
  const [refusal, setRefusal] = useState("");
  const [replaced, setReplaced] = useState<{ by: string; says: string } | null>(null);
  const { isKept, damage } = useStore(answerDrafts.browserDrafts);

  function replace(by: string, says: string): void {
    setRefusal("");
    setReplaced(text === starter || text === by ? null : { by, says });
    editor.write(by);
  }

  async function open([file]: readonly File[]): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MAX_SOURCE_BYTES) throw new InputError(`It is over the limit of ${MAX_SOURCE_BYTES / 1e6} MB.`);
      replace((await pickedText(file)).replace(/\r\n?/g, "\n"), `${quote(file.name)} has replaced your answer.`);
    } catch (error) {
      setRefusal(`${quote(file.name)} cannot be opened. ${(error as Error).message}`);
    }
  }

  return (
    <section className="panel exercise-answer" aria-label="Your answer">
      <header>
        <code>{name}</code>
        <div className="row">
          <Button disabled={text === starter} onClick={() => replace(starter, "The starter has replaced your answer.")}>
            <RotateCcw /> Start again
          </Button>
          <FileButton takes="file" onChoose={open}>
            Open
          </FileButton>
          <Button isSingleClick onClick={() => download(name, text)}>
            <Download /> Save
          </Button>
        </div>
      </header>
      <Notice isError>{refusal || (damage && "Your saved answers could not be read.")}</Notice>
      <Notice action="Undo" onAction={editor.undo}>
        {replaced?.by === text && replaced.says}
      </Notice>
      <Notice action="Use that answer" onAction={() => editor.write(elsewhere ?? "")}>
        {elsewhere !== null && (
          <>
            A different answer was written in another tab. This tab keeps its own.{" "}
            <Button kind="link" onClick={() => answerDrafts.shareDraft(id, editor, [elsewhere])}>
              Discard the other
            </Button>
          </>
        )}
      </Notice>
      <Notice>{!isKept && "This browser is not keeping your answer. Save it as a file."}</Notice>
      <Suspense fallback={<div className="code-editor" aria-busy />}>
        <CodeEditor
          id={`exercise ${id}`}
          label="Your Verilog"
          value={text}
          onChange={(typed) => editor.write(typed, "editor")}
          problems={problems}
          goTo={goTo}
          onRun={onCheck}
        />
      </Suspense>
    </section>
  );
}
