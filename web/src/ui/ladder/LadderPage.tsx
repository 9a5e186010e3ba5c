import "./ladder.css";
import { lazy, type ReactElement, useEffect } from "react";
import { useStore } from "zustand";
import { writeLink } from "../../formats/link.ts";
import { Header, Help } from "../Header.tsx";
import { Guarded } from "../shared/Guarded.tsx";
import { Prose } from "../shared/Maths.tsx";
import { Popover } from "../shared/Popover.tsx";
import { RadixContext } from "../shared/Value.tsx";
import { help } from "./help.ts";
import { Messages } from "./Messages.tsx";
import { Checks } from "./panels/Checks.tsx";
import { Datapath } from "./panels/Datapath.tsx";
import { Meaning } from "./panels/Meaning.tsx";
import { Registers } from "./panels/Registers.tsx";
import { SetupBar } from "./setup/SetupBar.tsx";
import { mirrorAddress } from "./state/address.ts";
import { type At, useView } from "./state/hooks.ts";
import { fullSizeExample, page, player, position, view } from "./state/page.ts";
import { listenForShortcuts } from "./state/shortcuts.ts";
import { LinkedTabs } from "./tabs/LinkedTabs.tsx";
import { Timeline } from "./transport/Timeline.tsx";
import { Transport } from "./transport/Transport.tsx";

const Inspector = lazy(async () => ({ default: (await import("./inspector/Inspector.tsx")).Inspector }));

function Sentence({ run, frame }: At): ReactElement {
  const playing = useStore(player, (state) => state.playing);
  const isOutdated = useStore(page, (state) => state.reading.setup === null);
  const { firstMismatch } = run.summary;
  return (
    <p className="sentence" data-testid="sentence" aria-live={playing ? "off" : "polite"}>
      <span>
        {isOutdated && <strong>Showing the last valid inputs. </strong>}
        {firstMismatch && frame.cycle >= firstMismatch.cycle && (
          <strong>
            {frame.cycle === firstMismatch.cycle
              ? `Mismatch: ${firstMismatch.signal} differs from the model. `
              : `After the fault in cycle ${firstMismatch.cycle}: `}
          </strong>
        )}
        <Prose>{run.core.explain(frame)}</Prose>{" "}
        {frame.cycle === 0 && (
          <Popover heading="What am I looking at?" className="link" content={() => <Help {...help} />}>
            New to this? Start here.
          </Popover>
        )}
      </span>
    </p>
  );
}

function Run(): ReactElement | null {
  const at = useStore(position, (state) => state.shown);
  const unit = useView("unit");
  if (!at) return null;
  return (
    <>
      <div className="console">
        <Transport run={at.run} />
        <Timeline {...at} />
        <Sentence {...at} />
      </div>
      <div className="bench">
        <Datapath {...at} />
        <div className="readouts">
          <Registers {...at} />
          <Meaning {...at} />
          <Checks run={at.run} />
        </div>
      </div>
      <LinkedTabs />
      {unit && (
        <Guarded>
          <Inspector {...at} unit={unit} />
        </Guarded>
      )}
    </>
  );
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
  return (
    <RadixContext value={radix}>
      <Header page="Ladder" help={help} radix={radix} onRadix={(choice) => view.setState({ radix: choice })}>
        <Prose>Step real hardware as it multiplies a curve point $P$ by a key $k$.</Prose>{" "}
        <a href={writeLink(fullSizeExample)}>Try B-163</a>
      </Header>
      <main className="page ladder">
        <SetupBar />
        <Messages />
        <Run />
      </main>
    </RadixContext>
  );
}
