// Results from the user's own FPGA tools. They stand on the charts, and are in no link.
import * as v from "valibot";
import { jsonFormat } from "../json-format.ts";
import { createStored } from "../storage.ts";

export const MOST_VENDOR_RESULTS = 50;

const whole = v.pipe(v.number(), v.integer(), v.minValue(1));
const schema = v.object({
  kind: v.picklist(["multiplier", "core"]),
  bits: whole,
  name: v.string(),
  /** The device and the tool, in the user's words. */
  device: v.string(),
  luts: whole,
  periodNs: v.pipe(v.number(), v.gtValue(0)),
  /** A number, or the id of one of our cores, whose cycles depend on the key. */
  cycles: v.union([whole, v.string()]),
});
export type VendorResult = v.InferOutput<typeof schema>;

export const vendorResults = createStored<VendorResult[]>("v1.vendor-results", jsonFormat(v.array(schema), []));

export const identityOf = ({ kind, bits, name, device }: VendorResult): string =>
  JSON.stringify([kind, bits, name, device]);

const without = (all: readonly VendorResult[], result: VendorResult): VendorResult[] =>
  all.filter((each) => identityOf(each) !== identityOf(result));

export const keepVendorResult = (result: VendorResult): void =>
  vendorResults.update((all) => [...without(all, result), result]);

export const forgetVendorResult = (result: VendorResult): void => vendorResults.update((all) => without(all, result));
