import type { BinaryField } from "../../../math/binary-field.ts";
import type { Frame, Job, Read } from "../../core.ts";
import { isConstantTime } from "../../options.ts";
import { roles } from "../../shared/ladder.ts";
import { euclidSentence } from "../../shared/view/euclid.ts";
import { hasNoInverse } from "../../shared/view/ladder.ts";
import type { StateName } from "../program.ts";
import { stateOf } from "../signals.ts";

function ladderSentences(read: Read): Partial<Record<StateName, string>> {
  const { XA, ZA, XD, ZD } = roles(read("key_bit") === 1n);
  const step = (n: number): string => `Key bit ${read("index")} is ${read("key_bit")}, step ${n} of 6:`;
  return {
    Step1: `${step(1)} $(${XA} : ${ZA})$ will take the sum of the two points, which needs the cross product $${XD}·${ZA}$, while the squarer starts to double $(${XD} : ${ZD})$.`,
    Step2: `${step(2)} the multiplier forms the other cross product, $${XA}·${ZD}$, while the squarer squares $${ZD}$ for the doubling.`,
    Step3: `${step(3)} the sum of the cross products goes straight into the squarer to give the new $${ZA}$, and their product is kept for the new $${XA}$.`,
    Step4: `${step(4)} the new $${ZA}$ is multiplied by $x$, because the two points always differ by $P$, while the doubling raises $${ZD}$ to its fourth power.`,
    Step5: `${step(5)} the adder completes the new $${XA}$, which ends the addition, and the doubling gets its two terms, $${XD}⁴$ and $b·${ZD}⁴$.`,
    Step6: `${step(6)} the new $${XD}$ and $${ZD}$ end the doubling, so both pairs are points again, still exactly $P$ apart.`,
  };
}

function specialCaseSentences(read: Read): Partial<Record<StateName, string>> {
  if (read("infinity") === 1n) {
    const wasted =
      "$Z1$ was 0, so $kP$ is the point at infinity: this arithmetic is unused, and runs only to keep the time the same.";
    return {
      Recover1: wasted,
      Recover2: wasted,
      Recover3: wasted,
      Recover4:
        "The core is done, and its infinity flag is the answer: $kP$ is the point at infinity, which has no $x$ or $y$.",
    };
  }
  if (read("negate") === 0n) return {};
  const wasted =
    "$Z2$ was 0, so the formula for $y$ has divided by 0: this product is unused, and runs only to keep the time the same.";
  return {
    Recover1: wasted,
    Recover2: wasted,
    Recover3:
      "$(k + 1)P$ is the point at infinity, so $kP$ must be $−P$, and both result registers are loaded with $x$.",
    Recover4: "Adding $y$ gives $−P = (x, x + y)$ in $X1$ and $X2$, and the core is done.",
  };
}

const fixedSentences: Partial<Record<StateName, string>> = {
  Init1:
    "Set-up, 1 of 3: the leading one of $k$ stands for $P$ itself, so $(X1 : Z1)$ becomes $(x : 1)$, and the squarer starts on $2P$ with $Z2 = x²$.",
  Init2: "Set-up, 2 of 3: squaring again gives $x⁴$, the first term of the $X$ of $2P$.",
  Init3:
    "Set-up, 3 of 3: adding $b$ completes $2P$, so the ladder starts from $(P, 2P)$, two points that are exactly $P$ apart.",
  Prepare1:
    "Prepare, 1 of 7: $(X1 : Z1)$ is now $kP$, and since division is slow, its $x$ and $y$ will share one denominator, which begins with $x·Z2$.",
  Prepare2:
    "Prepare, 2 of 7: the multiplier completes the shared denominator, $x·Z1·Z2$, while the adder starts on $N$, the numerator for $y$.",
  Prepare3:
    "Prepare, 3 of 7: the inverter takes the denominator from $T2$, which frees $T2$ for $x·Z1$, another part of the numerator $N$.",
  Prepare4:
    "Prepare, 4 of 7: the ladder dropped $y$, so winning it back takes both points and $P$; here three units each make a part of $N$.",
  Prepare5:
    "Prepare, 5 of 7: the multiplier forms the first term of $N$, and the adder brings in the $y$ of $P$ for the first time.",
  Prepare6: "Prepare, 6 of 7: the multiplier forms the second term of $N$, which is $(x² + y)·Z1·Z2$.",
  Prepare7:
    "Prepare, 7 of 7: the adder completes $N$, and $X1$ is multiplied by $x·Z2$ so that it can use the shared denominator too.",
  Recover1:
    "Recover, 1 of 4: $U$ is now the inverse of $x·Z1·Z2$, so one multiplication gives $X1/Z1$, the affine $x$ of $kP$.",
  Recover2: "Recover, 2 of 4: the same inverse divides $N$, while the adder forms the other factor that $y$ needs.",
  Recover3: "Recover, 3 of 4: the two factors are multiplied, which leaves only the $y$ of $P$ to add.",
  Recover4:
    "Recover, 4 of 4: adding $y$ completes $kP$, whose $x$ is now in $X1$ and whose $y$ is in $X2$, and the core is done.",
};

export function explain(job: Job<BinaryField>, { cycle, before }: Frame): string {
  if (cycle === 0)
    return "The core has loaded $k$, $P$ and $b$, and is ready to compute $kP$: step forward to run its first clock cycle.";
  const state = stateOf(before);
  if (state === "Invert") return euclidSentence(job.curve.field, before, hasNoInverse(before));
  if (state === "InitInfinity") {
    return isConstantTime(job)
      ? "Set-up: the ladder starts from infinity and $P$, so that it can read every bit of $k$, leading zeros too, and take the same time for any key."
      : "Set-up: $k = 0$ has no leading one, so $(X1 : Z1)$ becomes $(1 : 0)$, the point at infinity, and there are no bits to read.";
  }
  const sentences = { ...fixedSentences, ...ladderSentences(before), ...specialCaseSentences(before) };
  return (
    (state && sentences[state]) ||
    "A flipped bit has thrown the state machine out of its program, so no unit has anything to do."
  );
}
