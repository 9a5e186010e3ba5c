import { type ReactElement, useEffect, useState } from "react";
import { synthesise } from "../../../app/workers/bench-synthesis.ts";
import type { Cost } from "../../../circuit/cost.ts";
import { type Device, lutName } from "../../../circuit/device.ts";
import { type Spec, specKey } from "../../../formats/multiplier-spec.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Button } from "../../kit/Button.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { useAsync } from "../../kit/use-async.ts";
import { YosysProgress } from "../../views/YosysProgress.tsx";

/** A rough guide: a few seconds to start, and then a time in proportion to the LUTs. */
function expectedTime({ luts }: Cost): string {
  const seconds = 6 + luts / 90;
  return seconds < 90 ? `about ${Math.ceil(seconds / 5) * 5}\u00a0s` : `about ${Math.round(seconds / 60)}\u00a0min`;
}

function SecondsSoFar(): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const began = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - began) / 1000)), 500);
    return () => clearInterval(timer);
  }, []);
  return seconds;
}

interface Props {
  readonly spec: Spec;
  readonly device: Device;
  readonly cost?: Cost;
  readonly disabled: boolean;
}

export function Synthesis({ spec, device, cost, disabled }: Props): ReactElement {
  const [job, setJob] = useState<{ design: string; began: number | null } | null>(null);
  const [pass, setPass] = useState("");
  const design = `${device} ${specKey(spec)}`;
  if (job && job.design !== design) setJob(null);
  const { value, error, isPending } = useAsync({
    key: ["synthesis", job],
    ask: job?.began ? (signal) => synthesise(spec, device, signal, setPass) : null,
  });

  function startOrCancel(): void {
    setPass("");
    setJob({ design, began: isPending ? null : performance.now() });
  }

  if (value) {
    return (
      <p className="synthesis" role="status">
        <span>
          <strong>
            Synthesised: {count(value.luts)} {lutName(device)}s in {plural(value.lutLevels, "level")}
          </strong>
          , and {plural(value.flipFlops, "flip-flop")}, by Yosys {value.version.split(".", 2).join(".")} in this
          browser.
        </span>
      </p>
    );
  }
  if (error) {
    return (
      <p className="synthesis">
        <Failure error={error} retry={startOrCancel} />
      </p>
    );
  }
  const expected = cost ? expectedTime(cost) : "a while";
  const idle = job ? "The synthesis was cancelled." : `Runs Yosys in this browser: a large download, then ${expected}.`;
  return (
    <>
      <p className="synthesis">
        <Button disabled={disabled && !isPending} onClick={startOrCancel}>
          {isPending ? "Cancel" : "Synthesise"}
        </Button>
        <span className="note" role="status">
          {isPending ? (
            <>
              {pass ? `Yosys pass ${pass}` : "Loading Yosys"}… <SecondsSoFar /> s of {expected}
            </>
          ) : (
            idle
          )}
        </span>
      </p>
      {isPending && <YosysProgress canCancel={false} />}
    </>
  );
}
