// The inputs as RFC 7748 writes them, beside the numbers that they stand for.
import { byteString } from "../../../math/byte-string.ts";
import type { Frame, Job } from "../../core.ts";
import type { DetailTable } from "../../presentation.ts";
import { givenU } from "../inputs.ts";
import { lineOf } from "../program.ts";

export function byteTable(job: Job, { cycle, before, after }: Frame): DetailTable {
  const { field } = job.curve;
  const bits = field.bits + 1;
  const isOneByte = bits === 8;
  const written = (value: bigint): string =>
    isOneByte
      ? value.toString(2).padStart(bits, "0")
      : byteString(value, field).replace(/^(..)(..)(..).*(..)(..)(..)$/, "$1 $2 $3 … $4 $5 $6");
  const row = (label: string, value: bigint, current = false): DetailTable["rows"][number] => ({
    current,
    cells: [label, written(value), { value, bits, kind: "integer" }],
  });
  return {
    title: isOneByte ? "The key and $u$, one byte each" : "Bytes and numbers",
    note: isOneByte
      ? "Clamping leaves only bits 3 to 5 of the key as they were. The top bit of $u$ is ignored."
      : "RFC 7748 writes the lowest byte first. A number has its highest digit first, so its bytes are in the opposite order.",
    columns: ["Value", isOneByte ? "Bits" : "Bytes, lowest first", "Number"],
    rows: [
      row("$k$, as given", job.k),
      row("$k$, in the core", after("k"), cycle > 0 && lineOf(before("state"))?.name === "Clamp"),
      row("$u$, as given", givenU(job)),
    ],
  };
}
