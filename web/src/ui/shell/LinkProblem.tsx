import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { LinkedStore } from "../../app/linked-store.ts";
import { Notice } from "../kit/Notice.tsx";

/** What is wrong with the link that opened a page. */
export function LinkProblem({ of: { problem } }: { of: Pick<LinkedStore<unknown>, "problem"> }): ReactElement {
  return (
    <Notice isError action="Dismiss" onAction={() => problem.setState(null, true)}>
      {useStore(problem)}
    </Notice>
  );
}
