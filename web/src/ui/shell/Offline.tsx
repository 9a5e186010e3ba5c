import { type ReactElement, useEffect, useState } from "react";
import { useStore } from "zustand";
import { keepAppOffline, offline } from "../../app/stores/offline.ts";
import { moduleBytes, moduleCache, moduleUrls } from "../../app/workers/modules.ts";
import { Verdict } from "../kit/Verdict.tsx";

/** The modules of this version that are kept. Those of older versions are deleted on the way. */
async function keptModules(): Promise<Set<string>> {
  const cache = await moduleCache();
  const wanted = new Set(moduleUrls.values());
  const urls = (await cache?.keys())?.map(({ url }) => url) ?? [];
  await Promise.all(urls.map((url) => wanted.has(url) || cache?.delete(url)));
  return new Set([...moduleUrls].flatMap(([name, url]) => (urls.includes(url) ? name : [])));
}

const accounts = {
  kept: "The app and its lessons are kept in this browser.",
  fetching: "The app is being fetched, to be kept in this browser.",
  unavailable: "This browser is not keeping the app. That needs https or localhost, and storage that is not blocked.",
};

export function Offline(): ReactElement {
  const { app, update } = useStore(offline);
  const [kept, setKept] = useState(0);
  const [isFetching, setFetching] = useState(false);
  const [problem, setProblem] = useState("");
  useEffect(
    () =>
      void keptModules().then(
        ({ size }) => setKept(size),
        () => {},
      ),
    [],
  );

  useEffect(() => void keepAppOffline(), []);

  async function fetchAll(): Promise<void> {
    setFetching(true);
    setProblem("");
    try {
      const have = await keptModules();
      for (const [name, url] of moduleUrls) {
        if (have.has(name)) continue;
        const bytes = await moduleBytes(name);
        if (!WebAssembly.validate(bytes)) throw new Error(`${name}.wasm arrived damaged`);
        // Stored again here, and awaited, so that a full disk is reported.
        const cache = await moduleCache();
        if (!cache) throw new Error("the browser’s storage is blocked");
        await cache.put(url, new Response(bytes));
        setKept(have.add(name).size);
      }
      await navigator.storage?.persist?.();
    } catch (error) {
      const { name, message } = error as Error;
      setProblem(
        `Fetching stopped: ${name === "QuotaExceededError" ? "the browser’s storage is full" : message}. What has arrived is kept.`,
      );
    }
    setFetching(false);
  }

  const isComplete = kept === moduleUrls.size;
  return (
    <>
      <p data-testid="app-kept">
        {app !== "fetching" && <Verdict agrees={app === "kept"} />} {accounts[app]}
      </p>
      <p role="status">
        {isComplete && <Verdict agrees />} {kept} of {moduleUrls.size} hardware modules are kept.
      </p>
      {isFetching && <progress aria-label="Modules fetched" value={kept} max={moduleUrls.size} />}
      {problem && (
        <p className="message" data-kind="error" role="alert">
          {problem}
        </p>
      )}
      <button
        type="button"
        className="button primary"
        disabled={isFetching || isComplete || app === "unavailable"}
        onClick={fetchAll}
      >
        Fetch every module
      </button>
      <p className="note">
        A module is kept once it has been used. Fetch them all before a lecture, and every design runs with no network.
        Synthesis in the browser is left out, since Yosys is far larger than the rest.
      </p>
      {update && (
        <button type="button" className="button" onClick={update}>
          A new version is ready: reload to use it
        </button>
      )}
    </>
  );
}
