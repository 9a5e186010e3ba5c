import type { ReactElement } from "react";
import { type At, useSession } from "../session.tsx";
import { DatapathPanel } from "./DatapathPanel.tsx";

export function Datapath({ run: { core }, frame }: At): ReactElement {
  const { setView } = useSession();
  return (
    <DatapathPanel
      core={core}
      drawing={core.datapath(frame)}
      frame={frame}
      onOpen={(unit, operation) => setView({ unit, operation })}
    />
  );
}
