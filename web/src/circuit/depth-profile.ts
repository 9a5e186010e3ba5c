// The XOR depth of each bit of a product, worked out level by level, far more quickly than by making its gates.
import type { Step } from "./module.ts";

/** 2^depth for each bit, and 0 for a bit that is absent. The best tree over some terms then has the depth of their sum. */
export type DepthProfile = readonly number[];

const roundedUp = (weight: number): number => (weight <= 1 ? weight : 1 << (32 - Math.clz32(weight - 1)));

export const depthOf = (profile: DepthProfile): number => 31 - Math.clz32(Math.max(...profile));

export const schoolbookProfile = (bits: number): DepthProfile =>
  Array.from({ length: 2 * bits - 1 }, (_, bit) => roundedUp(bits - Math.abs(bits - 1 - bit)));

function profileOf(step: Step, known: ReadonlyMap<string, DepthProfile>): DepthProfile {
  const profile: number[] = Array(step.width).fill(0);
  if (step.kind === "spread") {
    for (const [bit, weight] of (known.get(step.source) ?? []).entries()) profile[2 * bit] = weight;
    return profile;
  }
  if (step.kind !== "sum") return profile.fill(1);
  for (const { source, from, length, at } of step.terms) {
    const weights = known.get(source) as DepthProfile;
    for (let i = 0; i < length; i++) {
      const sum = (profile[at + i] as number) + (weights[from + i] as number);
      profile[at + i] = step.inOrder ? roundedUp(sum) : sum;
    }
  }
  for (let bit = 0; bit < step.width; bit++) profile[bit] = roundedUp(profile[bit] as number);
  return profile;
}

/** One level's profile as a function of its parts'. A part is taken to wait for the last bit of its operands. */
export function profiler(bits: number, steps: readonly Step[]): (parts: readonly DepthProfile[]) => DepthProfile {
  const inputs = Array(bits).fill(1);
  const known = new Map<string, DepthProfile>([
    ["a", inputs],
    ["b", inputs],
  ]);
  const arrivals = new Map<string, number>();
  for (const step of steps.filter(({ name }) => name.startsWith("a_"))) {
    known.set(step.name, profileOf(step, known));
    arrivals.set(step.name, Math.max(...(known.get(step.name) as DepthProfile)));
  }
  const later = steps.filter(({ name }) => !/^[ab]_/.test(name));
  return (parts) => {
    for (const step of later) {
      const arrival = step.kind === "product" ? (arrivals.get(step.a) as number) : 0;
      known.set(
        step.name,
        step.kind === "product"
          ? (parts[step.part] as DepthProfile).map((weight) => weight * arrival)
          : profileOf(step, known),
      );
    }
    return known.get("p") as DepthProfile;
  };
}
