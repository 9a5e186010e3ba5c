// The Yosys that the site ships, for the browser and the command line alike. scripts/yosys-file.ts makes its file:
// one gzipped WebAssembly module, with Yosys's library of cells in a section of its own.
import type { YosysJob, YosysOutput } from "../../sim/netlist/compilation.ts";
import { type Command, type Ending, type Folder, folderOf, runWasi } from "./wasi.ts";

/** It holds JSON: the text of each file, by its path. */
export const LIBRARY_SECTION = "share";

/** How long the Verilog of one design may take to compile. */
export const COMPILE_SECONDS = 60;

export function tooSlow(seconds: number): string {
  const limit = seconds > 120 ? `${Math.round(seconds / 60)} minutes` : `${seconds} seconds`;
  return `Yosys was stopped after ${limit}. Make the design smaller, or work on whole words and not bit by bit.`;
}

export const OUT_OF_MEMORY =
  "Yosys ran out of memory. Make the design smaller, or work on whole words and not bit by bit.";
export const CRASHED = "Yosys crashed on this design. Undo the latest change, or write it in another way.";
const TOO_DEEP =
  "This design is nested too deeply for Yosys. Look for a loop that never ends, as when its counter is too narrow for this field, or split a very long expression.";

/** A module of one function, which has a local of type exnref and an empty try_table. */
const USES_EXNREF = "00 61 73 6d 01 00 00 00 01 04 01 60 00 00 03 02 01 00 0a 0a 01 08 01 01 69 1f 40 00 0b 0b";

/** Yosys is built with the newer form of WebAssembly's exceptions. */
export const canLoadYosys = (): boolean =>
  typeof WebAssembly === "object" &&
  typeof DecompressionStream === "function" &&
  WebAssembly.validate(Uint8Array.from(USES_EXNREF.split(" "), (byte) => Number.parseInt(byte, 16)));

/** Null if the file is damaged, which gzip's checksum shows. */
export async function unpackYosys(file: Blob): Promise<WebAssembly.Module | null> {
  const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  try {
    return await WebAssembly.compileStreaming(response);
  } catch (cause) {
    if (!/out of memory|\bOOM\b/i.test(`${cause}`)) return null;
    throw new Error("There is not enough free memory to load Yosys. Close other tabs or programs.", { cause });
  }
}

/** Yosys catches most such failures, and reports them as it would a fault of the design. */
export const tellsOfNoMemory = (stderr: string): boolean => stderr.includes("std::bad_alloc");

/** A program of 32 bits has 4 GB, and asks for twice as much as it holds when a table grows. */
const NEARLY_FULL_BYTES = 2 ** 30;

function crashMessage({ crash, memoryBytes }: Ending): string {
  if (/stack|recursion/i.test(crash instanceof Error ? crash.message : "")) return TOO_DEEP;
  return memoryBytes > NEARLY_FULL_BYTES || crash instanceof RangeError ? OUT_OF_MEMORY : CRASHED;
}

export class BundledYosys {
  readonly #library: Folder;
  /** The most that any job has taken. */
  peakMemoryBytes = 0;

  constructor(private readonly module: WebAssembly.Module) {
    const [section] = WebAssembly.Module.customSections(module, LIBRARY_SECTION);
    this.#library = folderOf(JSON.parse(new TextDecoder().decode(section)));
  }

  #execute(command: Command): Ending {
    let ending: Ending;
    try {
      ending = runWasi(this.module, command);
    } catch (cause) {
      if (cause instanceof WebAssembly.LinkError) throw cause;
      // The instance could not even be given its first memory.
      throw new Error(OUT_OF_MEMORY, { cause });
    }
    this.peakMemoryBytes = Math.max(this.peakMemoryBytes, ending.memoryBytes);
    if (ending.status !== 0 && tellsOfNoMemory(ending.stderr)) throw new Error(OUT_OF_MEMORY);
    if (ending.status === null) throw new Error(crashMessage(ending), { cause: ending.crash });
    return ending;
  }

  /** Blocks until Yosys ends, and throws if it crashes. `onLog` is given its whole log, in place of `stdout`. */
  run({ script, files, outputs }: YosysJob, onLog?: (text: string) => void): YosysOutput {
    const { status, stdout, stderr, read } = this.#execute({
      args: ["yosys", ...(onLog ? [] : ["-q"]), "-p", script],
      folder: new Map([...folderOf(files), ...this.#library]),
      onStdout: onLog,
    });
    const written = outputs.map((name) => [name, read(name)]).filter(([, text]) => text !== undefined);
    return { succeeded: status === 0, stdout, stderr, files: Object.fromEntries(written) };
  }
}
