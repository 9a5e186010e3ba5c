// What is known of a design before its code is loaded.
import type { Curve, Field } from "../math/curves.ts";
import type { CoreFactory, Job } from "./core.ts";

/** RTL that is built into WebAssembly modules. */
export interface RtlDesign {
  readonly id: string;
  readonly title: string;
  /** The top module, and its folder under rtl/core. */
  readonly rtlTop: string;
  /** One module is built for each of these values of the parameter M. */
  readonly fieldBits: readonly number[];
  /** The top module's other parameters. */
  readonly parameters?: Readonly<Record<string, number>>;
}

/** An accelerator that computes kP. Its methods are only ever given curves over its own kind of field. */
export interface Design<F extends Field = Field> extends RtlDesign {
  readonly field: F["kind"];
  /** Narrows the named curves over its fields. */
  offers?(curve: Curve<F>): boolean;
  /** Why it cannot run this job, or null if it can. */
  refusal?(job: Job<F>): string | null;
  /** For a design whose program is an input. */
  readonly program?: {
    readonly standard: string;
    /** Gives the text in its clean form. Throws an InputError if the program is illegal. */
    read(text: string): string;
    /** Why a legal program is wrong, or null. A wrong one can still give the right point for some k. */
    fault?(job: Job<F>): Promise<string | null>;
  };
  load(): Promise<CoreFactory<F>>;
}

export const moduleName = (design: RtlDesign, bits: number): string => `${design.id.replaceAll("-", "_")}-${bits}`;
