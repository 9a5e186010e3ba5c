// Puts what slang and our own compiler find on the user's lines, and in a student's words.
import type { SourceFile } from "../../cores/sources.ts";
import { withoutComments } from "../verilog-text.ts";
import type { Diagnostic } from "./compilation.ts";
import type { Fault } from "./fault.ts";
import type { MarkedModule, ModuleMarks } from "./module-marks.ts";

/** The files, by the names that Yosys has for them. */
export type FileNames = ReadonlyMap<string, SourceFile>;

const MOST_SHOWN = 20;

const rewordings: readonly (readonly [RegExp, string])[] = [
  [
    /^unroll limit of (\d+) .*/,
    "This loop does not end within $1 rounds. Hardware unrolls every loop, so its count must be a constant: check its condition and its step.",
  ],
  [/^unsynthesizable timing control.*/, "A delay (#) or a wait is not hardware, and cannot be simulated here."],
  [/^module instantiation exceeded maximum depth.*/, "This module contains itself without end."],
  [/^'(.*)' is not a valid top-level module/, "There is no module named $1."],
  [
    /^implicit conversion truncates from (\d+) to (\d+) bits/,
    "This value has $1 bits, and only the lowest $2 are kept. Select the bits that you mean.",
  ],
];

export function placeAt({ name, text }: SourceFile, offset: number): Diagnostic["place"] {
  const lines = text.slice(0, offset).split("\n");
  return { file: name, line: lines.length, column: (lines.at(-1) ?? "").length + 1 };
}

/** Yosys keeps no place for a wire. This is its last assignment in its module, or else its declaration. */
function placeOfWire(path: string, instances: ReadonlyMap<string, MarkedModule>): Diagnostic["place"] {
  const name = /(?:^|\.)([A-Za-z_]\w*)$/.exec(path)?.[1];
  const [scope = ""] = [...instances.keys()]
    .filter((start) => path.startsWith(start))
    .sort((a, b) => b.length - a.length);
  const module = instances.get(scope);
  if (!name || !module) return null;
  const code = withoutComments(module.file.text).slice(module.start, module.end);
  const mention = new RegExp(`(?<![\\w$.])${name}(?![\\w$])`);
  const assignment = new RegExp(`${mention.source}(?=\\s*(\\[[^=;]*\\])?\\s*[<^|&+-]?=(?!=))`, "g");
  const offset = [...code.matchAll(assignment)].at(-1)?.index ?? code.search(mention);
  return placeAt(module.file, module.start + Math.max(offset, 0));
}

export class Locator {
  constructor(
    private readonly files: FileNames,
    private readonly marks: ModuleMarks,
  ) {}

  /** Takes "file:line:column" from slang, and "file:line.column-…" from Yosys. */
  private placeOf(location = ""): Diagnostic["place"] {
    const [, name = "", line, column] = /^([^:]+):(\d+)[:.](\d+)/.exec(location) ?? [];
    const file = this.files.get(name);
    if (!file) return null;
    return { file: file.name, line: Number(line), column: this.marks.column(file, Number(line), Number(column)) };
  }

  ofFault(
    { message, near }: Fault,
    severity: Diagnostic["severity"],
    instances: ReadonlyMap<string, MarkedModule>,
  ): Diagnostic {
    return { severity, message, place: this.placeOf(near.source) ?? placeOfWire(near.wire ?? "", instances) };
  }

  ofSlang(json: string): Diagnostic[] {
    const found: { severity: string; message: string; location?: string; optionName?: string }[] = JSON.parse(json);
    const kept = found.filter(({ severity, optionName }) => severity !== "note" && optionName !== "missing-top");
    return [...new Map(kept.map((each) => [each.location + each.message, each])).values()].map(
      ({ severity, message, location }) => ({
        severity: severity === "warning" ? "warning" : "error",
        message: rewordings.reduce((text, [pattern, words]) => text.replace(pattern, words), message),
        place: this.placeOf(location),
      }),
    );
  }
}

const CLOSED = [
  ["module", "endmodule"],
  ["package", "endpackage"],
] as const;

/** What one file leaves open runs on into the next ones, and slang then blames those. */
export function atTheirCause(found: readonly Diagnostic[], files: readonly SourceFile[]): readonly Diagnostic[] {
  for (const file of files) {
    const code = withoutComments(file.text);
    const placesOf = (word: string): number[] =>
      [...code.matchAll(new RegExp(`(?<![\\w$\\\\])${word}(?![\\w$])`, "g"))].map(({ index }) => index);
    const [opening, closing] = CLOSED.find(([start, end]) => placesOf(start).length > placesOf(end).length) ?? [];
    // Either arm of an `ifdef may begin the same module.
    if (!opening || code.includes("`else")) continue;
    const message = `A ${opening} in this file never ends: ${closing} is missing or misspelt.`;
    const place = placeAt(file, code.trimEnd().lastIndexOf("\n") + 1);
    return [{ severity: "error", message, place }, ...found.filter((each) => each.place?.file === file.name)];
  }
  return found;
}

/** Errors first. A line has at most one, since the rest follow from it, and each warning stands once. */
export function tidied(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const distinct = new Map<string, Diagnostic>();
  for (const each of diagnostics) {
    const { severity, place } = each;
    const key = JSON.stringify(severity === "error" && place ? [place.file, place.line] : each);
    if (!distinct.has(key)) distinct.set(key, each);
  }
  const rank = ({ severity }: Diagnostic): number => Number(severity === "warning");
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
}
