// The service worker keeps the app itself. A new version waits until the user asks for it, or closes every tab.
import { createStore } from "zustand/vanilla";

interface OfflineState {
  readonly app: "unavailable" | "fetching" | "kept";
  /** Null unless a new version is waiting. */
  readonly update: (() => void) | null;
}

export const offline = createStore<OfflineState>(() => ({ app: "unavailable", update: null }));

let hasStarted = false;

export async function keepAppOffline(): Promise<void> {
  if (hasStarted || !import.meta.env.PROD) return;
  hasStarted = true;
  try {
    const { Workbox } = await import("workbox-window");
    const worker = new Workbox("./sw.js");
    worker.addEventListener("waiting", () =>
      offline.setState({
        update() {
          // Only the tab that asked reloads.
          worker.addEventListener("controlling", () => location.reload());
          worker.messageSkipWaiting();
        },
      }),
    );
    worker.addEventListener(
      "redundant",
      () => offline.getState().app === "fetching" && offline.setState({ app: "unavailable" }),
    );
    if (!(await worker.register())) return;
    offline.setState({ app: "fetching" });
    await navigator.serviceWorker.ready;
    offline.setState({ app: "kept" });
  } catch {
    // Without https, or with storage blocked, the site still works online.
    offline.setState({ app: "unavailable" });
  }
}
