import "./field.css";
import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from "react";
import type { FieldStatus } from "../../formats/field-status.ts";
import { Prose } from "./Maths.tsx";

interface Props {
  readonly name: string;
  readonly label: string;
  readonly text: string;
  readonly remark?: FieldStatus;
  readonly placeholder?: string;
  onType(text: string): void;
  onEnter(): void;
  onLeave?(): void;
  /** Buttons beside the text. */
  readonly children?: ReactNode;
}

export function TextField({
  name,
  label,
  text,
  remark,
  placeholder,
  onType,
  onEnter,
  onLeave,
  children,
}: Props): ReactElement {
  const id = useId();
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    onEnter();
  }
  return (
    <div className="field" data-field={name}>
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
          placeholder={placeholder}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          aria-invalid={remark?.isError}
          aria-describedby={`${id}-remark`}
          onChange={(event) => onType(event.target.value)}
          onKeyDown={onKeyDown}
          onBlur={onLeave}
        />
        {children}
      </div>
      <p id={`${id}-remark`} className="remark" role={remark?.isError ? "alert" : undefined}>
        {remark?.text}
      </p>
    </div>
  );
}
