import type { Command } from "commander";
import { x25519Ladder } from "../cores/x25519-ladder/design.ts";
import { clean, unlabelled } from "../formats/pasted-text.ts";
import { byteDigits, fromDigitsOfBytes } from "../formats/reading/byte-string.ts";
import { about } from "../formats/values.ts";
import { byteString } from "../math/byte-string.ts";
import type { Curve } from "../math/curves.ts";
import { InputError, quote } from "../math/input-error.ts";
import { findCurve } from "../math/named-curves.ts";
import { simulate } from "../sim/run.ts";
import { setupOn } from "../sim/setup.ts";
import { checkLines } from "./check-lines.ts";
import { loadModule } from "./package-files.ts";

interface Options {
  readonly k: string;
  readonly u?: string;
  readonly json?: boolean;
}

const curve = findCurve("Curve25519") as Curve;

/** Whatever is given here is bytes, and never a number. */
function readBytes(name: string, typed: string): bigint {
  return about(name, () => {
    const written = byteDigits(unlabelled(clean(typed)));
    const digits = written.replace(/^0x/i, "");
    const [stray] = /[^\da-f]/iu.exec(digits) ?? [];
    if (stray) throw new InputError(`${quote(stray)} is not a hex digit. Give 32 bytes in hex, lowest first.`);
    const value = fromDigitsOfBytes(digits, curve);
    if (digits !== written)
      console.error(`Notice: ${name} begins with 0x, but is read as bytes, lowest first, and not as a number.`);
    return value;
  });
}

async function x25519(options: Options): Promise<void> {
  const setup = setupOn(x25519Ladder.id, curve, readBytes("k", options.k));
  const point = options.u === undefined ? setup.point : { x: readBytes("u", options.u), y: 0n };
  const { core, summary } = await simulate({ ...setup, point }, loadModule);
  for (const notice of core.notices?.() ?? []) console.error(`Notice: ${notice}`);
  const { result, cycles, agrees } = summary;
  const u = byteString(result?.x ?? 0n, curve.field);
  const lines = [`u          ${u}`, `cycles     ${cycles}, simulated`, ...checkLines(summary, curve)];
  console.log(options.json ? JSON.stringify({ u, cycles, agrees }) : lines.join("\n"));
  if (!agrees) process.exitCode = 1;
}

export function register(command: Command): void {
  command
    .requiredOption("--k <hex>", "the key: 32 bytes, lowest first, as in RFC 7748")
    .option("--u <hex>", "the other side's public key, in the same form (default: the base point, 9)")
    .action(x25519);
}
