import type { ReactElement } from "react";
import { DatapathPanel } from "../../shared/drawing/DatapathPanel.tsx";
import type { At } from "../state/hooks.ts";
import { useSession } from "../state/session.ts";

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
