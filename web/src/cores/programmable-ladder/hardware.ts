import type { BinaryField } from "../../math/binary-field.ts";
import type { Hardware, Job } from "../core.ts";
import { createHardware as createParallelHardware } from "../parallel-ladder/hardware.ts";
import { phaseTable } from "../parallel-ladder/phases.ts";
import { ladderInputs, reset, start } from "../shared/ports.ts";
import { spansOf } from "../shared/spans.ts";
import { stateOf } from "./built-in.ts";
import { controlWords } from "./control-word.ts";
import { programOf } from "./listing.ts";
import { createModel } from "./model.ts";
import { instancesInUse, machine, registersFor } from "./signals.ts";

export function createHardware(job: Job<BinaryField>): Hardware {
  const m = job.curve.field.bits;
  const program = programOf(job);
  return {
    ...createParallelHardware(job),
    registers: registersFor(m, program),
    ...machine.using(m, instancesInUse(program), stateOf),
    ...spansOf({ table: phaseTable, stateOf }),
    load(pins) {
      reset(pins);
      pins.set("store_write_i", 1n);
      for (const [address, word] of controlWords(program).entries()) {
        pins.set("store_address_i", BigInt(address));
        pins.set("store_word_i", word);
        pins.tick();
      }
      pins.set("store_write_i", 0n);
      start(pins, ladderInputs(job));
    },
    model: createModel(job, program),
  };
}
