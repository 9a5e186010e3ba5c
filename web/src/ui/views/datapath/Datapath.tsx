import type { ReactElement } from "react";
import { useSession } from "../../../app/runs/session.ts";
import type { At } from "../session.tsx";
import { DatapathPanel } from "./DatapathPanel.tsx";

export function Datapath({ run: { core }, frame }: At): ReactElement {
  const { view } = useSession();
  return (
    <DatapathPanel
      core={core}
      drawing={core.datapath(frame)}
      frame={frame}
      onOpen={(unit, operation) => view.setState({ unit, operation })}
    />
  );
}
