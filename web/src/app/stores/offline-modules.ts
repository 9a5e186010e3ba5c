// Fetching every hardware module ahead of time. It goes on while its panel is closed.
import { createStore } from "zustand/vanilla";
import { moduleBytes, moduleCache, moduleUrls } from "../workers/modules.ts";
import { yosysUrl } from "../workers/yosys-file.ts";
import { checkVersion } from "./offline.ts";

interface OfflineModules {
  readonly kept: number;
  /** Aborting it cancels the fetching. Null while none is under way. */
  readonly fetching: AbortController | null;
  readonly problem: string | null;
}

export const offlineModules = createStore<OfflineModules>(() => ({ kept: 0, fetching: null, problem: null }));

/** Only a tab that runs the host's version may do this. To an older tab, the new modules would look like the old. */
export async function dropOldModules(): Promise<void> {
  if ((await checkVersion()) !== "current") return;
  const cache = await moduleCache();
  const wanted = new Set([...moduleUrls.values(), yosysUrl()]);
  const requests = (await cache?.keys()) ?? [];
  await Promise.all(requests.map(({ url }) => wanted.has(url) || cache?.delete(url)));
}

/** The modules of this version that are kept. */
export async function countKeptModules(): Promise<Set<string>> {
  const cache = await moduleCache();
  const urls = (await cache?.keys())?.map(({ url }) => url) ?? [];
  const kept = new Set([...moduleUrls].flatMap(([name, url]) => (urls.includes(url) ? name : [])));
  offlineModules.setState({ kept: kept.size });
  return kept;
}

/** A file is stored when it is first used, but quietly. This says why it cannot be. */
export async function keep(url: string, file: BodyInit): Promise<void> {
  const cache = await moduleCache();
  if (!cache) throw new Error("the browser’s storage is blocked");
  await cache.put(url, new Response(file)).catch((error: Error) => {
    throw error.name === "QuotaExceededError" ? new Error("the browser’s storage is full") : error;
  });
}

export async function fetchEveryModule(): Promise<void> {
  if (offlineModules.getState().fetching) return;
  const fetching = new AbortController();
  offlineModules.setState({ fetching, problem: null });
  try {
    const kept = await countKeptModules();
    for (const [name, url] of moduleUrls) {
      if (kept.has(name)) continue;
      const bytes = await moduleBytes(name, fetching.signal);
      if (!WebAssembly.validate(bytes)) throw new Error(`${name}.wasm arrived damaged`);
      await keep(url, bytes);
      offlineModules.setState({ kept: kept.add(name).size });
    }
    await navigator.storage?.persist?.();
  } catch (error) {
    if (!fetching.signal.aborted)
      offlineModules.setState({ problem: `Fetching stopped: ${(error as Error).message}. What has arrived is kept.` });
    void checkVersion();
  }
  offlineModules.setState({ fetching: null });
}
