// The user's multipliers from the Verilog lab, as Yosys measured them. They stand on the workbench's chart.
import * as v from "valibot";
import { exerciseIds } from "../../analysis/verilog/titles.ts";
import { jsonFormat } from "../json-format.ts";
import { createStored } from "../storage.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(1));
const schema = v.object({
  exercise: v.picklist(exerciseIds),
  module: v.string(),
  bits: whole,
  isReduced: v.boolean(),
  /** The answer that was measured. */
  text: v.string(),
  luts: whole,
  lutLevels: whole,
  /** Of Yosys. */
  version: v.string(),
});
export type OwnMultiplier = v.InferOutput<typeof schema>;

export const ownMultipliers = createStored<OwnMultiplier[]>("v1.own-multipliers", jsonFormat(v.array(schema), []));

const without = (all: readonly OwnMultiplier[], { exercise, bits }: OwnMultiplier): OwnMultiplier[] =>
  all.filter((each) => each.exercise !== exercise || each.bits !== bits);

/** An exercise has one at each width: the latest. */
export const keepMultiplier = (own: OwnMultiplier): void => ownMultipliers.update((all) => [...without(all, own), own]);

export const forgetMultiplier = (own: OwnMultiplier): void => ownMultipliers.update((all) => without(all, own));
