/** A refusal of something that a user gave. Its message is one line that names the cause. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Quotes a user's text in a message: short, on one line, and without control characters. */
export function quote(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return `“${line.length > 32 ? `${line.slice(0, 31)}…` : line}”`;
}

/** The value, or why the input was refused. Any other error is a fault of ours, and is thrown on. */
export function attempt<Value>(read: () => Value): { value?: Value; refusal?: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message };
  }
}
