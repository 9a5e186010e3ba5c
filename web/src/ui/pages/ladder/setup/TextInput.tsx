import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { page } from "../../../../app/stores/ladder.ts";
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
  const text = useStore(page, (state) => state.form[field]);
  const remark = useStore(page, (state) => state.reading.remarks[field]);
  function submit(): void {
    page.getState().submit();
    if (page.getState().reading.setup) onDone?.();
  }
  return (
    <TextField
      name={field}
      label={label}
      text={text}
      remark={remark}
      onType={(typed) => page.getState().type({ [field]: typed })}
      onEnter={submit}
    >
      {children}
    </TextField>
  );
}
