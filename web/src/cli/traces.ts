import { type Command, Option } from "commander";
import { type Probe, probes } from "../analysis/power.ts";
import { type Acquisition, acquire, MAX_TRACES, type Traces } from "../analysis/traces.ts";
import { checkCurve } from "../cores/design.ts";
import { designById } from "../cores/designs.ts";
import { cleanOptions } from "../cores/options.ts";
import { readSeed } from "../cores/protected-ladder/design.ts";
import { rangeWithin, readCycleRange, singleCycleNotice } from "../formats/cycle-range.ts";
import { count, plural } from "../formats/notation.ts";
import { npzPieces } from "../formats/npz.ts";
import { curveOfParts, type TypedCurve } from "../formats/typed-curve.ts";
import { noticesOf, parseCurveFor } from "../formats/typed-setup.ts";
import { readNoise, readTraceCount } from "../formats/typed-traces.ts";
import { about, parseScalar } from "../formats/values.ts";
import { seededPoints } from "../math/seeded-points.ts";
import { Batch } from "../sim/batch.ts";
import type { Setup } from "../sim/setup.ts";
import { defendFlag, withCurveOptions } from "./curve-options.ts";
import { writeOutputs } from "./output-files.ts";
import { checkOutputs, type Output } from "./output-paths.ts";
import { loadModule } from "./package-files.ts";
import { type Progress, withProgress } from "./progress.ts";

interface Options extends TypedCurve, Readonly<Record<"design" | "k" | "count" | "out" | "noise" | "seed", string>> {
  readonly probe: Probe;
  readonly cycles?: string;
  readonly defend?: string;
  readonly constantTime?: boolean;
  readonly json?: boolean;
}

function setupOf({ constantTime, defend, ...options }: Options): Setup {
  const design = designById(options.design);
  const { value: curve, notice } = curveOfParts(options, (text) => parseCurveFor(design, text));
  checkCurve(design, curve);
  const k = about("k", () => parseScalar(options.k, curve));
  for (const text of [notice, ...noticesOf({ k }), singleCycleNotice(options.cycles ?? "")])
    if (text) console.error(`Notice: ${text}`);
  const given = cleanOptions(design.options, { constantTime, defend });
  return { design: design.id, curve, k: k.value, point: seededPoints(curve, 0)(), options: given, flips: [] };
}

/** Null if it was interrupted. */
async function acquireAll(batch: Batch, acquisition: Acquisition, { report }: Progress): Promise<Traces | null> {
  for (const steps = acquire(batch, acquisition); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (!(await report(`${count(step.value)} of ${plural(acquisition.count, "trace")} simulated`))) return null;
  }
}

async function traces(options: Options): Promise<void> {
  const setup = setupOf(options);
  const range = readCycleRange(options.cycles ?? "-");
  const acquisition = {
    count: readTraceCount(options.count, 1, MAX_TRACES),
    noise: readNoise(options.noise),
    probe: options.probe,
    seed: readSeed(options.seed),
    range,
  };
  const output = checkOutputs({ out: options.out }).get("out") as Output;
  if (output.target && !/\.npz$/i.test(output.path))
    console.error(`Notice: ${output.path} will be a NumPy archive, whose name usually ends in .npz.`);
  const batch = await Batch.open(setup, loadModule);
  if (options.cycles !== undefined) rangeWithin(range, batch.run(batch.core()).cycles);
  const cycles = await withProgress(async (progress) => {
    const taken = await acquireAll(batch, acquisition, progress);
    if (taken && new Set(taken.lengths).size > 1)
      progress.note("Notice: The runs differ in length, so the shorter traces end in noise alone.");
    const pieces = taken && npzPieces(taken, batch.job.curve.field.bits);
    if (pieces && (await writeOutputs([[output, pieces]], progress.signal))) return taken.rows[0]?.length;
    progress.note(`The traces were not saved: ${output.path} is unchanged.`);
    return undefined;
  });
  if (cycles === undefined) return;
  const text = `${plural(acquisition.count, "trace")} of ${plural(cycles, "cycle")} written to ${output.path}. They are a model of power, not measurements.`;
  const print = output.stream === process.stdout ? console.error : console.log;
  print(options.json ? JSON.stringify({ count: acquisition.count, cycles }) : text);
}

export function register(command: Command): void {
  withCurveOptions(command)
    .requiredOption("--design <id>", "the accelerator, such as parallel-ladder")
    .requiredOption("--k <text>", "the key of every trace")
    .requiredOption("--count <number>", "how many traces, each with its own random P")
    .requiredOption("--out <file>", "the .npz file to write")
    .option("--noise <toggles>", "the deviation of the noise", "0")
    .addOption(new Option("--probe <name>", "whose toggles count").choices(probes).default("all"))
    .option("--cycles <first-last>", "keep only these cycles")
    .option("--constant-time", "read every bit of k, leading zeros included")
    .addOption(defendFlag())
    .option("--seed <number>", "decides the points, the noise and the defences' random values", "1")
    .action(traces);
}
