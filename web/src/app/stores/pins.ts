// The multipliers that the user has pinned. The workbench shows these, unless its link names others.
import { array, maxLength, pipe, string, transform } from "valibot";
import { bareSpec, MAX_PINS, readPin } from "../../formats/links/workbench.ts";
import { type Spec, specKey } from "../../formats/multiplier-spec.ts";
import { jsonFormat } from "../json-format.ts";
import { createStored } from "../storage.ts";

export type Pins = readonly Spec[];

/** Null until the user has pinned or unpinned something. */
export const ownPins = createStored<Pins | null>("v1.pins", {
  ...jsonFormat<Pins | null>(pipe(array(pipe(string(), transform(readPin))), maxLength(MAX_PINS)), null),
  write: (pins) => JSON.stringify(pins?.map(specKey) ?? []),
});

export const examplePins = (bits: number): Pins =>
  ["schoolbook", "karatsuba/1", "iterative@4(refined/11)"].map((plan) => bareSpec(bits, plan));

export const samePins = (some: Pins, others: Pins): boolean => `${some.map(specKey)}` === `${others.map(specKey)}`;
export const areExamples = (pins: Pins): boolean => samePins(pins, examplePins(pins[0]?.bits ?? 0));
export const hasPin = (pins: Pins, spec: Spec): boolean => pins.map(specKey).includes(specKey(spec));

/** Until the user has pins of their own, the examples stand for them. */
export const areOwn = (pins: Pins, own: Pins | null): boolean =>
  own ? samePins(pins, own) : pins.length === 0 || areExamples(pins);

export const withPin = (pins: Pins, spec: Spec): Pins =>
  hasPin(pins, spec) || pins.length >= MAX_PINS ? pins : [...pins, spec];
export const withoutPin = (pins: Pins, spec: Spec): Pins => pins.filter((pin) => specKey(pin) !== specKey(spec));
