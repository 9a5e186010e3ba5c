import "./ladder.css";
import { lazy, type ReactElement } from "react";
import { useStore } from "zustand";
import { Guarded } from "../shared/Guarded.tsx";
import { Prose } from "../shared/Maths.tsx";
import { RadixContext } from "../shared/Value.tsx";
import { Messages } from "./Messages.tsx";
import { Checks } from "./panels/Checks.tsx";
import { Datapath } from "./panels/Datapath.tsx";
import { Meaning } from "./panels/Meaning.tsx";
import { Registers } from "./panels/Registers.tsx";
import { SetupBar } from "./setup/SetupBar.tsx";
import { type At, useView } from "./state/hooks.ts";
import { player, position } from "./state/page.ts";
import { LinkedTabs } from "./tabs/LinkedTabs.tsx";
import { Timeline } from "./transport/Timeline.tsx";
import { Transport } from "./transport/Transport.tsx";

const Inspector = lazy(async () => ({ default: (await import("./inspector/Inspector.tsx")).Inspector }));

function Sentence({ run, frame }: At): ReactElement {
  const playing = useStore(player, (state) => state.playing);
  const { firstMismatch } = run.summary;
  return (
    <p className="sentence" data-testid="sentence" aria-live={playing ? "off" : "polite"}>
      <span>
        {firstMismatch && frame.cycle >= firstMismatch.cycle && (
          <strong>
            {frame.cycle === firstMismatch.cycle
              ? `Mismatch: ${firstMismatch.signal} differs from the model. `
              : `After the fault in cycle ${firstMismatch.cycle}: `}
          </strong>
        )}
        <Prose>{run.core.explain(frame)}</Prose>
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
  return (
    <main className="ladder">
      <RadixContext value={useView("radix")}>
        <SetupBar />
        <Messages />
        <Run />
      </RadixContext>
    </main>
  );
}
