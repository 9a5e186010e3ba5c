import { Cpu } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { binaryField } from "../../../analysis/verilog/benches.ts";
import { answerSources, type Exercise } from "../../../analysis/verilog/exercise.ts";
import { mapToLuts } from "../../../analysis/verilog/synthesis.ts";
import { keepMultiplier, type OwnMultiplier, ownMultipliers } from "../../../app/stores/own-multipliers.ts";
import { runYosys } from "../../../app/workers/yosys.ts";
import { yosysFile } from "../../../app/workers/yosys-file.ts";
import { defaultAssumptions } from "../../../circuit/cost.ts";
import { XILINX } from "../../../circuit/device.ts";
import { workbenchLink, workbenchOn } from "../../../formats/links/workbench.ts";
import type { Spec } from "../../../formats/multiplier-spec.ts";
import { count, plural } from "../../../formats/notation.ts";
import { Button } from "../../kit/Button.tsx";
import { Failure } from "../../kit/Notice.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { useAsync } from "../../kit/use-async.ts";
import { AreaLatencyChart } from "../../views/comparison/AreaLatencyChart.tsx";
import { costsQuestion } from "../../views/comparison/costs.ts";
import { useJob } from "./use-job.ts";

/** The workbench's designs that do the same job: schoolbook, and Karatsuba with one split and with two. */
function rivalsOf({ bits, isReduced }: OwnMultiplier): [Spec, ...Spec[]] {
  const spec = (plan: string): Spec => ({
    bits,
    plan,
    padded: false,
    modulus: isReduced ? binaryField(bits).modulus : null,
  });
  return [spec("schoolbook"), ...[2, 4].map((parts) => spec(`karatsuba/${Math.ceil(bits / parts)}`))];
}

function Measured({ own, isStale }: { own: OwnMultiplier; isStale: boolean }): ReactElement {
  const rivals = rivalsOf(own);
  const { value: costs = [], ...asked } = useAsync(costsQuestion(rivals, XILINX));
  const designs = costs.map((cost, style) => ({ ...cost, title: `The workbench’s ${cost.spec.plan}`, style }));
  const link = workbenchLink.write({ ...workbenchOn(rivals[0], 0xb6n, 0xe9n), pins: rivals, device: XILINX });
  return (
    <div className="exercise-measured" data-stale={isStale}>
      <p role="status">
        <strong>
          Synthesised: {count(own.luts)} LUTs in {plural(own.lutLevels, "level")}
        </strong>
        , by Yosys {own.version} in this browser. {isStale && "That was for an earlier version of your code."}
      </p>
      <Failure {...asked} />
      <AreaLatencyChart
        designs={designs}
        like={rivals[0]}
        own={[own]}
        device={XILINX}
        assumptions={defaultAssumptions}
      />
      <p className="note">
        A LUT is an FPGA’s unit of logic. Down and to the left is better. The other points’ LUTs are estimates of what
        the same Yosys command gives, and each latency is estimated from the levels of LUTs. Your point is also on the
        chart of <a href={link}>the Multipliers page</a>, where you can add more designs.
      </p>
    </div>
  );
}

interface Props {
  readonly exercise: Exercise;
  readonly chart: NonNullable<Exercise["chart"]>;
  readonly text: string;
  /** Whether this very text was found right. A wrong multiplier can be as small as it likes. */
  readonly isRight: boolean;
}

export function SynthesisPanel({ exercise, chart, text, isRight }: Props): ReactElement | null {
  const { id, module } = exercise;
  const { widths, isReduced } = chart;
  const measured = useStore(ownMultipliers).value.filter((each) => each.exercise === id);
  const [bits, setBits] = useState(measured.at(-1)?.bits ?? widths[0]);
  const own = measured.find((each) => each.bits === bits);
  const job = useJob<{ text: string; bits: number }>("verilog synthesis", async (input, signal) => {
    const sources = answerSources(exercise, input.text, input.bits);
    const { luts, lutLevels } = await mapToLuts(sources, (asked) => runYosys(asked, signal));
    const version = yosysFile.version.split(".", 2).join(".");
    keepMultiplier({ exercise: id, module, isReduced, ...input, luts, lutLevels, version });
    return luts;
  });
  if (!isRight && !job.isRunning && measured.length === 0) return null;

  const time = bits > 16 ? "some minutes" : "some seconds";
  const idle = isRight ? `Yosys maps your multiplier to an FPGA, which takes ${time}.` : "Check your code first.";
  return (
    <section className="panel exercise-synthesis" aria-label="Synthesis">
      <div className="row">
        <Button
          disabled={!isRight && !job.isRunning}
          isSingleClick
          onClick={job.isRunning ? job.cancel : () => job.start({ text, bits })}
        >
          {job.isRunning ? (
            "Cancel"
          ) : (
            <>
              <Cpu /> Synthesise
            </>
          )}
        </Button>
        {widths.length > 1 && (
          <fieldset disabled={job.isRunning}>
            <Segmented
              label="Width"
              choices={widths.toSorted((a, b) => a - b).map(String)}
              value={`${bits}`}
              onChange={(choice) => setBits(Number(choice))}
              render={(choice) => `M = ${choice}`}
            />
          </fieldset>
        )}
        <span className="note" role="status">
          {job.isRunning
            ? `Synthesising, for ${time}… A check must wait until this ends.`
            : job.wasCancelled
              ? "The synthesis was cancelled."
              : idle}
        </span>
      </div>
      <Failure error={job.error} retry={() => job.start({ text, bits })} />
      {own && <Measured own={own} isStale={own.text !== text} />}
    </section>
  );
}
