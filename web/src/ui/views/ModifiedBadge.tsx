import "./modified-badge.css";
import type { ReactElement } from "react";
import { changesText } from "../../formats/modified.ts";
import { shorten } from "../../formats/notation.ts";
import { isModified, type Setup } from "../../sim/setup.ts";

/** For a heading. Nothing for a built-in design. */
export function ModifiedBadge({ setup }: { setup: Setup }): ReactElement | null {
  if (!isModified(setup)) return null;
  return (
    <>
      {" "}
      <span className="modified-badge" title={`With ${changesText(setup)}, compiled in this browser`}>
        {setup.edits?.length ? "Edited design" : `With ${shorten(setup.plan ?? "", 24)}`}
      </span>
    </>
  );
}
