import { type ReactElement, useState } from "react";
import { chosenFiles, droppedFiles, type GivenFile } from "../../../../app/dropped-files.ts";
import { addFiles, clearFiles } from "../../../../app/stores/lesson-marking.ts";
import { plural } from "../../../../formats/notation.ts";
import { Button } from "../../../kit/Button.tsx";
import { FileButton } from "../../../kit/FileButton.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { useFileDrop } from "../../../kit/use-file-drop.ts";

export function DropZone({ files }: { files: number }): ReactElement {
  const [refusal, setRefusal] = useState("");

  async function add(given: GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    try {
      addFiles(await given);
      setRefusal("");
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }

  const isOver = useFileDrop((dropped) => void add(droppedFiles(dropped)));
  const choose = (chosen: File[]): void => void add(chosenFiles(chosen));
  return (
    <>
      <div className="drop-zone" data-over={isOver}>
        <p>
          {files > 0
            ? `${plural(files, "file")} so far. Drop more to add them.`
            : "Drop the files or their folder here."}
        </p>
        <div className="row">
          <FileButton takes="files" onChoose={choose}>
            Choose files
          </FileButton>
          <FileButton takes="folder" onChoose={choose}>
            Choose a folder
          </FileButton>
          {files > 0 && <Button onClick={clearFiles}>Start again</Button>}
        </div>
      </div>
      <Notice isError>{refusal}</Notice>
    </>
  );
}
