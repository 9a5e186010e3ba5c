import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { editForm, ladderForm } from "../../../../app/stores/ladder.ts";
import type { TypedField } from "../../../../app/stores/ladder-form.ts";
import { givenPointText } from "../../../../formats/notation.ts";
import { TextField } from "../../../kit/TextField.tsx";
import { useFieldRadix } from "../../../views/Value.tsx";

interface Props {
  readonly field: TypedField;
  readonly label: string;
  /** Called on Enter, if the form is then good. */
  onDone?(): void;
  readonly children?: ReactNode;
}

export function TextInput({ field, label, onDone, children }: Props): ReactElement {
  const text = useStore(ladderForm, (state) => state.form[field]);
  const { statuses, curve, setup } = useStore(ladderForm, (state) => state.reading);
  const radix = useFieldRadix();
  const read = statuses[field];
  const status =
    read && field === "point" && radix === "power" && curve && setup
      ? { ...read, text: givenPointText(setup.point, curve, radix) }
      : read;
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
