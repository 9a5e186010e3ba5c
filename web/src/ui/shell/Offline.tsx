import { type ReactElement, useEffect } from "react";
import { useStore } from "zustand";
import { keepAppOffline, offline, updateApp } from "../../app/stores/offline.ts";
import {
  countKeptModules,
  dropOldModules,
  fetchEveryModule,
  offlineModules,
} from "../../app/stores/offline-modules.ts";
import { checkYosysKept, keepYosys, offlineYosys } from "../../app/stores/offline-yosys.ts";
import { moduleUrls } from "../../app/workers/modules.ts";
import { cancelYosysDownload, whyNoYosys, yosysDownload, yosysMegabytes } from "../../app/workers/yosys-file.ts";
import { Button } from "../kit/Button.tsx";
import { Notice } from "../kit/Notice.tsx";
import { UPDATE_FAILED } from "../kit/use-remedy.ts";
import { Verdict } from "../kit/Verdict.tsx";
import { YosysProgress } from "../views/YosysProgress.tsx";

const accounts = {
  erased: "The offline copy of the app has been erased. Reload the page to fetch it again.",
  kept: "The app and its lessons are kept in this browser.",
  fetching: "The app is being fetched, to be kept in this browser.",
  unavailable: "This browser is not keeping the app. That needs https or localhost, and storage that is not blocked.",
};

function OfflineYosys({ canKeep }: { canKeep: boolean }): ReactElement {
  const { isKept, problem } = useStore(offlineYosys);
  const isFetching = useStore(yosysDownload, (share) => share !== null);
  useEffect(() => {
    if (!isFetching) checkYosysKept().catch(() => {});
  }, [isFetching]);

  const refusal = whyNoYosys();
  if (refusal) return <p className="note">{refusal}</p>;
  return (
    <>
      <p data-testid="yosys-kept" aria-live="polite">
        {isKept && <Verdict agrees />} Yosys is {isKept ? "kept" : "not kept yet"}. It is needed only to run your own
        Verilog or multiplier, and to synthesise.
      </p>
      <Notice isError>{problem}</Notice>
      <YosysProgress canCancel={false} />
      {!isKept && (
        <Button disabled={!canKeep && !isFetching} isSingleClick onClick={isFetching ? cancelYosysDownload : keepYosys}>
          {isFetching ? "Cancel" : `Fetch Yosys (${yosysMegabytes()} MB)`}
        </Button>
      )}
    </>
  );
}

export function Offline(): ReactElement {
  const { app, isUpdateFetched, isOutdated, updating } = useStore(offline);
  const { kept, fetching, problem } = useStore(offlineModules);
  useEffect(() => {
    countKeptModules().catch(() => {});
    dropOldModules().catch(() => {});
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
      </p>
      <OfflineYosys canKeep={app !== "unavailable"} />
      <Notice isError>{updating === "failed" && UPDATE_FAILED}</Notice>
      {(isUpdateFetched || isOutdated) && (
        <Button onClick={updateApp}>
          {updating === "busy" ? "Updating…" : "A new version is ready: reload to use it"}
        </Button>
      )}
    </>
  );
}
