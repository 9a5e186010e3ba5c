// Verilog to read or to edit. CodeMirror is large, so import this file on demand.
import "./code/code-editor.css";
import { type ReactElement, useEffectEvent, useLayoutEffect, useRef } from "react";
import { type CodeView, createCodeView, type TextPlace } from "./code/code-view.ts";
import type { Problem } from "./code/marks.ts";

export type { Problem, TextPlace };

interface Props {
  readonly label: string;
  /** A value that the user did not type here is one step for Ctrl+Z. */
  readonly value: string;
  /** Without it, the text can only be read. */
  onChange?(text: string): void;
  /** Names the document. Each has its own cursor and undo history, which last until the page is reloaded. */
  readonly id?: string;
  /** They move with their lines while the user types. */
  readonly problems?: readonly Problem[];
  /** Shows what has changed since this text. */
  readonly original?: string;
  /** Is highlighted. Lines count from 1. */
  readonly markedLine?: number;
  /** Keeps the marked line in sight, which is the default. */
  readonly follows?: boolean;
  /** Each new object takes the focus and the cursor to its place. */
  readonly goTo?: TextPlace | null;
  /** For Ctrl+Enter. */
  onRun?(): void;
}

/** It is as high as its text. Give `.code-editor` a height or a max-height, and it scrolls. */
export default function CodeEditor(props: Props): ReactElement {
  const { label, value, id = label, problems = [], original, markedLine, follows = true, goTo } = props;
  const isEditable = props.onChange !== undefined;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<CodeView>(null);

  const onChange = useEffectEvent((text: string) => props.onChange?.(text));
  const onRun = useEffectEvent(() => props.onRun?.());
  const currentText = useEffectEvent(() => value);
  useLayoutEffect(() => {
    const options = { id, label, isEditable, text: currentText(), onChange, onRun };
    const created = createCodeView(host.current as HTMLElement, options);
    view.current = created;
    return created.destroy;
  }, [id, label, isEditable]);

  // The view ignores whatever has not changed.
  useLayoutEffect(() => view.current?.show({ text: value, problems, original, markedLine, follows, goTo }));

  return (
    <div className="code-editor" data-scrolls>
      <div ref={host} />
      {isEditable && (
        <p className="note" aria-hidden>
          Esc, then Tab, leaves the editor
        </p>
      )}
    </div>
  );
}
