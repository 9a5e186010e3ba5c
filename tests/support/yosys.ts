import { join } from "node:path";
import { ensureToolchain, toolchainDir } from "../../wasm/build/toolchain.ts";
import { nativeYosys } from "../../web/src/cli/native-yosys.ts";

ensureToolchain();

/** The pinned native Yosys, since the oldest Node that we support cannot load the bundled one. */
export const yosys = nativeYosys(join(toolchainDir, "bin/yosys"));
