// Small attacks to finish by hand. Each hides a number that follows from a seed.
import { type Defence, protectedLadder } from "../../cores/protected-ladder/design.ts";
import type { Curve, Subgroup } from "../../math/curves.ts";
import { inverseModulo, residue } from "../../math/modular.ts";
import { findCurve } from "../../math/named-curves.ts";
import { type Signature, type SigningInputs, sign } from "../../math/protocols.ts";
import { seededBits } from "../../math/seeded-bits.ts";
import { Batch } from "../../sim/batch.ts";
import { type ModuleLoader, simulate } from "../../sim/run.ts";
import { type Setup, setupOn } from "../../sim/setup.ts";
import { seedFor } from "../traces.ts";
import { type Finding, runExperiment } from "./experiment.ts";
import { glitchEachBit } from "./faults.ts";
import { blueprintOf, keyOfLength, SHOWN_BITS } from "./target.ts";

export interface Challenge {
  readonly task: string;
  /** Lines of what the attacker has seen. */
  readonly given: readonly string[];
  readonly averaged?: Finding & { readonly kind: "mean" };
  /** Whether the answer is a key that is read off bit by bit. */
  readonly isBinary: boolean;
  /** Any answer that is equal modulo this is right. */
  readonly modulus?: bigint;
  readonly label: string;
  readonly answer: bigint;
  readonly hint: string;
  readonly working: string;
}

const toy = findCurve("toy-8") as Curve & { readonly subgroup: Subgroup };
const n = toy.subgroup.order;

const onToy = (k: bigint, defence: Defence, seed: number): Setup =>
  setupOn(protectedLadder.id, toy, k, { defend: defence, seed: `${seed}` });

const inverse = (value: bigint): bigint => inverseModulo(value, n) as bigint;

const inverses = (...values: bigint[]): string =>
  `Modulo ${n}: ${values.map((value) => `$1/${value} ≡ ${inverse(value)}$`).join(", and ")}`;

/** Two messages that were signed with one nonce. */
function signatures(seed: number): [SigningInputs & Signature, SigningInputs & Signature] {
  const draw = seededBits(seedFor("signatures", seed));
  const number = (): bigint => 2n + (draw(32) % (n - 2n));
  for (;;) {
    const secrets = { d: number(), k: number() };
    const [one, other] = [number(), number()].map((e) => ({
      ...secrets,
      e,
      ...sign(toy, toy.subgroup, { ...secrets, e }),
    }));
    if (one && other && !one.failure && !other.failure && one.e !== other.e)
      return [one, other] as ReturnType<typeof signatures>;
  }
}

const ECDSA = `ECDSA signs a hash $e$ with a private key $d$ and a nonce $k$: $r$ is the $x$ of $kG$, and $s = (e + d·r)/k$, both modulo $n$. On toy-8, the base point $G$ has the order $n = ${n}$. To divide modulo $n$, multiply by the inverse.`;

const keyWorking = ({ d, k, e, r, s }: SigningInputs & Signature): string =>
  `$d = (s·k − e)/r$ = $(${s}·${k} − ${e})/${r}$ = $${residue(s * k - e, n)}·${inverse(r)}$ = $${d}$, modulo ${n}.`;

function leakedNonce(seed: number): Challenge {
  const [signed] = signatures(seed);
  const { d, k, e, r, s } = signed;
  return {
    task: `${ECDSA} You have read the $k$ of one signature from the chip. What is $d$?`,
    given: [`$e = ${e}$, $r = ${r}$, $s = ${s}$`, `$k = ${k}$`, inverses(r)],
    isBinary: false,
    modulus: n,
    label: "The private key $d$",
    answer: d,
    hint: `Solve for $d$: $d = (s·k − e)/r$. Take the remainder modulo ${n} after each step.`,
    working: `${keyWorking(signed)} One $k$, used once, gave away the key of every signature.`,
  };
}

