// What the Multipliers page asks of its workers.
import { build, type Circuit } from "../../circuit/circuit.ts";
import type { Assumptions, Cost } from "../../circuit/cost.ts";
import { cyclesOf, isMultiCycle, type MultiplierDesign } from "../../circuit/design.ts";
import { type Device, XILINX } from "../../circuit/device.ts";
import { costOn } from "../../circuit/device-cost.ts";
import { type NodeDetail, type NodeWorking, nodeDetail, nodeWorking } from "../../circuit/node-detail.ts";
import type { Path, Plan } from "../../circuit/plan.ts";
import { architectureText } from "../../circuit/plan-text.ts";
import { type FitQuestion, isFinished, type Ranking, searchFit } from "../../circuit/search-fit.ts";
import { type FrontPoint, searchFront } from "../../circuit/search-front.ts";
import { Simulation } from "../../circuit/simulation.ts";
import { testbenchOf } from "../../circuit/testbench.ts";
import { type Leg, Tree, type ValueNode } from "../../circuit/tree.ts";
import { verilogOf } from "../../circuit/verilog.ts";
import { designOf, type Spec, specKey } from "../../formats/multiplier-spec.ts";
import { carrylessProduct } from "../../math/binary-field.ts";
import { remainder } from "../../math/irreducible.ts";

export interface Operands {
  readonly a: bigint;
  readonly b: bigint;
}

export interface Outcome {
  /** From the gates. */
  readonly product: bigint;
  /** Whether that is what BigInt arithmetic gives. */
  readonly agrees: boolean;
  /** For a multi-cycle design: its words during each cycle, by name. */
  readonly cycles: readonly Readonly<Record<string, bigint>>[];
}

const CYCLE_WORDS = ["selection", "position", "a_factor", "b_factor", "partial", "digit", "accumulator_next"];
const COSTS_KEPT = 2000;
/** How long a search works before it answers, so that other questions get a turn. */
const SEARCH_TURN_MS = 150;

/** Keeps the last thing that was made, since most questions are about the design on screen. */
function remembering<Made>(make: (spec: Spec) => Made): (spec: Spec) => Made {
  let last: { key: string; made: Made } | undefined;
  return (spec) => {
    const key = specKey(spec);
    if (last?.key !== key) last = { key, made: make(spec) };
    return last.made;
  };
}

export class Bench {
  private readonly costs = new Map<string, Cost>();
  private search: { readonly key: string; next(): Ranking } | undefined;
  private readonly tree = remembering((spec) => new Tree(designOf(spec).architecture.plan as Plan, spec.padded));
  private readonly circuit = remembering((spec): Circuit => {
    const design = designOf(spec);
    return design.architecture.kind === "combinational" && design.modulus === null
      ? this.tree(spec).circuit
      : build(design);
  });

  cost(spec: Spec, device: Device = XILINX): Cost {
    const key = `${device} ${specKey(spec)}`;
    const cost = this.costs.get(key) ?? costOn(device, this.circuit(spec));
    if (this.costs.size > COSTS_KEPT) this.costs.clear();
    this.costs.set(key, cost);
    return cost;
  }

  outcome(spec: Spec, { a, b }: Operands): Outcome {
    const circuit = this.circuit(spec);
    const simulation = new Simulation(circuit, a, b);
    const names = CYCLE_WORDS.filter((name) => circuit.top.wires(name).length > 0);
    const cycles = Array.from({ length: isMultiCycle(circuit.design) ? cyclesOf(circuit.design) : 0 }, () => {
      const words = Object.fromEntries(names.map((name) => [name, simulation.read(circuit.top.wires(name))]));
      simulation.tick();
      return words;
    });
    const [product, wide] = [simulation.finish(), carrylessProduct(a, b)];
    return { product, cycles, agrees: product === (spec.modulus === null ? wide : remainder(wide, spec.modulus)) };
  }

  nodes(spec: Spec, { a, b }: Operands, paths: readonly Path[]): Map<string, ValueNode> {
    return new Map(paths.map((path) => [path.join(""), this.tree(spec).node(a, b, path)]));
  }

  workings(spec: Spec, { a, b }: Operands, paths: readonly Path[]): Map<string, NodeWorking> {
    return new Map(paths.map((path) => [path.join(""), nodeWorking(this.tree(spec), a, b, path)]));
  }

  detail(spec: Spec, { a, b }: Operands, path: Path): NodeDetail & { node: ValueNode } {
    return { ...nodeDetail(this.tree(spec), a, b, path), node: this.tree(spec).node(a, b, path) };
  }

  criticalPath(spec: Spec): Leg[] {
    return this.tree(spec).criticalPath();
  }

  source(spec: Spec, file: "multiplier" | "testbench", name?: string): string {
    return (file === "multiplier" ? verilogOf : testbenchOf)(designOf(spec), name);
  }

  front({ bits, modulus }: Spec): FrontPoint[] {
    return searchFront(bits, modulus);
  }

  /** The ranking so far. Asking the same again goes on from there. */
  fit({ bits, modulus }: Spec, question: FitQuestion, assumptions: Assumptions): Ranking {
    const key = JSON.stringify([bits, `${modulus}`, question, assumptions]);
    if (this.search?.key !== key) {
      const costFor = ({ architecture, ...field }: MultiplierDesign): Cost =>
        this.cost({ ...field, plan: architectureText(architecture) }, question.device);
      this.search = { key, next: searchFit(bits, modulus, question, assumptions, costFor) };
    }
    const deadline = performance.now() + SEARCH_TURN_MS;
    let ranking = this.search.next();
    while (!isFinished(ranking) && performance.now() < deadline) ranking = this.search.next();
    return ranking;
  }
}
