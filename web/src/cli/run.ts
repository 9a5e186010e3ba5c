import { hex, pointText } from "../formats/notation.ts";
import { exportTrace, traceFormats } from "../formats/trace-export.ts";
import { parseSetup, type TypedSetup } from "../formats/typed-setup.ts";
import { InputError } from "../math/input-error.ts";
import { simulate } from "../sim/run.ts";
import { noticesFor, type Setup } from "../sim/setup.ts";
import { cyclesByPhase, type Summary } from "../sim/summary.ts";
import { writeUserFile } from "./files.ts";
import { loadModule } from "./package-files.ts";

export interface RunOptions extends TypedSetup {
  readonly vcd?: string;
  readonly csv?: string;
  readonly json?: boolean;
}

function asJson({ design, curve, k }: Setup, summary: Summary): string {
  const { result, cycles, agrees, firstMismatch, checks, finished } = summary;
  return JSON.stringify({
    design,
    curve,
    k: k.toString(16),
    infinity: result === null,
    x: result?.x.toString(16) ?? null,
    y: result?.y.toString(16) ?? null,
    cycles,
    phases: cyclesByPhase(summary),
    agrees,
    firstMismatch,
    checks,
    finished,
  });
}

function asText({ design, curve, k }: Setup, summary: Summary): string {
  const { result, expected, cycles, firstMismatch, checks, finished, milestones } = summary;
  const phases = Object.entries(cyclesByPhase(summary)).map(([phase, length]) => `${phase} ${length}`);
  const broken = milestones.find(({ claims }) => claims.some(({ holds }) => !holds));
  return [
    `${design} on ${curve}, k = ${hex(k)}`,
    `kP         ${finished ? pointText(result) : "none: the RTL had not finished when the model did"}`,
    `cycles     ${cycles}, simulated (${phases.join(", ")})`,
    `registers  ${firstMismatch ? `MISMATCH with the model, first in ${firstMismatch.signal} at cycle ${firstMismatch.cycle}` : "agree with the model in every cycle"}`,
    `invariant  ${broken ? `BROKEN, first at cycle ${broken.cycle}` : "holds after every key bit"}`,
    `result     ${checks.result ? "agrees with affine arithmetic" : `WRONG: affine arithmetic gives ${pointText(expected)}`}`,
  ].join("\n");
}

export async function run(options: RunOptions): Promise<void> {
  if ((options.a ?? options.b) !== undefined && options.point === undefined) {
    throw new InputError("--a and --b need --point, because G belongs to the named curve.");
  }
  const setup = parseSetup(options);
  const finished = await simulate(setup, loadModule);
  for (const format of traceFormats) {
    const path = options[format];
    if (path !== undefined) await writeUserFile(path, exportTrace(finished, format));
  }
  for (const notice of noticesFor(finished.job)) console.error(`Notice: ${notice}`);
  console.log((options.json ? asJson : asText)(setup, finished.summary));
  if (!finished.summary.agrees) process.exitCode = 1;
}
