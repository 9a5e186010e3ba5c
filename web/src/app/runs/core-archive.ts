// It brings the RTL's text and a zip library, so import this file on demand.
import { archiveOf } from "../../formats/core-export/archive.ts";
import { coreExport } from "../../formats/core-export/files.ts";
import type { Setup } from "../../sim/setup.ts";

export function coreArchive(setup: Setup): { name: string; file: Blob } {
  const exported = coreExport(setup);
  return { name: `${exported.name}.zip`, file: new Blob([archiveOf(exported)]) };
}
