// The Yosys of the command line: the site's own where this Node can load it, and otherwise one on PATH.

import { COMPILE_SECONDS, canLoadYosys } from "../formats/yosys/bundled.ts";
import { InputError, quote } from "../math/input-error.ts";
import type { RunYosys } from "../sim/netlist/compilation.ts";
import { bundledYosys } from "./bundled-yosys.ts";
import { nativeYosys } from "./native-yosys.ts";

const MAX_SECONDS = 86_400;

function timeLimit(): number {
  const text = process.env.LADDERSCOPE_YOSYS_SECONDS?.trim() || `${COMPILE_SECONDS}`;
  const seconds = /^\d+$/.test(text) ? Number(text) : 0;
  if (seconds >= 1 && seconds <= MAX_SECONDS) return seconds;
  throw new InputError(`LADDERSCOPE_YOSYS_SECONDS is ${quote(text)}. Give a whole number from 1 to ${MAX_SECONDS}.`);
}

/** Why the Yosys on PATH will not do, or null if it will. */
async function whyNotNative(): Promise<string | null> {
  const job = { script: "read_slang empty.sv", files: { "empty.sv": "module empty; endmodule\n" }, outputs: [] };
  try {
    const { succeeded } = await nativeYosys("yosys", COMPILE_SECONDS)(job);
    return succeeded ? null : "the yosys on PATH has no read_slang";
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall?.startsWith("spawn")) throw error;
    return code === "ENOENT" ? "there is no yosys on PATH" : `the yosys on PATH cannot be started (${code})`;
  }
}

/**
 * Throws an InputError that says what is needed, if there is none.
 * A job throws if Yosys crashes or passes the time limit, and after Ctrl-C, by when its listeners have heard it.
 */
export async function findYosys(): Promise<RunYosys> {
  const seconds = timeLimit();
  const bundled = canLoadYosys() ? await bundledYosys(seconds) : null;
  if (bundled) return bundled;
  const whyNot = await whyNotNative();
  if (!whyNot) return nativeYosys("yosys", seconds);
  const [whyNotBundled, remedy] = canLoadYosys()
    ? ["The bundled one is missing or damaged", "Build or install Ladderscope again"]
    : [`Node ${process.versions.node} cannot load the bundled one`, "Use Node 24 or newer"];
  throw new InputError(
    `Compiling Verilog needs Yosys. ${whyNotBundled}, and ${whyNot}. ${remedy}, or install a Yosys that has read_slang, such as 0.69.`,
  );
}
