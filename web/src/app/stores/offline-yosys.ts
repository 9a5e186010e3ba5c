// Fetching Yosys ahead of time. It goes on while its panel is closed.
import { createStore } from "zustand/vanilla";
import { moduleCache } from "../workers/modules.ts";
import { DOWNLOAD_CANCELLED, loadYosys, yosysUrl } from "../workers/yosys-file.ts";
import { checkVersion } from "./offline.ts";
import { keep } from "./offline-modules.ts";

interface OfflineYosys {
  readonly isKept: boolean;
  readonly problem: string | null;
}

export const offlineYosys = createStore<OfflineYosys>(() => ({ isKept: false, problem: null }));

export async function checkYosysKept(): Promise<boolean> {
  const isKept = (await (await moduleCache())?.match(yosysUrl())) !== undefined;
  offlineYosys.setState(isKept ? { isKept, problem: null } : { isKept });
  return isKept;
}

export async function keepYosys(): Promise<void> {
  offlineYosys.setState({ problem: null });
  try {
    const { file } = await loadYosys(new AbortController().signal);
    if (!(await checkYosysKept())) {
      await keep(yosysUrl(), file).catch(({ message }: Error) => {
        throw new Error(`Yosys could not be kept: ${message}.`);
      });
      offlineYosys.setState({ isKept: true });
    }
    await navigator.storage?.persist?.();
  } catch (error) {
    const { message } = error as Error;
    if (message !== DOWNLOAD_CANCELLED) offlineYosys.setState({ problem: message });
    void checkVersion();
  }
}
