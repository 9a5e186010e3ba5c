import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from "react";
import { useStore } from "zustand";
import { Prose } from "../../shared/Maths.tsx";
import type { TextField } from "../state/form.ts";
import { page } from "../state/page.ts";

interface Props {
  readonly field: TextField;
  readonly label: string;
  /** Called on Enter, if the form is then good. */
  onDone?(): void;
  /** Buttons beside the text. */
  readonly children?: ReactNode;
}

export function TextInput({ field, label, onDone, children }: Props): ReactElement {
  const id = useId();
  const text = useStore(page, (state) => state.form[field]);
  const remark = useStore(page, (state) => state.reading.remarks[field]);

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    page.getState().submit();
    if (page.getState().reading.setup) onDone?.();
  }

  return (
    <div className="field" data-field={field}>
      <label htmlFor={id}>
        <Prose>{label}</Prose>
      </label>
      <div className="entry">
        {/* An input element would drop the line breaks of a pasted value, and with them its meaning. */}
        <textarea
          id={id}
          rows={1}
          wrap="off"
          value={text}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          aria-invalid={remark?.isError}
          aria-describedby={`${id}-remark`}
          onChange={(event) => page.getState().type({ [field]: event.target.value })}
          onKeyDown={submitOnEnter}
        />
        {children}
      </div>
      <p id={`${id}-remark`} className="remark" role={remark?.isError ? "alert" : undefined}>
        {remark?.text}
      </p>
    </div>
  );
}
