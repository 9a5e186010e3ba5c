import { type ReactElement, useEffect } from "react";
import { useStore } from "zustand";
import { keepAppOffline, offline } from "../../app/stores/offline.ts";
import { countKeptModules, fetchEveryModule, offlineModules } from "../../app/stores/offline-modules.ts";
import { moduleUrls } from "../../app/workers/modules.ts";
import { Button } from "../kit/Button.tsx";
import { Notice } from "../kit/Notice.tsx";
import { Verdict } from "../kit/Verdict.tsx";

const accounts = {
  kept: "The app and its lessons are kept in this browser.",
  fetching: "The app is being fetched, to be kept in this browser.",
  unavailable: "This browser is not keeping the app. That needs https or localhost, and storage that is not blocked.",
};

export function Offline(): ReactElement {
  const { app, update } = useStore(offline);
  const { kept, fetching, problem } = useStore(offlineModules);
  useEffect(() => {
    countKeptModules().catch(() => {});
    void keepAppOffline();
  }, []);

  const isComplete = kept === moduleUrls.size;
  return (
    <>
      <p data-testid="app-kept">
        {app !== "fetching" && <Verdict agrees={app === "kept"} />} {accounts[app]}
      </p>
      <p role="status">
        {isComplete && <Verdict agrees />} {kept} of {moduleUrls.size} hardware modules are kept.
      </p>
      {fetching && <progress aria-label="Modules fetched" value={kept} max={moduleUrls.size} />}
      <Notice isError>{problem}</Notice>
      {fetching ? (
        <Button onClick={() => fetching.abort()}>Cancel</Button>
      ) : (
        <Button kind="primary" disabled={isComplete || app === "unavailable"} onClick={fetchEveryModule}>
          Fetch every module
        </Button>
      )}
      <p className="note">
        A module is kept once it has been used. Fetch them all before a lecture, and every design runs with no network.
        Synthesis in the browser is left out, since Yosys is far larger than the rest.
      </p>
      {update && <Button onClick={update}>A new version is ready: reload to use it</Button>}
    </>
  );
}
