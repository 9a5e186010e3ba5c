// Runs a core that is not the one the model describes. It may lack signals, and take other numbers of cycles.
import type { Hardware, Job, Signal } from "../cores/core.ts";
import { phases } from "../cores/shared/spans.ts";
import { InputError } from "../math/input-error.ts";
import { Lockstep } from "./lockstep.ts";
import type { CompiledDesign } from "./netlist/compilation.ts";
import { NetlistSimulator } from "./netlist/simulator.ts";
import { flippedRegister, type Setup, viewOf } from "./setup.ts";
import type { Summary } from "./summary.ts";
import type { TraceWindow } from "./trace.ts";
import { UnitChecker, type WrongUnit } from "./wrong-unit.ts";

const UNKNOWN_PHASE = { title: "Not a phase of the original", short: "other" };

/** A bit-serial multiplier in place of a combinational one must still finish, and a core that hangs must not run for ever. */
function cycleLimit({ curve }: Job, modelCycles: number): number {
  const patience = Math.max(32, 2 * curve.field.bits) * modelCycles;
  return modelCycles + Math.min(patience, Math.max(1_000_000, modelCycles));
}

/** The host drives and reads the ports as it does the original's, so they must be the same. */
function checkPorts(core: Hardware, simulator: NetlistSimulator, { clock }: CompiledDesign): void {
  const first = simulator.snapshot();
  try {
    core.load(simulator);
    if (simulator.get(core.donePort) === 1n) throw new Error(`${core.donePort} is high before the first cycle.`);
    core.readResult(simulator);
    if (clock !== "clk_i") throw new Error("Its registers are not clocked by clk_i.");
  } catch (error) {
    throw new InputError(`The edited core cannot be started and read as the original is. ${(error as Error).message}`);
  }
  simulator.restore(first);
}

export class ModifiedCore {
  readonly lockstep: Lockstep;
  private readonly absent: readonly string[];
  private readonly checker: UnitChecker;
  /** From here on, a difference may be the flip's doing. */
  private readonly firstFlip: number;
  private hasDiffered = false;
  private wrongUnit: WrongUnit | null = null;

  static async start(setup: Setup, job: Job, core: Hardware, design: CompiledDesign): Promise<ModifiedCore> {
    const [simulator, view] = await Promise.all([NetlistSimulator.create(design), viewOf(setup)]);
    checkPorts(core, simulator, design);
    return new ModifiedCore(setup, job, core, simulator, (absent) => new UnitChecker(core, view, job, absent));
  }

  private constructor(
    { flips }: Setup,
    job: Job,
    private readonly core: Hardware,
    private readonly simulator: NetlistSimulator,
    checkerFor: (absent: readonly string[]) => UnitChecker,
  ) {
    const lacks = (signal: Signal): boolean => {
      const probe = simulator.find(signal.path, signal.bits);
      return probe?.bits !== signal.bits;
    };
    const absent = [...core.registers, ...core.wires].filter(lacks);
    this.absent = absent.map(({ name }) => name);
    for (const flip of flips) {
      const { name, path, bits } = flippedRegister(flip, core.registers);
      if (this.absent.includes(name) || !simulator.isHeld(simulator.probe(path, bits)))
        throw new InputError(`The edited core has no register ${name} to flip.`);
    }
    for (const { path, bits } of absent) simulator.blank(path, bits);
    this.firstFlip = Math.min(...flips.map(({ cycle }) => cycle));
    this.checker = checkerFor(this.absent);
    this.lockstep = new Lockstep(simulator, core, flips, undefined, (cycles) => cycleLimit(job, cycles));
  }

  /** Whether a signal that no row holds can be read. */
  has(path: string, bits: number): boolean {
    return this.simulator.find(path, bits)?.bits === bits && Boolean(this.simulator.probe(path, bits));
  }

  add(window: TraceWindow, firstMismatch: Summary["firstMismatch"]): void {
    if (!firstMismatch || this.wrongUnit) return;
    const isNew = !this.hasDiffered && this.lackedRegisters.length === 0;
    this.hasDiffered = true;
    const wrong = (isNew && this.checker.atMismatch(window, firstMismatch.cycle)) || this.checker.inWindow(window);
    if (wrong && wrong.cycle < this.firstFlip) this.wrongUnit = wrong;
  }

  private get lackedRegisters(): string[] {
    return this.core.registers.map(({ name }) => name).filter((name) => this.absent.includes(name));
  }

  /** Why the model says nothing about this core, or null if it does. */
  private unlikeness({ firstMismatch, checks, cycles }: Summary): string | null {
    const lacked = this.lackedRegisters;
    if (lacked.length > 0)
      return `it lacks the original’s register${lacked.length > 1 ? "s" : ""} ${lacked.join(", ")}`;
    if (!firstMismatch || firstMismatch.cycle >= this.firstFlip || this.wrongUnit || !checks.result) return null;
    return cycles === this.lockstep.modelCycles
      ? `its register ${firstMismatch.signal} differs from the original’s from cycle ${firstMismatch.cycle}`
      : `its timing differs from the original’s from cycle ${firstMismatch.cycle}`;
  }

  revise(summary: Summary): Summary {
    const { wrongUnit, absent } = this;
    const resultOnly = this.unlikeness(summary);
    const modified = { wrongUnit, absent, resultOnly };
    if (!resultOnly) return { ...summary, modified };
    const checks = { cycle: null, invariant: null, result: summary.checks.result };
    const phase = summary.spans.phase.map((span) =>
      span.id === phases.stalled.id ? { ...span, ...UNKNOWN_PHASE } : span,
    );
    const spans = { ...summary.spans, phase };
    return {
      ...summary,
      modified,
      spans,
      firstMismatch: null,
      milestones: [],
      checks,
      agrees: checks.result && !wrongUnit,
    };
  }
}
