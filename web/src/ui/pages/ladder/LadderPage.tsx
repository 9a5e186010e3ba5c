import "./ladder.css";
import { lazy, memo, type ReactElement } from "react";
import { useStore } from "zustand";
import { isEmbedded } from "../../../app/address.ts";
import type { ShownRun } from "../../../app/runs/session.ts";
import { ladder, ladderForm, ladderSession, unrunEdits } from "../../../app/stores/ladder.ts";
import { designs } from "../../../cores/designs.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import { parseSetup } from "../../../formats/typed-setup.ts";
import { Boundary } from "../../kit/Boundary.tsx";
import { Header } from "../../shell/Header.tsx";
import { useShareOverride } from "../../shell/shared-link.ts";
import { SessionProvider, useView } from "../../views/session.tsx";
import { Breakpoints } from "../../views/transport/Breakpoints.tsx";
import { ExportMenu } from "../../views/transport/ExportMenu.tsx";
import { useShortcuts } from "../../views/transport/shortcuts.ts";
import { Timeline } from "../../views/transport/Timeline.tsx";
import { Transport } from "../../views/transport/Transport.tsx";
import { Bench } from "./Bench.tsx";
import { help } from "./help.ts";
import { Messages } from "./Messages.tsx";
import { Sentence } from "./Sentence.tsx";
import { SetupBar } from "./setup/SetupBar.tsx";

const Inspector = lazy(async () => ({ default: (await import("../../views/inspector/Inspector.tsx")).Inspector }));

const Present = lazy(async () => ({ default: (await import("./present/Present.tsx")).Present }));

const Tour = lazy(() => import("./tour/Tour.tsx"));

/** A full-length key, so that the cycle count can be set beside the paper's. */
const fullSizeExample = linkToRun(
  parseSetup({ design: designs[0].id, curve: "B-163", k: "0x5a3c96e1d2b4870f6c39a5e7418bd20f3e6c59a17" }),
);

const { loader, setView } = ladderSession;

const Controls = memo(function Controls({ run }: { run: ShownRun }): ReactElement {
  return (
    <Transport run={run}>
      <Breakpoints run={run} />
      <ExportMenu run={run} />
    </Transport>
  );
});

const UNRUN = { note: "Your latest changes to the RTL have not run, so they are not in it." };

function Run({ isPresenting }: { isPresenting: boolean }): ReactElement | null {
  useShortcuts();
  const at = useStore(loader, (state) => state.shown);
  const isOutdated = useStore(ladderForm, (state) => state.reading.setup === null);
  useShareOverride(useStore(unrunEdits) && UNRUN);
  const unit = useView("unit");
  if (!at) return null;
  return (
    <>
      {isPresenting ? (
        <Boundary>
          <Present {...at} />
        </Boundary>
      ) : (
        <>
          <div className="console">
            <Controls run={at.run} />
            <Timeline {...at} />
            <Sentence {...at} isOutdated={isOutdated} />
          </div>
          <Bench run={at.run} />
        </>
      )}
      {unit && (
        <Boundary>
          <Inspector {...at} unit={unit} />
        </Boundary>
      )}
    </>
  );
}

function present(): void {
  setView({ present: ["datapath"] });
}

export default function LadderPage(): ReactElement {
  const { radix, back, tour, present: stage } = useStore(ladder, ({ view }) => view);
  const run = useStore(loader, ({ shown }) => shown?.run);
  const isPresenting = stage.length > 0;
  return (
    <SessionProvider session={ladderSession} isKept>
      {!isPresenting && (
        <Header
          help={help}
          radix={radix}
          field={run?.job.curve.field}
          onRadix={(choice) => setView({ radix: choice })}
          onPresent={present}
          lesson={back}
        >
          {/* It leads to the original core, which must not be taken for the user's. */}
          {!run?.summary.modified && <a href={fullSizeExample}>Try a full-size key</a>}
        </Header>
      )}
      <main className="page ladder">
        {!isPresenting && tour !== null && run && (
          <Boundary>
            <Tour run={run} step={tour} />
          </Boundary>
        )}
        {!isPresenting && tour === null && !isEmbedded() && <SetupBar />}
        {!(isPresenting && run) && <Messages />}
        <Run isPresenting={isPresenting} />
      </main>
    </SessionProvider>
  );
}
