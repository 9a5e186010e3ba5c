import { InputError } from "../math/input-error.ts";
import type { Parsed } from "./values.ts";

/** How a field's text was read, or why it was not. */
export interface FieldStatus {
  readonly text: string;
  readonly isError: boolean;
}

/** A pause in typing, after which the text is read. */
export const TYPING_PAUSE_MS = 350;

/** The value, or null if the text is refused. Either way `remarks` gets an entry. */
export function readField<Field extends string, Value>(
  remarks: Partial<Record<Field, FieldStatus>>,
  field: Field,
  parse: () => Parsed<Value>,
): Value | null {
  try {
    const { value, echo } = parse();
    remarks[field] = { text: echo, isError: false };
    return value;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    remarks[field] = { text: error.message, isError: true };
    return null;
  }
}
