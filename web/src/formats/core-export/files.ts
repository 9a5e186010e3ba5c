// A core to take away. The page and the command line both call this. See docs/export.md.
import license from "../../../../LICENSE?raw";
import type { SourceFile } from "../../cores/sources.ts";
import { IDLE_PLAN, PLAN_FILE } from "../../sim/plan-sources.ts";
import type { Setup } from "../../sim/setup.ts";
import { isHeader } from "../../sim/verilog-text.ts";
import { bundleOf } from "./bundle.ts";
import { readme } from "./readme.ts";
import { FILE_LIST, fileList, fuseSocCore, makefile, TESTBENCH_FILE, vivadoScript } from "./scripts.ts";
import { testbenchVerilog, topVerilog } from "./verilog.ts";

export interface CoreExport {
  /** For its folder or its archive. */
  readonly name: string;
  /** Each name is a safe path below that folder. */
  readonly files: readonly SourceFile[];
  readonly notices: readonly string[];
}

/** It holds nothing of the setup's k, P or flips. Throws an InputError for a setup that its design refuses. */
export function coreExport(setup: Setup): CoreExport {
  const bundle = bundleOf(setup);
  const rtl = [...bundle.sources.files, { name: `rtl/${bundle.top}.sv`, text: topVerilog(bundle) }];
  const names = rtl.map(({ name }) => name);
  const paths = { compiled: names.filter((name) => !isHeader(name)), headers: names.filter(isHeader) };
  const others = {
    "README.md": readme(bundle),
    LICENSE: license,
    Makefile: makefile(bundle),
    [FILE_LIST]: fileList(paths),
    [`${bundle.name}.core`]: fuseSocCore(bundle, paths),
    "vivado.tcl": vivadoScript(bundle, paths),
    [TESTBENCH_FILE]: testbenchVerilog(bundle),
  };
  return {
    name: bundle.name,
    files: [...Object.entries(others).map(([name, text]) => ({ name, text })), ...rtl],
    notices: bundle.unused.map((path) =>
      path === PLAN_FILE
        ? IDLE_PLAN
        : `Nothing in the core uses ${path}. A module replaces the core's only if it has the same name.`,
    ),
  };
}
