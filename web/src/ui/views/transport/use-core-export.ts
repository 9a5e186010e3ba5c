import { useState } from "react";
import type { Setup } from "../../../sim/setup.ts";
import { download } from "../../kit/download.ts";

interface CoreExporter {
  readonly isBusy: boolean;
  /** Of the latest try. */
  readonly error: Error | null;
  /** Gives whether the archive was saved. */
  save(setup: Setup): Promise<boolean>;
}

export function useCoreExport(): CoreExporter {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  async function save(setup: Setup): Promise<boolean> {
    if (isBusy) return false;
    setBusy(true);
    setError(null);
    try {
      const { name, file } = (await import("../../../app/runs/core-archive.ts")).coreArchive(setup);
      download(name, file);
      return true;
    } catch (failure) {
      setError(failure as Error);
      return false;
    } finally {
      setBusy(false);
    }
  }
  return { isBusy, error, save };
}
