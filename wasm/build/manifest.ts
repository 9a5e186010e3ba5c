import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourceHash, type Target } from "./targets.ts";
import { root, sha256 } from "./toolchain.ts";

/** For each module of one top, the hash of what it was built from and the hash of its own bytes. */
export type Manifest = Record<string, { sources: string; wasm: string }>;

const manifestPath = ({ top }: Target): string => join(root, "wasm/modules", `${top}.json`);

export const modulePath = (target: Target): string => join(root, "wasm/modules", `${target.name}.wasm`);

export function readManifest(target: Target): Manifest {
  return existsSync(manifestPath(target)) ? JSON.parse(readFileSync(manifestPath(target), "utf8")) : {};
}

export function isFresh(target: Target, manifest: Manifest = readManifest(target)): boolean {
  const entry = manifest[target.name];
  const path = modulePath(target);
  return entry?.sources === sourceHash(target) && existsSync(path) && entry.wasm === sha256(readFileSync(path));
}

export function storeModule(target: Target, bytes: Uint8Array): void {
  writeFileSync(modulePath(target), bytes);
  const manifest = { ...readManifest(target), [target.name]: { sources: sourceHash(target), wasm: sha256(bytes) } };
  const sorted = Object.entries(manifest).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  writeFileSync(manifestPath(target), `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}