function repeatedNonce(seed: number): Challenge {
  const [one, other] = signatures(seedFor("repeated", seed));
  const hashes = residue(one.e - other.e, n);
  const values = residue(one.s - other.s, n);
  return {
    task: `${ECDSA} These two signatures have the same $r$, because the chip used one $k$ twice. What is $d$?`,
    given: [
      ...[one, other].map(({ e, r, s }, i) => `$e_{${i + 1}} = ${e}$, $r = ${r}$, $s_{${i + 1}} = ${s}$`),
      inverses(values, one.r),
    ],
    isBinary: false,
    modulus: n,
    label: "The private key $d$",
    answer: one.d,
    hint: `Subtract the two equations: $k = (e_{1} − e_{2})/(s_{1} − s_{2})$. Then $d = (s_{1}·k − e_{1})/r$. The answer is $d$, and not $k$.`,
    working: `$k = (e_{1} − e_{2})/(s_{1} − s_{2})$ = $${hashes}·${inverse(values)}$ = $${one.k}$. Then, from the first signature, ${keyWorking(one)} No probe was needed.`,
  };
}

async function averaging(seed: number, load: ModuleLoader): Promise<Challenge> {
  const averaged = (await runExperiment({ attack: "averaging", defences: [], seed }, load)) as Challenge["averaged"];
  const bits = averaged?.key?.actual.slice(0, SHOWN_BITS + 1) ?? "";
  return {
    task: `A noisy probe measures $X1$ and $Z1$ in the ${SHOWN_BITS} key bits after the leading 1. In its group of six cycles, a 1 writes both in the third, and a 0 writes both in the last. Average more traces until you can read the top ${SHOWN_BITS + 1} bits of $k$.`,
    given: [],
    averaged,
    isBinary: true,
    label: `The top ${SHOWN_BITS + 1} bits`,
    answer: BigInt(`0b${bits}`),
    hint: "Write 1 for the leading bit. Then a group whose third bar is tall is a 1, and a group whose last bar is tall is a 0.",
    working: `The key starts with ${bits}. Four times as many traces halve the noise, and leave the signal as it is.`,
  };
}

async function glitch(seed: number, load: ModuleLoader): Promise<Challenge> {
  const k = keyOfLength(7, seedFor("glitched key", seed));
  const batch = await Batch.open(onToy(k, "check-point", seed), load);
  const { glitches } = glitchEachBit((how) => batch.run(batch.core(), how?.flips), blueprintOf(batch, ["check-point"]));
  const seen = glitches.map(({ outcome, isChanged }) =>
    outcome.alarm ? "alarm" : isChanged ? "a wrong result" : "the right result",
  );
  return {
    task: "This chip on toy-8 checks its result. For each key bit after the leading 1, you run it again and flip a bit of $X1$ during step 3 only. In that cycle the ladder uses $X1$ if the key bit is 1, and leaves it alone if it is 0. What is $k$?",
    given: seen.map((text, i) => `Glitch in key bit ${seen.length - 1 - i}: ${text}`),
    isBinary: true,
    label: "The key, in binary",
    answer: k,
    hint: "Write 1 for the leading bit. A glitch can only do harm if $X1$ was in use.",
    working: `$k = ${k.toString(2)}_{2}$. The check withholds a bad result, but the alarm itself says that the glitch mattered, and that is all you needed.`,
  };
}

async function blinded(seed: number, load: ModuleLoader): Promise<Challenge> {
  const k = 2n + (seededBits(seedFor("blinded key", seed))(32) % (n - 2n));
  const { summary } = await simulate(onToy(k, "blind-k", seed), load);
  const read = `1${summary.spans.bit.map(({ short }) => short).join("")}`;
  const scalar = BigInt(`0b${read}`);
  return {
    task: `This chip on toy-8 blinds its key, so its ladder reads another number in every run. One clean trace has shown you all the bits of one such number. Here $n = ${n}$, and $k$ is below $n$. What is $k$?`,
    given: [`$${read}_{2} = ${scalar}$`],
    isBinary: false,
    label: "The key $k$",
    answer: k,
    hint: "The ladder reads $k$ plus a multiple of $n$.",
    working: `$${scalar} = ${scalar / n}·${n} + ${k}$, so $k = ${k}$. Blinding stops attacks that need many runs, and does nothing against one that needs a single run.`,
  };
}

export const challenges = {
  averaging,
  "leaked-nonce": leakedNonce,
  "repeated-nonce": repeatedNonce,
  glitch,
  blinded,
} satisfies Record<string, (seed: number, load: ModuleLoader) => Challenge | Promise<Challenge>>;

export type ChallengeId = keyof typeof challenges;
