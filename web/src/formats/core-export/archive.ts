import { strToU8, zipSync } from "fflate";
import type { CoreExport } from "./files.ts";

/** A .zip that unpacks into one folder. */
export const archiveOf = ({ name, files }: CoreExport): Uint8Array<ArrayBuffer> =>
  zipSync(
    Object.fromEntries(files.map((file) => [`${name}/${file.name}`, strToU8(file.text)])),
  ) as Uint8Array<ArrayBuffer>;
