// Yosys itself: fetched when first needed, kept beside the hardware modules, and compiled once for the page.
import { createStore } from "zustand/vanilla";
import { canLoadYosys } from "../../formats/yosys/bundled.ts";
import { fetchBytes } from "../fetching.ts";
import { sharedWork } from "../shared-work.ts";
import { yosys } from "./clients.ts";
import { moduleCache } from "./modules.ts";

/** From scripts/yosys-file.ts. The path holds a hash of the file. */
export const yosysFile: { readonly path: string; readonly size: number; readonly version: string } = import.meta.env
  .YOSYS;

export const yosysUrl = (): string => new URL(yosysFile.path, location.href).href;
export const yosysMegabytes = (share = 1): string => ((share * yosysFile.size) / 1e6).toFixed(1);

/** The share of Yosys that has arrived, from 0 to 1. Null unless it is being fetched. */
export const yosysDownload = createStore<number | null>(() => null);

export const hasYosys = createStore(() => false);

/** Why this browser cannot run Yosys, or null if it can. */
export const whyNoYosys = (): string | null =>
  canLoadYosys()
    ? null
    : "This browser is too old to run Yosys, which compiles Verilog. Use Chrome or Edge from version 137, or Firefox from 131. The built-in designs still work here.";

let cancelling = new AbortController();

/** Whatever waits for Yosys fails, and says why. */
export const cancelYosysDownload = (): void => cancelling.abort();

interface Loaded {
  readonly file: Blob;
  readonly module: WebAssembly.Module;
}

/** Null if the file is damaged. No job is running, since every job waits for this. */
async function unpack(file: Blob): Promise<Loaded | null> {
  const module = await yosys((api) => api.unpack(file));
  if (module) hasYosys.setState(true, true);
  return module && { file, module };
}

/** The browser's own cache would answer the next try with the same damaged bytes. */
let httpCache: RequestCache = "default";

async function download(signal: AbortSignal): Promise<Loaded> {
  let arrived = 0;
  const progress = new TransformStream<Uint8Array>({
    transform(chunk, onward) {
      arrived += chunk.length;
      if (!signal.aborted) yosysDownload.setState(Math.min(1, arrived / yosysFile.size), true);
      onward.enqueue(chunk);
    },
  });
  const bytes = await fetchBytes(yosysUrl(), { signal, cache: httpCache }, progress).catch(({ message }: Error) => {
    throw new Error(`Yosys could not be loaded: ${message}.`);
  });
  const loaded = await unpack(new Blob([bytes]));
  signal.throwIfAborted();
  if (loaded) return loaded;
  httpCache = "reload";
  throw new Error("Yosys could not be loaded: its download is damaged or incomplete.");
}

/** It has just come from the host, so any other Yosys in the cache is an old one. */
async function replaceKept(cache: Cache, file: Blob): Promise<void> {
  for (const { url } of await cache.keys()) if (/\/yosys-\w+\.bin$/.test(url)) await cache.delete(url);
  await cache.put(yosysUrl(), new Response(file));
}

export const DOWNLOAD_CANCELLED = "The download of Yosys was cancelled.";

async function downloadAndKeep(cache: Cache | null, signal: AbortSignal): Promise<Loaded> {
  signal.throwIfAborted();
  const own = new AbortController();
  cancelling = own;
  signal.addEventListener("abort", () => own.abort());
  yosysDownload.setState(0, true);
  try {
    const loaded = await download(own.signal);
    // A full disk must not stop the job.
    if (cache) await replaceKept(cache, loaded.file).catch(() => {});
    return loaded;
  } catch (error) {
    throw own.signal.aborted ? new Error(DOWNLOAD_CANCELLED) : error;
  } finally {
    if (cancelling === own) yosysDownload.setState(null, true);
  }
}

async function load(signal: AbortSignal): Promise<Loaded> {
  const refusal = whyNoYosys();
  if (refusal) throw new Error(refusal);
  const cache = await moduleCache();
  const file = await cache
    ?.match(yosysUrl())
    .then((response) => response?.blob())
    .catch(() => undefined);
  const kept = file && (await unpack(file));
  if (kept) return kept;
  if (file) await cache?.delete(yosysUrl());
  return downloadAndKeep(cache, signal);
}

/** The page holds the compiled module, so a worker that was ended is replaced in milliseconds. */
export const loadYosys = sharedWork(load);
