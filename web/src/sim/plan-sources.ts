// A workbench multiplier as files of a core.
import type { Job } from "../cores/core.ts";
import type { Design } from "../cores/design.ts";
import type { SourceFile } from "../cores/sources.ts";
import { InputError } from "../math/input-error.ts";

/** Their modules replace the core's of the same names. Throws an InputError if the design cannot take the plan. */
export function planFiles(design: Design, _job: Job, _plan: string): SourceFile[] {
  throw new InputError(`${design.id} takes no plan.`);
}
