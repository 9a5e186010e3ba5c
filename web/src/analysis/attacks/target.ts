// The chip that the lab attacks, and what an attacker who has its design knows of it.
import { type Defence, protectedLadder } from "../../cores/protected-ladder/design.ts";
import { type OpsByState, programFor, type StateName } from "../../cores/protected-ladder/program.ts";
import { stateCode } from "../../cores/protected-ladder/signals.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import type { Curve, Subgroup } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import { seededBits } from "../../math/seeded-bits.ts";
import type { Batch } from "../../sim/batch.ts";
import { type Setup, setupOn } from "../../sim/setup.ts";
import { freshRun, seedFor } from "../traces.ts";
import type { Experiment } from "./catalogue.ts";

export const labCurve = findCurve("B-163") as Curve<BinaryField> & { readonly subgroup: Subgroup };

/** Every such key is below n. */
export const KEY_BITS = 162;

/** As many key bits as a picture of a trace has room for. */
export const SHOWN_BITS = 8;

export const STEPS: readonly StateName[] = ["Step1", "Step2", "Step3", "Step4", "Step5", "Step6"];

export const keyOfLength = (bits: number, seed: number): bigint =>
  (1n << BigInt(bits - 1)) | seededBits(seed)(bits - 1);

export const targetSetup = (defences: readonly Defence[], seed: number): Setup =>
  setupOn(protectedLadder.id, labCurve, keyOfLength(KEY_BITS, seedFor("key", seed)), { defend: defences.join() });

/** On G, with the random values that an experiment gives the run with this number. */
export function setupOfRun({ defences, seed }: Experiment, run: number): Setup {
  const setup = targetSetup(defences, seed);
  return { ...setup, options: freshRun(setup, seed, run).options };
}

/** None of it depends on the key or on a random value. */
export interface Blueprint {
  /** The cycles before the first key bit. */
  readonly before: number;
  /** Those of all but the key bits. */
  readonly overhead: number;
  /** What the units do for a key bit, if the pairs are in their usual places. */
  program(bit: boolean): OpsByState;
}

/** From the model, run with a key of the attacker's own. */
export function blueprintOf(batch: Batch, defences: readonly Defence[]): Blueprint {
  const { model } = batch.core({ k: 3n });
  const codes: bigint[] = [];
  for (const state = model.initial(); !model.finished(state); model.step(state)) codes.push(state.state as bigint);
  const isStep = (code: bigint): boolean => code >= stateCode("Step1") && code <= stateCode("Step6");
  const isShuffled = defences.includes("random-registers");
  return {
    before: codes.findIndex(isStep),
    overhead: codes.filter((code) => !isStep(code)).length,
    program: (bit) => programFor(bit, false, isShuffled ? { before: bit, after: bit } : null),
  };
}

/** The key bits after the leading one, in a run of so many cycles. */
export const bitsIn = ({ overhead }: Blueprint, cycles: number): number => (cycles - overhead) / STEPS.length;

/** The place in a trace, from 0, of the first cycle of a key bit. They count from the one after the leading one. */
export const startOf = ({ before }: Pick<Blueprint, "before">, bit: number): number => before + STEPS.length * bit;
