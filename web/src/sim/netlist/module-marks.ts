// A flat netlist does not say which module a wire is in, or which modules are used at all. So each module is given
// one unused wire that names it, on the line where its header ends.
import type { SourceFile } from "../../cores/sources.ts";
import { withoutComments } from "../verilog-text.ts";
import type { Netlist } from "./rtlil.ts";

export interface MarkedModule {
  readonly name: string;
  readonly file: SourceFile;
  /** Offsets in the file's text. The mark goes in at `body`. */
  readonly start: number;
  readonly body: number;
  readonly end: number;
}

const HEADER =
  /\bmodule\s+(?:(?:automatic|static)\s+)?([A-Za-z_][\w$]*)(?:\s+import\b[^;]*;)*[^;]{0,20000};(?:\s*time(?:unit|precision)\b[^;]*;)*/g;
const MARK = /(?:^|\.)in\$module(\d{5})$/;

const markOf = (index: number): string => ` wire in$module${`${index}`.padStart(5, "0")};`;
export const isMark = (path: string): boolean => MARK.test(path);

export class ModuleMarks {
  private readonly modules: readonly MarkedModule[];

  constructor(files: readonly SourceFile[]) {
    this.modules = files.flatMap((file) => {
      const code = withoutComments(file.text);
      return [...code.matchAll(HEADER)].map(({ 0: header, 1: name = "", index: start }) => {
        const end = code.indexOf("endmodule", start);
        return { name, file, start, body: start + header.length, end: end < 0 ? code.length : end };
      });
    });
  }

  markedText(file: SourceFile): string {
    return this.modules.reduceRight(
      (text, { file: own, body }, i) => (own === file ? text.slice(0, body) + markOf(i) + text.slice(body) : text),
      file.text,
    );
  }

  /** From a column of the marked text, which slang counts in bytes, to one of the file. */
  column(file: SourceFile, line: number, bytes: number): number {
    const marked = new TextEncoder().encode(this.markedText(file).split("\n")[line - 1]);
    const before = new TextDecoder().decode(marked.subarray(0, bytes - 1));
    return before.replace(/ wire in\$module\d{5};/g, "").length + 1;
  }

  /** The module of each instance, by the start of its wires' paths. */
  instancesIn({ wires }: Netlist): Map<string, MarkedModule> {
    const instances = new Map<string, MarkedModule>();
    for (const { name } of wires) {
      const module = this.modules[Number(MARK.exec(name)?.[1])];
      if (module) instances.set(name.slice(0, name.lastIndexOf(".") + 1), module);
    }
    return instances;
  }
}
