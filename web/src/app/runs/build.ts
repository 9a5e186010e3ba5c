// Loaded only for modified hardware, since it brings the RTL's text with it.
import { type Build, buildSetup } from "../../sim/build.ts";
import type { Setup } from "../../sim/setup.ts";
import { compileInBrowser } from "../workers/yosys.ts";

export const buildInBrowser = (setup: Setup, signal: AbortSignal): Promise<Build> =>
  buildSetup(setup, (sources) => compileInBrowser(sources, signal));
