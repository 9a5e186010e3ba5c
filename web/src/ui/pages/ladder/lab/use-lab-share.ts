import { useMemo } from "react";
import { useStore } from "zustand";
import { ladder } from "../../../../app/stores/ladder.ts";
import { ladderLink } from "../../../../formats/links/ladder.ts";
import { type ShareOverride, useShareOverride } from "../../../shell/shared-link.ts";

/** Has Share offer a draft that the address does not hold. `schedule` is its clean text, or null if it is not legal. */
export function useLabShare(isUnshared: boolean, schedule: string | null): void {
  const setup = useStore(ladder, (position) => position.setup);
  const view = useStore(ladder, (position) => position.view);
  const override = useMemo((): ShareOverride | null => {
    if (!isUnshared) return null;
    if (schedule === null)
      return {
        note: "Your draft is not in it, because a link holds only a legal schedule. Use Save to send it as a file.",
      };
    return {
      link: ladderLink.write({
        setup: { ...setup, options: { ...setup.options, schedule }, flips: [] },
        cycle: 0,
        view,
      }),
      note: "It runs the schedule in the editor, without its comments, and opens at cycle 0.",
    };
  }, [isUnshared, schedule, setup, view]);
  useShareOverride(override);
}
