import type { BinaryField } from "../../math/binary-field.ts";
import type { CoreFactory, Frame, Read, SpanLevel, Tally } from "../core.ts";
import { createCore as createParallelCore } from "../parallel-ladder/index.ts";
import type { Operand, Operation, Presentation } from "../presentation.ts";
import { reset, start } from "../shared/ports.ts";
import { asParallel, parallelFrame, stateOf } from "./built-in.ts";
import { controlWords } from "./control-word.ts";
import { datapath, operandName } from "./datapath.ts";
import { floorPlan } from "./floor-plan.ts";
import { readProgram } from "./listing.ts";
import { createModel } from "./model.ts";
import { type Program, STORE_DEPTH, standardSchedule, temporaries, unitKinds } from "./program.ts";
import { type Instance, isBusy, registersFor, registersInUse, selected, wiresFor } from "./signals.ts";
import { opText, stepViews } from "./step-views.ts";

const inStep = ({ cycle, before }: Frame): boolean => cycle > 0 && stateOf(before) === "Step";

const tally = (instances: readonly Instance[]): Tally =>
  Object.fromEntries(unitKinds.map((kind) => [kind, instances.filter(({ unit }) => unit === kind).length]));

function operation({ unit, index, title, inputs, output }: Instance, before: Read): Operation {
  const [a, b] = inputs.map((input) => ({ name: operandName(selected(before, input)), value: before(input) })) as [
    Operand,
    Operand,
  ];
  const result = before(output);
  if (unit === "squarer") return { kind: "square", title, a, result };
  if (unit === "adder") return { kind: "add", title, a, b, result };
  return { kind: "multiply", title, a, b, result, instance: `g_multiplier[${index}].u_multiplier` };
}

/** Labels that are the same in every cycle. */
function fixedLabels(program: Program): Record<string, string> {
  const inUse = registersInUse(program);
  const word = (pc: number): string => {
    const [first, ...others] = program[pc] ?? [];
    if (!first) return pc < program.length ? "an idle cycle" : "empty";
    return others.length > 0 ? `${opText(first)} and ${others.length} more` : opText(first);
  };
  return Object.fromEntries([
    ...temporaries.map((name) => [name, inUse.includes(name) ? "spare" : "not in this schedule"]),
    ["pc", "the next control word"],
    ...Array.from({ length: STORE_DEPTH }, (_, pc) => [`word${pc}`, word(pc)]),
  ]);
}

const source = ({ length }: Program, m: number): Presentation["source"] => ({
  citation: "No paper describes this core. Its units, set-up and conversion are those of the parallel ladder.",
  comparison: [
    `Counted: this schedule takes ${length} cycles a key bit. Set-up takes 3 cycles and the conversion ${2 * m + 11}, so a key of $t$ bits takes ${length}$(t − 1)$ + ${2 * m + 14} in all. Writing the control store is not counted.`,
    "Published: Kumari et al. take 6 cycles a bit with one unit of each kind, and Rashid et al. take 29 through a RAM.",
  ],
});

export const createCore: CoreFactory<BinaryField> = (job) => {
  const { curve, k, point, constantTime } = job;
  const m = curve.field.bits;
  const program = readProgram(job.schedule ?? standardSchedule);
  const builtIn = createParallelCore(job);
  const plan = floorPlan(program);
  const step = stepViews(program);
  const labels = fixedLabels(program);
  const busyIn = (before: Read): Instance[] => plan.instances.filter((instance) => isBusy(before, instance));
  const adapted = (level: SpanLevel): SpanLevel => ({ ...level, at: (before) => level.at(asParallel(before)) });
  const [phases, ...finer] = builtIn.spanLevels;

  return {
    registers: registersFor(m, program),
    wires: wiresFor(m, plan.instances),
    donePort: "done_o",
    load(pins) {
      reset(pins);
      pins.set("store_write_i", 1n);
      for (const [address, word] of controlWords(program).entries()) {
        pins.set("store_address_i", BigInt(address));
        pins.set("store_word_i", word);
        pins.tick();
      }
      pins.set("store_write_i", 0n);
      start(pins, { k_i: k, x_i: point.x, y_i: point.y, b_i: curve.b, constant_time_i: BigInt(constantTime) });
    },
    readResult: builtIn.readResult,
    model: createModel(job, program),
    spanLevels: [adapted(phases), ...finer.map(adapted)],
    units: { ...tally(plan.instances), inverter: 1 },
    work(before) {
      const oneCycle = tally(busyIn(before));
      return {
        busy: { ...oneCycle, inverter: Number(before("inv_step")) },
        completed: { ...oneCycle, inverter: Number(stateOf(before) === "Recover1") },
      };
    },

    source: source(program, m),
    wording: builtIn.wording,
    explain(frame) {
      if (frame.cycle === 0)
        return "The core has loaded its program, $k$, $P$ and $b$. Step forward to run it, or write a program of your own in the Schedule lab below.";
      return inStep(frame) ? step.explain(frame.before) : builtIn.explain(parallelFrame(frame));
    },
    expressions(frame) {
      const { held, legend } = builtIn.expressions(parallelFrame(frame));
      return { held: { ...labels, ...held, ...(inStep(frame) ? step.held(frame.before) : {}) }, legend };
    },
    datapath: (frame) => datapath(plan, frame),
    schedule: (frame) => ({
      ...builtIn.schedule(parallelFrame(frame)),
      ...(inStep(frame) ? step.schedule(frame) : {}),
    }),
    algorithm: (frame) => step.algorithm(builtIn.algorithm(parallelFrame(frame)), inStep(frame) ? frame.before : null),
    sourceMarks(frame) {
      const folder = "rtl/core/programmable_ladder";
      if (inStep(frame)) {
        return [
          { file: `${folder}/programmable_ladder_store.sv`, startsWith: "assign word " },
          { file: `${folder}/programmable_ladder_schedule.sv`, startsWith: "Step:" },
        ];
      }
      const [first, ...others] = builtIn.sourceMarks(parallelFrame(frame));
      const own = (mark: typeof first): typeof first => ({
        ...mark,
        file: mark.file.replaceAll("parallel_ladder", "programmable_ladder"),
      });
      return [own(first), ...others.map(own)];
    },
    operations(unit, frame) {
      if (unit === "inverter") return builtIn.operations(unit, frame);
      const busy = frame.cycle === 0 ? [] : busyIn(frame.before);
      return busy.filter((instance) => instance.unit === unit).map((instance) => operation(instance, frame.before));
    },
    defaultWaveform: ["state", "pc", "key_bit", "X1", "Z1", "X2", "Z2", ...plan.instances.map(({ output }) => output)],
    multiplier: builtIn.multiplier,
  };
};
