import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { moduleLoader } from "../sim/run.ts";

function nearestPackage(folder: string): string {
  return existsSync(join(folder, "package.json")) || folder === dirname(folder)
    ? folder
    : nearestPackage(dirname(folder));
}

// Found by search, because the sources and the bundle sit at different depths.
const root = nearestPackage(dirname(fileURLToPath(import.meta.url)));

export const siteFolder = join(root, "dist/site");
export const version: string = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
export const loadModule = moduleLoader((name) => readFile(join(root, "wasm/modules", `${name}.wasm`)));
