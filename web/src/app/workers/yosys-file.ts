// Yosys itself: fetched when first needed, kept beside the hardware modules, and compiled once for the page.
import { createStore } from "zustand/vanilla";
import { canLoadYosys, unpackYosys } from "../../sim/yosys/bundled.ts";
import { fetchBytes } from "../fetching.ts";
import { sharedWork } from "../shared-work.ts";
import { moduleCache } from "./modules.ts";

/** From scripts/yosys-file.ts. The path holds a hash of the file. */
export const yosysFile: { readonly path: string; readonly size: number; readonly version: string } = import.meta.env
  .YOSYS;

export const yosysUrl = (): string => new URL(yosysFile.path, location.href).href;
export const yosysMegabytes = (share = 1): string => ((share * yosysFile.size) / 1e6).toFixed(1);

/** The share of Yosys that has arrived, from 0 to 1. Null unless it is being fetched. */
export const yosysDownload = createStore<number | null>(() => null);

/** Why this browser cannot run Yosys, or null if it can. */
export const whyNoYosys = (): string | null =>
  canLoadYosys()
    ? null
    : "This browser is too old to run Yosys, which compiles Verilog. Use Chrome or Edge from version 137, or Firefox from 131. The built-in designs still work here.";

let cancelling = new AbortController();

/** Whatever waits for Yosys fails, and says why. */
export const cancelYosysDownload = (): void => cancelling.abort();

async function download(signal: AbortSignal): Promise<Blob> {
  let arrived = 0;
  const progress = new TransformStream<Uint8Array>({
    transform(chunk, onward) {
      arrived += chunk.length;
      if (!signal.aborted) yosysDownload.setState(Math.min(1, arrived / yosysFile.size), true);
      onward.enqueue(chunk);
    },
  });
  return new Blob([await fetchBytes(yosysUrl(), signal, progress)]);
}

export class DownloadCancelled extends Error {}

async function fetchAndCompile(signal: AbortSignal): Promise<{ file: Blob; module: WebAssembly.Module }> {
  const own = new AbortController();
  cancelling = own;
  signal.addEventListener("abort", () => own.abort());
  yosysDownload.setState(0, true);
  try {
    const file = await download(own.signal);
    const module = await unpackYosys(file).catch(async () => {
      // Or the browser's own cache would answer the next try with the same bytes.
      await fetch(yosysUrl(), { cache: "reload", signal }).then(({ body }) => body?.cancel());
      throw new Error("it arrived damaged");
    });
    own.signal.throwIfAborted();
    return { file, module };
  } catch (error) {
    if (own.signal.aborted) throw new DownloadCancelled("The download of Yosys was cancelled.");
    throw new Error(`Yosys could not be loaded: ${(error as Error).message}.`);
  } finally {
    if (cancelling === own) yosysDownload.setState(null, true);
  }
}

async function load(signal: AbortSignal): Promise<{ file: Blob; module: WebAssembly.Module }> {
  const refusal = whyNoYosys();
  if (refusal) throw new Error(refusal);
  const cache = await moduleCache();
  try {
    const file = await (await cache?.match(yosysUrl()))?.blob();
    if (file) return { file, module: await unpackYosys(file) };
  } catch {
    await cache?.delete(yosysUrl()).catch(() => {});
  }
  signal.throwIfAborted();
  const loaded = await fetchAndCompile(signal);
  // A full disk must not stop the job.
  cache?.put(yosysUrl(), new Response(loaded.file)).catch(() => {});
  return loaded;
}

/** The page holds the compiled module, so a worker that was ended is replaced in milliseconds. */
export const loadYosys = sharedWork(load);
