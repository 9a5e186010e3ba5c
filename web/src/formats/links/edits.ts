// The user's Verilog in a link. It holds whole files: a diff would lose its meaning once a release changed the original.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { SourceFile } from "../../cores/sources.ts";
import { InputError } from "../../math/input-error.ts";
import { hashOf } from "../../math/seeded.ts";
import { MAX_LINKED_LENGTH } from "./hardware.ts";
import type { Codec } from "./link-format.ts";

export type Edits = readonly SourceFile[];

export const MAX_UNPACKED_BYTES = 250_000;
export const MAX_EDITED_FILES = 64;

/** The same for the same files, in any order. */
export const editsText = (edits: Edits = []): string =>
  JSON.stringify(edits.map(({ name, text }) => [name, text]).sort(([a = ""], [b = ""]) => (a < b ? -1 : 1)));

const isFile = (pair: unknown): pair is [string, string] =>
  Array.isArray(pair) && typeof pair[0] === "string" && typeof pair[1] === "string" && /^\P{Cc}{1,255}$/u.test(pair[0]);

/** Throws if it is not an `editsText`. */
export function readEdits(json: string): Edits {
  const pairs: unknown[] = JSON.parse(json);
  if (pairs.length > MAX_EDITED_FILES || !pairs.every(isFile) || new Map(pairs).size < pairs.length)
    throw new InputError("It is not a list of files.");
  return pairs.map(([name, text]) => ({ name, text }));
}

/** Eight hex digits, which tell one version of the edits from another. */
export const fingerprintOf = (edits?: Edits): string => (hashOf(editsText(edits)) >>> 0).toString(16).padStart(8, "0");

/** Edits that are too large for a link, by their fingerprints. Such a link opens only where they are known. */
export const unlinkedEdits = new Map<string, Edits>();
const UNLINKED_KEPT = 8;

function pack(edits: Edits): string {
  const bytes = strToU8(editsText(edits));
  if (bytes.length > MAX_UNPACKED_BYTES) return fingerprintOf(edits);
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return packed.length > MAX_LINKED_LENGTH ? fingerprintOf(edits) : `${fingerprintOf(edits)}.${packed}`;
}

function unpack(packed: string): Edits | undefined {
  if (packed.length > MAX_LINKED_LENGTH) return undefined;
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Whatever does not fit is cut off, and what is left is then no JSON.
    return readEdits(strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES) })));
  } catch {
    return undefined;
  }
}

/** The address is written at every step. */
const written = new WeakMap<Edits, string>();

function write(edits: Edits): string {
  const text = written.get(edits) ?? pack(edits);
  written.set(edits, text);
  if (!text.includes(".")) {
    unlinkedEdits.delete(text);
    unlinkedEdits.set(text, edits);
    for (const old of [...unlinkedEdits.keys()].slice(0, -UNLINKED_KEPT)) unlinkedEdits.delete(old);
  }
  return text;
}

function read(text: string): Edits {
  const [, fingerprint, packed] = /^([\da-f]{8})(?:\.([\w-]+))?$/.exec(text) ?? [];
  const edits = packed ? unpack(packed) : unlinkedEdits.get(text);
  if (edits && fingerprintOf(edits) === fingerprint) return edits;
  throw new InputError(
    fingerprint && !packed
      ? "Its edited Verilog was too large for a link, so it is not in it. Get the files, and open them in the RTL source view."
      : "Its edited Verilog is damaged. Copy the whole link again.",
  );
}

export const editsCodec: Codec<Edits> = { read, write };

export const fitsInLink = (edits?: Edits): boolean => !edits?.length || write(edits).includes(".");
