import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { type FieldStatus, readField, TYPING_PAUSE_MS } from "../../formats/field-status.ts";
import type { Parsed } from "../../formats/values.ts";
import { TextField } from "./TextField.tsx";

interface Props<Value> {
  readonly name: string;
  readonly label: string;
  readonly value: Value;
  write(value: Value): string;
  parse(text: string): Parsed<Value>;
  onChange(value: Value): void;
  readonly children?: ReactNode;
}

/** Text is read after a pause. While it is wrong, it stays with its complaint, and the last good value stands. */
export function ValueField<Value>({ value, write, parse, onChange, ...field }: Props<Value>): ReactElement {
  // A draft belongs to one value, so that a change from elsewhere replaces it.
  const [draft, setDraft] = useState<{ text: string; read: string; of: Value } | null>(null);
  if (draft && draft.of !== value) setDraft(null);
  const { text, read } = draft ?? { text: write(value), read: write(value) };
  const remarks: { own?: FieldStatus } = {};
  readField(remarks, "own", () => parse(read));

  function submit(): void {
    if (text === read) return;
    const typed = readField({}, "own", () => parse(text)) ?? value;
    setDraft({ text, read: text, of: typed });
    if (typed !== value) onChange(typed);
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: only typing restarts the pause
  useEffect(() => {
    const pause = setTimeout(submit, TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [text, read]);

  return (
    <TextField
      {...field}
      text={text}
      remark={remarks.own}
      onType={(typed) => setDraft({ text: typed, read, of: value })}
      onEnter={submit}
      onLeave={submit}
    />
  );
}
