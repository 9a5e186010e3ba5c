import { InputError, quote } from "../math/input-error.ts";
import type { Flip } from "../sim/setup.ts";

export const flipText = ({ register, bit, cycle }: Flip): string => `${register}:${bit}@${cycle}`;

export function parseFlip(text: string): Flip {
  const [, register, bit, cycle] = /^(\w{1,32}):(\d{1,9})@(\d{1,9})$/.exec(text.replace(/\s/g, "")) ?? [];
  if (!register)
    throw new InputError(`A flip is written REGISTER:BIT@CYCLE, as in X1:0@20, and ${quote(text)} is not.`);
  return { register, bit: Number(bit), cycle: Number(cycle) };
}
