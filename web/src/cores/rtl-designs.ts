import type { RtlDesign } from "./design.ts";
import { designs } from "./designs.ts";
import { interleavedMultipliers } from "./interleaved/design.ts";
import { montgomeryMultipliers } from "./montgomery/design.ts";

/** Everything that has modules. */
export const rtlDesigns: readonly RtlDesign[] = [...designs, ...interleavedMultipliers, ...montgomeryMultipliers];
