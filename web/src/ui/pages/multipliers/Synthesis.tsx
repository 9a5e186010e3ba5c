import { proxy } from "comlink";
import { type ReactElement, useEffect, useState } from "react";
import { bench, yosys } from "../../../app/workers/clients.ts";
import type { Cost } from "../../../circuit/cost.ts";
import type { Synthesised } from "../../../circuit/yosys.ts";
import type { Spec } from "../../../formats/multiplier-spec.ts";
import { count, plural } from "../../../formats/notation.ts";

const CANCELLED = "The synthesis was cancelled.";

type Progress =
  | { readonly state: "idle"; readonly message: string }
  | { readonly state: "running"; readonly pass: string; readonly began: number }
  | { readonly state: "done"; readonly result: Synthesised & { version: string } };

/** A rough guide: a few seconds to start, and then a time in proportion to the LUTs. */
const expectedSeconds = ({ luts }: Cost): number => 6 + luts / 90;
const durationText = (seconds: number): string =>
  seconds < 90 ? `${Math.ceil(seconds / 5) * 5} s` : `${Math.round(seconds / 60)} min`;

export function Synthesis({ spec, cost }: { spec: Spec; cost?: Cost }): ReactElement {
  const [progress, setProgress] = useState<Progress>({ state: "idle", message: "" });
  const [now, setNow] = useState(0);
  const running = progress.state === "running";

  // Also on leaving the design, and after a run, which frees the memory that Yosys took.
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => {
      clearInterval(timer);
      yosys.stop(CANCELLED);
    };
  }, [running]);

  async function synthesise(): Promise<void> {
    const began = Date.now();
    const report = (pass: string): void => setProgress((was) => (was.state === "running" ? { ...was, pass } : was));
    setProgress({ state: "running", pass: "Loading Yosys", began });
    try {
      const verilog = await bench((api) => api.source(spec, "multiplier"));
      const result = await yosys((api) =>
        api.synthesise(
          verilog,
          proxy((pass: string) => report(`Yosys pass ${pass}`)),
        ),
      );
      setProgress({ state: "done", result });
    } catch (error) {
      setProgress({ state: "idle", message: (error as Error).message });
    }
  }

  const expected = cost ? `about ${durationText(expectedSeconds(cost))}` : "a while";
  if (progress.state === "done") {
    const { luts, lutLevels, flipFlops, version } = progress.result;
    return (
      <p className="synthesis" role="status">
        <span>
          <strong>
            Synthesised: {count(luts)} LUTs in {plural(lutLevels, "level")}
          </strong>
          , and {plural(flipFlops, "flip-flop")}, by Yosys {version.split(".").slice(0, 2).join(".")} in this browser.
        </span>
      </p>
    );
  }
  return (
    <p className="synthesis">
      <button
        type="button"
        className="button"
        onClick={running ? () => setProgress({ state: "idle", message: CANCELLED }) : synthesise}
      >
        {running ? "Cancel" : "Synthesise"}
      </button>
      <span className="note" role="status">
        {running
          ? `${progress.pass}… ${Math.max(0, Math.round((now - progress.began) / 1000))} s of ${expected}`
          : progress.message || `Runs the real Yosys here: a large download, then ${expected}.`}
      </span>
    </p>
  );
}
