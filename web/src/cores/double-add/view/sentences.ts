import type { BinaryField } from "../../../math/binary-field.ts";
import type { Frame, Job, Read } from "../../core.ts";
import { euclidSentence } from "../../shared/view/euclid.ts";
import { adders, doubler } from "../blocks.ts";
import type { Variant } from "../design.ts";
import { type StateName, stateOf } from "../signals.ts";

function addSentence({ k }: Job, variant: Variant, { before }: Frame): string {
  const bit = `Key bit ${before("index")}`;
  const P = before("negate") ? "$−P$" : "$P$";
  if (before("at_infinity")) {
    const which =
      k >> before("index") === 1n ? "is the leading one, and $Q$ is still" : "is 1, but $Q$ has come round to";
    return `${bit} ${which} infinity, which the addition formulas cannot take, so the bypass passes ${P} itself on as the sum.`;
  }
  if (before("same"))
    return `${bit} is 1, but $Q$ equals ${P}, and the addition formulas give no point for equal points, so the bypass sends it to the doubler.`;
  if (before("add_z3") === 0n)
    return `${bit} is 1, so the adder adds ${P} to $Q$; they are each other’s negatives, so $Z$ comes out 0, the point at infinity.`;
  return `${bit} is 1, so a second cycle adds ${P} to $Q$ with the adder’s ${adders[variant].units.multiplier} multipliers, while the doubler keeps still until the clock edge.`;
}

function doubleSentence(read: Read): string {
  const start = `Key bit ${read("index")} is ${read("key_bit")}: the doubler’s ${doubler.units.multiplier} multipliers double $Q$ in one cycle`;
  return read("key_bit")
    ? `${start}, and the result goes to the adder’s registers, because a 1 calls for an addition.`
    : `${start}, and a 0 needs no addition, so this bit is over a cycle sooner than a 1 would be.`;
}

const conversion: Partial<Record<StateName, string>> = {
  LoadInverter:
    "$(X : Y : Z)$ is now $kP$, and stands for $(X/Z, Y/Z²)$, so the inverter takes $Z$ for the only division of the run.",
  ScaleX: "Convert, 1 of 3: $U$ is now the inverse of $Z$, so one multiplication gives $X/Z$, the affine $x$ of $kP$.",
  ScaleY1: "Convert, 2 of 3: the affine $y$ is $Y/Z²$, so $Y$ is multiplied by $U$ twice, and this is the first time.",
  ScaleY2:
    "Convert, 3 of 3: the second multiplication by $U$ completes $kP$, whose $x$ is now in $X$ and whose $y$ is in $Y$, and the core is done.",
};

export function explain(job: Job<BinaryField>, variant: Variant, frame: Frame): string {
  const { cycle, before } = frame;
  if (cycle === 0)
    return "The core has loaded $k$ and $P$, and is ready to compute $kP$: step forward to run its first clock cycle.";
  const state = stateOf(before);
  if (state === "Start") {
    const first = job.k === 0n ? "and stays there, since $k = 0$" : "and the leading one of $k$ is found";
    return `Set-up: the running point $Q$ starts at infinity, ${first}; $${variant === "mixed" ? "x" : "x·Z0"} + y$, the $y$ of $−P$, is stored for the negation multiplexer.`;
  }
  if (state === "Double") return doubleSentence(before);
  if (state === "Add") return addSentence(job, variant, frame);
  if (state === "DoubleInstead")
    return `Key bit ${before("index")} takes a third cycle: the sum of two equal points is a doubling, so the doubler does the adder’s work.`;
  if (state === "Invert") return euclidSentence(job.curve.field, before, before("Z") === 0n);

  const sentence = state && conversion[state];
  if (!sentence)
    return "A flipped bit has thrown the state machine out of its program, so no block has anything to do.";
  if (before("Z") !== 0n) return sentence;
  return state === "ScaleY2"
    ? "The core is done, and $Z = 0$ is the answer: $kP$ is the point at infinity, which has no $x$ or $y$."
    : "$Z$ is 0, so $kP$ is the point at infinity: the conversion runs as usual, but what it computes is unused.";
}
