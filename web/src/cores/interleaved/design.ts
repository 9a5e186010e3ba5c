import type { RtlDesign } from "../design.ts";

export const interleavedMultipliers: readonly RtlDesign[] = [];
