// The Verilog that `--rtl` names.
import type { SourceFile } from "../cores/sources.ts";
import { fileText } from "../formats/file-text.ts";
import { MAX_SOURCE_BYTES } from "../sim/netlist/compilation.ts";
import { readUserFile } from "./files.ts";

export function readRtlFiles(paths: readonly string[] = []): Promise<SourceFile[]> {
  const read = async (name: string): Promise<SourceFile> => ({
    name,
    text: fileText(await readUserFile(name, MAX_SOURCE_BYTES)),
  });
  return Promise.all([...new Set(paths)].map(read));
}
