import "./ladder.css";
import { Presentation } from "lucide-react";
import { lazy, type ReactElement, useEffect } from "react";
import { useStore } from "zustand";
import { fullSizeExample, page, player, position, view } from "../../../app/stores/ladder.ts";
import { writeLink } from "../../../formats/links/ladder.ts";
import { Boundary } from "../../kit/Boundary.tsx";
import { Header } from "../../shell/Header.tsx";
import { isEmbedded } from "../../shell/routes.ts";
import { Datapath } from "../../views/datapath/Datapath.tsx";
import { Checks } from "../../views/readouts/Checks.tsx";
import { Meaning } from "../../views/readouts/Meaning.tsx";
import { Registers } from "../../views/readouts/Registers.tsx";
import { useView } from "../../views/session.tsx";
import { listenForShortcuts } from "../../views/transport/shortcuts.ts";
import { Timeline } from "../../views/transport/Timeline.tsx";
import { Transport } from "../../views/transport/Transport.tsx";
import { RadixContext } from "../../views/Value.tsx";
import { help } from "./help.ts";
import { LinkedTabs } from "./LinkedTabs.tsx";
import { Messages } from "./Messages.tsx";
import { enterFullScreen } from "./present/full-screen.ts";
import { Sentence } from "./Sentence.tsx";
import { SetupBar } from "./setup/SetupBar.tsx";
import { mirrorAddress } from "./state/address.ts";

const Inspector = lazy(async () => ({ default: (await import("../../views/inspector/Inspector.tsx")).Inspector }));

const Present = lazy(async () => ({ default: (await import("./present/Present.tsx")).Present }));

/** A bare embed has tabs only if its link names one. */
const hasTabs = !isEmbedded() || location.hash.includes("&tab=");

function Run({ isPresenting }: { isPresenting: boolean }): ReactElement | null {
  const at = useStore(position, (state) => state.shown);
  const isOutdated = useStore(page, (state) => state.reading.setup === null);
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
            <Transport run={at.run} />
            <Timeline {...at} />
            <Sentence {...at} isOutdated={isOutdated} />
          </div>
          <div className="bench">
            <Datapath {...at} />
            <div className="readouts">
              <Registers {...at} />
              <Meaning {...at} />
              <Checks run={at.run} />
            </div>
          </div>
          {hasTabs && <LinkedTabs />}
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
  view.setState({ present: ["datapath", "registers"] });
  enterFullScreen();
}

export function LadderPage(): ReactElement {
  useEffect(() => {
    const leaving = new AbortController();
    mirrorAddress(leaving.signal);
    listenForShortcuts(leaving.signal);
    return () => {
      leaving.abort();
      if (player.getState().playing) player.getState().toggle();
    };
  }, []);

  const radix = useView("radix");
  const field = useStore(position, ({ shown }) => shown?.run.job.curve.field);
  const back = useView("back");
  const isPresenting = useView("present").length > 0;
  const actions = (
    <button type="button" className="button quiet" onClick={present}>
      <Presentation />
      <span className="word">Present</span>
    </button>
  );
  return (
    <RadixContext value={radix}>
      {!isPresenting && (
        <Header
          page="Ladder"
          help={help}
          radix={radix}
          field={field}
          onRadix={(choice) => view.setState({ radix: choice })}
          actions={actions}
          lesson={back}
        >
          Step real elliptic-curve hardware. <a href={writeLink(fullSizeExample)}>Try B-163</a>
        </Header>
      )}
      <main className="page ladder">
        {!isPresenting && !isEmbedded() && <SetupBar />}
        <Messages />
        <Run isPresenting={isPresenting} />
      </main>
    </RadixContext>
  );
}
