import "./ladder.css";
import { Presentation } from "lucide-react";
import { lazy, type ReactElement, useEffect } from "react";
import { useStore } from "zustand";
import { writeLink } from "../../formats/link.ts";
import { enterFullScreen } from "../classroom/full-screen.ts";
import { Header } from "../Header.tsx";
import { isEmbedded } from "../routes.ts";
import { Guarded } from "../shared/Guarded.tsx";
import { RadixContext } from "../shared/Value.tsx";
import { help } from "./help.ts";
import { Messages } from "./Messages.tsx";
import { Checks } from "./panels/Checks.tsx";
import { Datapath } from "./panels/Datapath.tsx";
import { Meaning } from "./panels/Meaning.tsx";
import { Registers } from "./panels/Registers.tsx";
import { Sentence } from "./panels/Sentence.tsx";
import { SetupBar } from "./setup/SetupBar.tsx";
import { mirrorAddress } from "./state/address.ts";
import { useView } from "./state/hooks.ts";
import { fullSizeExample, page, player, position, view } from "./state/page.ts";
import { listenForShortcuts } from "./state/shortcuts.ts";
import { LinkedTabs } from "./tabs/LinkedTabs.tsx";
import { Timeline } from "./transport/Timeline.tsx";
import { Transport } from "./transport/Transport.tsx";

const Inspector = lazy(async () => ({ default: (await import("./inspector/Inspector.tsx")).Inspector }));

const Present = lazy(async () => ({ default: (await import("../classroom/Present.tsx")).Present }));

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
        <Guarded>
          <Present {...at} />
        </Guarded>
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
        <Guarded>
          <Inspector {...at} unit={unit} />
        </Guarded>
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
