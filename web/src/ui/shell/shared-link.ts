// What Share and an embedded page's way out link to.
import { useEffect } from "react";
import { useStore } from "zustand";
import { createStore } from "zustand/vanilla";
import { address } from "../../app/address.ts";

/** For a screen that holds more than its address does, such as a schedule that has not been run. */
export interface ShareOverride {
  readonly link?: string;
  /** How what the link opens differs from the screen. */
  readonly note: string;
}

const override = createStore<ShareOverride | null>(() => null);

export function useShareOverride(wanted: ShareOverride | null): void {
  useEffect(() => {
    if (!wanted) return undefined;
    override.setState(wanted, true);
    return () => override.setState(null, true);
  }, [wanted]);
}

export function useSharedLink(): { url: URL; note?: string } {
  const current = useStore(address, ({ link, shownLink }) => shownLink ?? link);
  const { link = current, note } = useStore(override) ?? {};
  return { url: new URL(location.pathname + link, location.href), note };
}
