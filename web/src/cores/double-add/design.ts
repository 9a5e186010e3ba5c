import type { BinaryField } from "../../math/binary-field.ts";
import type { Design } from "../design.ts";

export const doubleAdds: readonly Design<BinaryField>[] = [];
