// Runs the Yosys that the site ships, from the site's own file.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { BundledYosys, tooSlow, unpackYosys } from "../formats/yosys/bundled.ts";
import type { RunYosys } from "../sim/netlist/compilation.ts";
import { passOn } from "./interruption.ts";
import { siteFolder } from "./package-files.ts";

/** Null if the file is missing or damaged. */
export async function bundledYosys(seconds: number): Promise<RunYosys | null> {
  const assets = join(siteFolder, "assets");
  const name = (await readdir(assets).catch(() => [])).find((file) => /^yosys-\w+\.bin$/.test(file));
  const module = name && (await unpackYosys(new Blob([await readFile(join(assets, name))])));
  if (!module) return null;
  const yosys = new BundledYosys(module);

  return async (job) => {
    try {
      // Yosys blocks. Under vm, Node watches the clock and Ctrl-C from another thread.
      return runInNewContext("run()", { run: () => yosys.run(job) }, { timeout: seconds * 1000, breakOnSigint: true });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return passOn("SIGINT");
      throw code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Error(tooSlow(seconds)) : error;
    }
  };
}
