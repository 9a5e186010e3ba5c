// The ladder hopping across a toy curve, beside the datapath that computes each hop.
import { Pause, Play } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import { useStore } from "zustand";
import { spanAt } from "../../../app/runs/player.ts";
import { home, homeSession, isLooping, KEY_BITS, loop, stepByHand, toggleKeyBit } from "../../../app/stores/home.ts";
import { hex } from "../../../formats/notation.ts";
import { allPoints } from "../../../math/affine.ts";
import { BitGrid } from "../../kit/BitGrid.tsx";
import { Button } from "../../kit/Button.tsx";
import { Maths, Paragraph, Prose } from "../../kit/Maths.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { Stage } from "../../kit/Stage.tsx";
import { Stepper } from "../../kit/Stepper.tsx";
import { WalkPlot } from "../../views/curve/WalkPlot.tsx";
import { DatapathPanel } from "../../views/datapath/DatapathPanel.tsx";
import { Given } from "../../views/Given.tsx";
import { type At, SessionProvider } from "../../views/session.tsx";
import { captionAt } from "./caption.ts";

const { loader } = homeSession;

/** Spelt out, since the Ladder's own codec would bring every reader of typed values into the first load. */
const ladderLinkTo = ({ run: { setup }, frame }: At): string =>
  `#/ladder?v=1&design=${setup.design}&curve=${setup.curve.name}&k=${hex(setup.k)}&tab=curve&cycle=${frame.cycle}`;

function Key({ at }: { at: At | null }): ReactElement {
  const k = useStore(home, (state) => state.k);
  const current = at && at.frame.cycle > 0 ? spanAt(at.run.core, "bit", at.frame.before)?.bit : undefined;
  return (
    <div className="home-key">
      <Maths>{`k = ${k}`}</Maths>
      <BitGrid name="k" value={BigInt(k)} bits={KEY_BITS} current={current} onToggle={toggleKeyBit} />
    </div>
  );
}

function PlayButton(): ReactElement {
  const isOn = useStore(isLooping);
  return (
    <Button className="button home-play" onClick={() => isLooping.setState(!isLooping.getState(), true)}>
      {isOn ? <Pause /> : <Play />} {isOn ? "Pause" : "Play"}
    </Button>
  );
}

function Caption({ at }: { at: At | null }): ReactElement {
  const isOn = useStore(isLooping);
  return (
    <Paragraph className="home-caption" data-testid="caption" aria-live={isOn ? "off" : "polite"}>
      {at ? captionAt(at.run, at.frame.cycle) : "Loading the hardware…"}
    </Paragraph>
  );
}

function Pictures({ run, frame, isStaged }: At & { isStaged?: boolean }): ReactElement {
  // So small a curve needs no worker, and the first load is spared the library that asks one.
  const points = useMemo(() => allPoints(run.job.curve), [run.job.curve]);
  return (
    <>
      <WalkPlot run={run} points={points} cycle={frame.cycle} />
      <DatapathPanel core={run.core} drawing={run.core.datapath(frame)} frame={frame} wantsCompact={isStaged} />
    </>
  );
}

function Shown(): ReactElement {
  const { shown, failure } = useStore(loader);
  const isPresenting = useStore(home, ({ present }) => present);
  const place = shown && `Cycle ${shown.frame.cycle} of ${shown.run.summary.cycles}`;
  if (isPresenting && shown) {
    return (
      <Stage
        title="The Montgomery ladder"
        given={<Given run={shown.run} />}
        place={place}
        onStep={stepByHand}
        onLeave={() => home.setState({ present: false })}
        controls={<PlayButton />}
      >
        <Failure error={failure} retry={loader.retry} />
        <div className="home-top">
          <Key at={shown} />
          <Caption at={shown} />
        </div>
        <div className="stage home-pictures">
          <Pictures {...shown} isStaged />
        </div>
      </Stage>
    );
  }
  return (
    <figure className="panel home-figure">
      <Failure error={failure} retry={loader.retry} />
      <div className="home-top">
        <div>
          <Key at={shown} />
          <Paragraph className="note">Click a bit to change the key.</Paragraph>
        </div>
        <Caption at={shown} />
        <div className="row">
          <PlayButton />
          <Stepper title="cycle" onStep={stepByHand} />
        </div>
      </div>
      <div className="home-pictures">{shown && <Pictures {...shown} />}</div>
      <figcaption className="note">
        <Prose>
          The dots are all the points of a small curve. The chip holds two, marked by the ring and the square. The
          circuit is real SystemVerilog, running in your browser. Its adder is just XOR.
        </Prose>{" "}
        {shown && (
          <a href={ladderLinkTo(shown)}>
            Open <span data-testid="total">{place?.toLowerCase()}</span> on the Ladder page
          </a>
        )}
      </figcaption>
    </figure>
  );
}

export function Figure(): ReactElement {
  useEffect(loop, []);
  return (
    <SessionProvider session={homeSession}>
      <Shown />
    </SessionProvider>
  );
}
