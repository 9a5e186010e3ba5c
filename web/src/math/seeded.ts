// Numbers that look random but follow from a seed, so that a link shows everyone the same.

/** Uniform in (0, 1), from a seed and a place in its sequence. */
export function uniformAt(seed: number, index: number): number {
  let mixed = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x7feb352d);
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) mixed = Math.imul(mixed ^ (mixed >>> 15), factor);
  return (((mixed ^ (mixed >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

/** Normal, with mean 0 and deviation 1, by Box and Muller's method. */
export const normalAt = (seed: number, index: number): number =>
  Math.sqrt(-2 * Math.log(uniformAt(seed, 2 * index))) * Math.cos(2 * Math.PI * uniformAt(seed, 2 * index + 1));

/** FNV-1a, over code points. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return hash;
}
