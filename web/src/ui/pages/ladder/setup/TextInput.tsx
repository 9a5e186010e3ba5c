import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { editForm, ladderForm } from "../../../../app/stores/ladder.ts";
import type { TypedField } from "../../../../app/stores/ladder-form.ts";
import { TextField } from "../../../kit/TextField.tsx";

interface Props {
  readonly field: TypedField;
  readonly label: string;
  /** Called on Enter, if the form is then good. */
  onDone?(): void;
  readonly children?: ReactNode;
}

export function TextInput({ field, label, onDone, children }: Props): ReactElement {
  const text = useStore(ladderForm, (state) => state.form[field]);
  const status = useStore(ladderForm, (state) => state.reading.statuses[field]);
  return (
    <TextField
      name={field}
      label={label}
      text={text}
      status={status}
      onChange={(typed) => editForm((form) => ({ ...form, [field]: typed }))}
      onEnter={() => ladderForm.getState().reading.setup && onDone?.()}
    >
      {children}
    </TextField>
  );
}
