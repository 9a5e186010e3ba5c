// A beginner's usual slips, told from the text of the line, with what to type instead.
import type { SourceFile } from "../../cores/sources.ts";
import { withoutComments } from "../verilog-text.ts";
import type { Diagnostic } from "./compilation.ts";
import { placeAt } from "./diagnostics.ts";

const ASSIGNMENT = /^\s*[A-Za-z_]\w*\s*(\[.*\])?\s*[<^|&+-]?=(?!=)/;
const BRACE = /(\)|\belse|\balways_comb)\s*\{\s*$/;

/** Each is slang's message, the line or the one above it, and the advice. The first that fits is taken. */
const slips: readonly { message: RegExp; line?: RegExp; above?: RegExp; advice: string }[] = [
  {
    message: /^UTF-8 sequence/,
    advice: "This character is not Verilog. A word processor curls quotes and lengthens dashes, so type it again.",
  },
  {
    message: /^(expected|assignment)/,
    above: BRACE,
    advice: "Verilog groups statements with begin and end. Braces join bits.",
  },
  {
    message: /^(expected|assignment)/,
    line: BRACE,
    advice: "Verilog groups statements with begin and end. Braces join bits.",
  },
  {
    message: /^assignment expressions must/,
    line: /\b(if|while)\b|\?/,
    advice: "To compare two values, write ==. One = assigns.",
  },
  {
    message: /^unsupported language/,
    line: /^\s*assign\b/,
    advice: "Inside an always block, leave out the word assign.",
  },
  { message: /^expected continuous assignment/, advice: "After assign, write a plain =." },
  { message: /^blocking assignment to/, advice: "Use <= here too. A register takes its value with <= on every line." },
  {
    message: /^non-blocking assignment to/,
    advice: "This signal is set with both = and <=. Use <= in always_ff, and = in always_comb.",
  },
  {
    message: /^expected statement/,
    line: /^\s*else\b/,
    advice: "This else has no if. An end is probably missing before it, or a begin after the if.",
  },
  {
    message: /^expected a declaration name/,
    line: ASSIGNMENT,
    advice: "Put assign in front of this line. If it belongs to an always block, put begin and end round that block.",
  },
  {
    message: /^expected identifier/,
    line: /^\s*for\s*\(\s*int\b/,
    advice: "This loop is outside any always block. Put it inside always_comb, between begin and end.",
  },
  {
    message: /^use of undeclared/,
    line: /^\s*for\s*\(\s*\w+\s*=/,
    advice: "Declare the loop’s counter, as in: for (int i = 0; …",
  },
];

export function withAdvice(found: Diagnostic, files: readonly SourceFile[]): Diagnostic {
  const { place, message } = found;
  const file = files.find(({ name }) => name === place?.file);
  if (!place || !file || found.severity !== "error") return found;
  const lines = withoutComments(file.text).split("\n");
  const fits = (pattern: RegExp | undefined, line: number): boolean => pattern?.test(lines[line - 1] ?? "") ?? true;
  const slip = slips.find(
    (each) => each.message.test(message) && fits(each.line, place.line) && fits(each.above, place.line - 1),
  );
  return slip ? { ...found, message: slip.advice } : found;
}

/** Brackets and what they hold become spaces, so that what is left of a comparison or a loop's header is no statement. */
export function withoutBrackets(code: string): string {
  let depth = 0;
  return code.replace(/[^\n]/g, (letter) => {
    if ("([".includes(letter)) depth++;
    const isInside = depth > 0;
    if (")]".includes(letter) && isInside) depth--;
    return isInside ? " " : letter;
  });
}

const NARROW_COUNTER = /\bfor\s*\(\s*(?:logic|bit|reg)\s*\[\s*(\d+)\s*:\s*0\s*\][^;]{0,80};\s*\w+\s*<=?\s*M\s*;/g;

/** A loop that ends on a narrow field and not on a wide one, and so would be slow to refuse by unrolling. */
export function narrowCounters(file: SourceFile, width: number): Diagnostic[] {
  return [...withoutComments(file.text).matchAll(NARROW_COUNTER)].flatMap(({ 1: top, index }) => {
    const bits = Number(top) + 1;
    const message = `This loop never ends: a counter of ${bits} bits cannot reach M = ${width}. Declare it as int.`;
    return 2 ** bits > width ? [] : { severity: "error", message, place: placeAt(file, index) };
  });
}

const BLOCK = /\balways_(ff|comb)\b[\s\S]*?(?=\b(?:always\w*|assign|function|initial|endmodule)\b)/g;

/** Both are legal, and slang says nothing, but the hardware is seldom what was meant. */
export function assignmentWarnings(file: SourceFile): Diagnostic[] {
  return [...withoutBrackets(withoutComments(file.text)).matchAll(BLOCK)].flatMap(({ 0: block, 1: kind, index }) => {
    // A statement's first = is its own. Any later <= is a comparison.
    const signs = [...block.matchAll(/(<?=)[^;]*/g)];
    const delayed = signs.find(([, sign]) => sign === "<=");
    const wrong = kind === "comb" ? delayed : !delayed && signs[0];
    if (!wrong) return [];
    const message =
      kind === "comb"
        ? "In always_comb, write = and not <=. With <=, the next line still reads the old value."
        : "In always_ff, write <= and not =. With =, the next line already reads the new value.";
    return { severity: "warning", message, place: placeAt(file, index + wrong.index) };
  });
}
