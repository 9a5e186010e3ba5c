import type { PrimeField } from "../../math/prime-field.ts";
import type { Design } from "../design.ts";

export const primeLadders: readonly Design<PrimeField>[] = [];
