import type { Frame, Job, Read } from "../../core.ts";
import { roles } from "../../shared/ladder.ts";
import { changesKey, defencesOf } from "../design.ts";
import { blindingBits } from "../inputs.ts";
import type { StateName } from "../program.ts";
import { isShuffling, placesAt, stateOf } from "../signals.ts";

type Sentences = Partial<Record<StateName, string>>;

function checkSentences(name: "CheckIn" | "CheckOut", point: string, why: string, verdict: string): Sentences {
  const step = (n: number): string => `Check $${point}$, ${n} of 5:`;
  return {
    [`${name}1`]: `${step(1)} ${why} The core tests $y² + xy = x³ + ax² + b$, and starts with $x²$ and $x + a$.`,
    [`${name}2`]: `${step(2)} the multiplier computes $x³ + ax²$, for the right side of the curve’s equation. The adder computes $x + y$, for the left side.`,
    [`${name}3`]: `${step(3)} $Z2$ becomes the left side of the curve’s equation, $y² + xy$. Adding $b$ to $Z1$ completes the right side.`,
    [`${name}4`]: `${step(4)} $Z1 ← Z1 + Z2$ adds the two sides. In a binary field, the sum is 0 exactly when they are equal.`,
    [`${name}5`]: `${step(5)} ${verdict}`,
  };
}

function checks({ before, after }: Frame): Sentences {
  const alarm =
    after("alarm") === 1n &&
    "$Z1$ is not 0, so the point is not on the curve. The core raises its alarm, and gives no result.";
  const passed =
    before("infinity") === 1n
      ? "$kP$ is the point at infinity, which has no $x$ or $y$ to check. The core is done."
      : "$Z1$ is 0, so the result is on the curve. The core is done, and only now lets $kP$ out, from $X1$ and $X2$.";
  return {
    ...checkSentences(
      "CheckIn",
      "P",
      "an attacker may send a point of a weak curve.",
      alarm || "$Z1$ is 0, so $P$ is on the curve, and the core goes on.",
    ),
    ...checkSentences("CheckOut", "kP", "a fault usually throws the result off the curve.", alarm || passed),
  };
}

function keySentences(job: Job, { before, after }: Frame): Sentences {
  const steps = BigInt(blindingBits(job.curve.field.bits));
  const added = before("addend") === 0n ? "is 0, so nothing is added" : "is 1, so the register $n$ is added to $k$";
  const isTwice = after("twice") === 1n;
  return {
    Blind: `Blind the key, ${steps - before("index")} of ${steps}: $k + rn$ gives the same point as $k$, for any random $r$. The lowest bit of $r$ ${added}. Then $n$ doubles, and $r$ halves.`,
    Pad1: `Fix the length, 1 of 2: one of $k + n$ and $k + 2n$ is exactly one bit longer than the register $n$. The key adder tries $k + n$, which is ${isTwice ? "too short" : "long enough"}.`,
    Pad2: `Fix the length, 2 of 2: $k$ becomes $k + ${isTwice ? "2n" : "n"}$. That gives the same point, since $nP$ is infinity, and now every key is equally long.`,
  };
}

const scale = (n: number): string => `Randomise $Z$, ${n} of 4:`;

const scaleSentences: Sentences = {
  Scale1: `${scale(1)} $(X : Z)$ and $(tX : tZ)$ are the same point, for any $t$ but 0. $T1$ holds a random $t$, and $X1 ← X1·T1$.`,
  Scale2: `${scale(2)} $Z1 ← Z1·T1$. $X1/Z1$ is what it was before, but an attacker can no longer predict either register.`,
  Scale3: `${scale(3)} the second point gets a random factor of its own, from $T2$. It starts with $X2 ← X2·T2$.`,
  Scale4: `${scale(4)} $Z2 ← Z2·T2$. Both points are as they were, and every value of the ladder now depends on the random factors.`,
};

function shuffledSentences(read: Read): Sentences {
  const places = placesAt(read);
  const { XA, ZA, XD, ZD } = roles(places.before);
  const next = roles(places.after);
  const step = (n: number): string => `Key bit ${read("index")} is ${read("key_bit")}, step ${n} of 6:`;
  const where = read("swapped") === 1n ? "the pairs have traded places" : "the pairs are in their usual places";
  const chooser =
    read("index") === 0n ? "the last bit must leave $kP$ in $(X1 : Z1)$, so" : `the coin is ${read("swap_next")}, so`;
  return {
    Step1: `${step(1)} ${where}, so $(${XD} : ${ZD})$ is the one that is doubled. The addition starts with $${XD}·${ZA}$, and the doubling with $${XD}²$.`,
    Step2: `${step(2)} the multiplier computes $${XA}·${ZD}$, the second cross product of the point addition. The squarer computes $${ZD}²$ for the doubling.`,
    Step3: `${step(3)} the sum of the two points is built in $T1$ and $T2$, so that it can go to either pair. $T1 ← ${XA}·${ZA}$, and $T2$ gets its $Z$.`,
    Step4: `${step(4)} $${XA}$ and $${ZA}$ are free now. $${XA} ← x·T2$ for the point addition, and $${ZA} ← ${ZD}²$ for the doubling.`,
    Step5: `${step(5)} $T1 ← T1 + ${XA}$ completes the sum, which waits in $(T1 : T2)$. The squarer and the multiplier compute the two terms of the doubled point’s $X$.`,
    Step6: `${step(6)} ${chooser} the sum goes to $(${next.XA} : ${next.ZA})$ and the doubled point to $(${next.XD} : ${next.ZD})$. All four registers are written either way.`,
  };
}

/** Undefined where the parallel ladder's sentence holds. */
export function explain(job: Job, frame: Frame): string | undefined {
  const { cycle, before, after } = frame;
  const on = defencesOf(job);
  const order = job.curve.subgroup?.order ?? 0n;
  if (cycle === 0 && changesKey(on) && after("n") !== order)
    return `The core has loaded $k$, $P$ and its random values. Its $n$ is ${after("n") / order} times the order of $G$, since it must be as wide as any key, and $nP$ must be infinity. Step forward to begin.`;
  if (cycle === 0)
    return on.length === 0
      ? "No defence is on, so this core works as the parallel ladder does. Choose some under Defences, or step forward to run the first clock cycle."
      : "The core has loaded the key $k$, the point $P$, and random values for its defences. Step forward to run the first clock cycle.";
  const state = stateOf(before);
  if (state === "Recover4" && stateOf(after) === "CheckOut1")
    return "Recover $x$ and $y$, 4 of 4: adding the $y$ of $P$ completes the result, in $X1$ and $X2$. The core withholds it until it has been checked.";
  const sentences = {
    ...checks(frame),
    ...keySentences(job, frame),
    ...scaleSentences,
    ...(isShuffling(before) && shuffledSentences(before)),
  };
  return state ? sentences[state] : undefined;
}
