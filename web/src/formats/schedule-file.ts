import { FILE_HEADING } from "../cores/programmable-ladder/listing.ts";
import { InputError } from "../math/input-error.ts";
import { decodeText } from "./vector-file.ts";

export const MAX_SCHEDULE_FILE_BYTES = 2 ** 20;

export function scheduleFileText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new InputError("The file is not plain text.");
  // Older Windows editors save ×, · and ² as one byte each, which is not UTF-8.
  return text.includes("\uFFFD") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

export const scheduleFile = (text: string): string =>
  `${text.startsWith(FILE_HEADING) ? "" : `${FILE_HEADING}\n`}${text.trimEnd()}\n`;
