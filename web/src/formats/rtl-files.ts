// Verilog files that a user opens in a core.
import type { SourceFile } from "../cores/sources.ts";
import { InputError, quote } from "../math/input-error.ts";
import { MAX_SOURCE_BYTES } from "../sim/netlist/compilation.ts";
import { withReplacements } from "../sim/sources.ts";
import { declarationsIn, isHeader } from "../sim/verilog-text.ts";
import { type Edits, MAX_EDITED_FILES } from "./links/edits.ts";
import { baseName } from "./modified.ts";
import { count } from "./notation.ts";

const namesIn = ({ text }: SourceFile): string[] => declarationsIn(text).map(({ name }) => name);

/** The files that this one takes the place of: its namesake, or those with one of its modules. */
export function replacedBy(file: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const left = withReplacements(files, [file]);
  return files.filter((each) => each !== file && !left.includes(each));
}

export function checkRtlFile(name: string, bytes: number): void {
  if (!/\.s?vh?$/i.test(name)) throw new InputError("Only .v and .sv files, and their headers, can be opened here.");
  if (!/^\P{Cc}{1,255}$/u.test(name)) throw new InputError("Its name is too long, or has a control character.");
  if (bytes > MAX_SOURCE_BYTES) throw new InputError(`It is over the limit of ${count(MAX_SOURCE_BYTES)} bytes.`);
}

export interface Opened {
  readonly edits: Edits;
  /** The file's name among the core's. */
  readonly name: string;
  readonly report: string;
}

/** Adds a file to the edits of a core whose own files are `originals`. */
export function withOpenedFile(originals: readonly SourceFile[], edits: Edits, given: SourceFile): Opened {
  const text = given.text.replace(/\r\n?/g, "\n");
  const declared = namesIn(given);
  if (declared.length === 0 && !isHeader(given.name)) throw new InputError("It has no module or package.");
  // A file that was saved from the core goes back to its path, even if the browser numbered the copy.
  const savedAs = given.name.replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  const original = originals.find(
    (file) => baseName(file.name) === savedAs && namesIn(file).some((name) => declared.includes(name)),
  );
  const file = { name: original?.name ?? given.name, text };
  const displaced = replacedBy(file, edits);
  const kept = edits.filter((each) => !displaced.includes(each));
  if (kept.length >= MAX_EDITED_FILES) throw new InputError(`A core takes at most ${MAX_EDITED_FILES} edited files.`);

  const present = withReplacements(originals, edits).flatMap(namesIn);
  const replaced = declared.filter((name) => present.includes(name));
  const idle = isHeader(given.name)
    ? "can now be included."
    : `replaces nothing, because the core has no module named ${quote(declared[0] ?? "")}. It runs only if another file uses it.`;
  const report = `${given.name} ${replaced.length > 0 ? `replaces ${replaced.join(", ")}.` : idle}`;
  return { edits: original?.text === text ? kept : [...kept, file], name: file.name, report };
}
