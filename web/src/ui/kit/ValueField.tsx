import type { ReactElement } from "react";
import { readField } from "../../formats/field-status.ts";
import type { Parsed } from "../../formats/values.ts";
import { TextField, type TextFieldProps, useTypedOver } from "./TextField.tsx";

interface Props<Value> extends Omit<TextFieldProps, "text" | "status" | "onChange"> {
  readonly value: Value;
  write(value: Value): string;
  parse(text: string): Parsed<Value>;
  onChange(value: Value): void;
}

/** A field for one value. While its text is wrong, that stays with its complaint, and the last good value stands. */
export function ValueField<Value>({ value, write, parse, onChange, ...field }: Props<Value>): ReactElement {
  const [typed, type] = useTypedOver(value);
  const text = typed ?? write(value);

  function read(next: string): void {
    const reading = readField(() => parse(next));
    const good = reading.status.isError ? value : (reading.value as Value);
    type(next, good, !reading.status.isError);
    if (good !== value) onChange(good);
  }
  return <TextField {...field} text={text} status={readField(() => parse(text)).status} onChange={read} />;
}
