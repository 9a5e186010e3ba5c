import "./export-core.css";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { unrunEdits } from "../../../app/stores/ladder.ts";
import { changesText } from "../../../formats/modified.ts";
import { isModified } from "../../../sim/setup.ts";
import { Button } from "../../kit/Button.tsx";
import { Failure, Notice } from "../../kit/Notice.tsx";
import { useSession } from "../session.tsx";
import { useCoreExport } from "./use-core-export.ts";

/** It needs no run, so it takes the latest inputs. */
export function ExportCore({ onSaved }: { onSaved(): void }): ReactElement {
  const { position } = useSession();
  const setup = useStore(position, (now) => now.setup);
  const hasUnrunEdits = useStore(unrunEdits);
  const { isBusy, error, save } = useCoreExport();
  return (
    <section className="export-core" aria-label="The core">
      <Button
        isSingleClick
        aria-busy={isBusy}
        onClick={async () => (await save(position.getState().setup)) && onSaved()}
      >
        ZIP, the core for your own tools
      </Button>
      <p className="note">
        Its Verilog for {setup.curve.name}
        {isModified(setup) && <strong>, with {changesText(setup)}</strong>}. It comes with a testbench, a Makefile, and
        files for FuseSoC and Vivado.
      </p>
      <Notice>{hasUnrunEdits && "Your latest changes to the RTL have not run, so they are not in it."}</Notice>
      <Failure error={error} />
    </section>
  );
}
