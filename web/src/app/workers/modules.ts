// The hardware modules: fetched when first needed, and kept for use offline where the browser allows it.
import { fetchBytes } from "../fetching.ts";

// Written so, the bundler leaves out the paths, which every first visit would otherwise load.
const urls = Object.values(
  import.meta.glob<string>("../../../../wasm/modules/*.wasm", { query: "?url", import: "default", eager: true }),
);

/** An address holds a hash of the module, so a kept copy is never out of date. */
export const moduleUrls: ReadonlyMap<string, string> = new Map(
  urls.map((url) => [url.replace(/.*\/(\w+-\w+).*/, "$1"), new URL(url, location.href).href]),
);

/** Null where storage is absent or blocked. Sites that share an origin keep apart by their path. */
export async function moduleCache(): Promise<Cache | null> {
  try {
    return await caches.open(`ladderscope.v1.modules ${new URL(".", [...moduleUrls.values()][0]).pathname}`);
  } catch {
    return null;
  }
}

export async function moduleBytes(name: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  const url = moduleUrls.get(name);
  if (!url) throw new Error("it is not part of this site");
  const cache = await moduleCache();
  const kept = await cache?.match(url).catch(() => undefined);
  if (kept) return kept.arrayBuffer();

  const bytes = await fetchBytes(url, { signal });
  // A damaged copy must not be kept, and a full disk must not stop the run.
  if (WebAssembly.validate(bytes)) cache?.put(url, new Response(bytes)).catch(() => {});
  return bytes;
}
