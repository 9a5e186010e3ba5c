// NIST's KeyPair, PKV and ECC CDH files, and the k, x, y lists of point-at-infinity.org.
import type { AffinePoint } from "../math/affine.ts";
import { InputError, quote } from "../math/input-error.ts";

export const MAX_VECTOR_FILE_BYTES = 16 * 2 ** 20;

export type Vector =
  | { readonly kind: "multiple"; readonly k: bigint; readonly product: AffinePoint }
  | { readonly kind: "validity"; readonly point: AffinePoint; readonly valid: boolean }
  | {
      readonly kind: "agreement";
      readonly k: bigint;
      readonly product: AffinePoint;
      readonly peer: AffinePoint;
      readonly shared: bigint;
    };

export interface VectorRecord {
  readonly line: number;
  /** As the file's heading has it; null before the first heading. */
  readonly curve: string | null;
  readonly vector: Vector;
}

/** Windows tools save UTF-16, with a byte-order mark or without. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    (first === 0xff && second === 0xfe) || second === 0
      ? "utf-16le"
      : (first === 0xfe && second === 0xff) || first === 0
        ? "utf-16be"
        : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

type Fields = Map<string, { readonly text: string; readonly line: number }>;

const recordKeys = [
  ["k", "x", "y"],
  ["d", "Qx", "Qy"],
  ["Qx", "Qy", "Result"],
  ["QCAVSx", "QCAVSy", "dIUT", "QIUTx", "QIUTy", "ZIUT"],
] as const;

const knownKeys = new Map<string, string>(recordKeys.flat().map((key) => [key.toLowerCase(), key]));

function toVector(fields: Fields): Vector {
  const matching = (key: string, pattern: RegExp, expected: string): string => {
    const { text = "", line } = fields.get(key) ?? {};
    const match = pattern.exec(text.replace(/\s/g, ""))?.[0];
    if (!match) throw new InputError(`Line ${line}: ${key} should be ${expected}, and is ${quote(text)}.`);
    return match;
  };
  const number = (key: string): bigint =>
    BigInt(matching(key, /^(0x)?[\da-f]{1,1024}$/i, "a hex number").replace(/^(0x)?/i, "0x"));
  const point = (name: string): AffinePoint => ({ x: number(`${name}x`), y: number(`${name}y`) });

  if (fields.has("k"))
    return {
      kind: "multiple",
      k: BigInt(matching("k", /^(\d{1,1024}|0x[\da-f]{1,1024})$/i, "a decimal number")),
      product: point(""),
    };
  if (fields.has("d")) return { kind: "multiple", k: number("d"), product: point("Q") };
  if (fields.has("Result"))
    return { kind: "validity", point: point("Q"), valid: /p/i.test(matching("Result", /^[PF]/i, "P or F")) };
  return { kind: "agreement", k: number("dIUT"), product: point("QIUT"), peer: point("QCAVS"), shared: number("ZIUT") };
}

/** A record ends when it has all its fields, so blank lines, titles and comments may stand anywhere. */
export function parseVectorFile(text: string): VectorRecord[] {
  const records: VectorRecord[] = [];
  let curve: string | null = null;
  let fields: Fields = new Map();
  const firstLine = (): number => Math.min(...[...fields.values()].map(({ line }) => line));
  const shapes = (keys: string[]): (readonly string[])[] =>
    recordKeys.filter((shape: readonly string[]) => keys.every((key) => shape.includes(key)));
  const incomplete = (): InputError => {
    const missing = shapes([...fields.keys()]).map((shape) => shape.filter((key) => !fields.has(key)).join(", "));
    return new InputError(`Line ${firstLine()}: the record that starts here has no ${missing.join(" or ")}.`);
  };

  for (const [i, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = (raw.split("#")[0] ?? "").trim();
    const heading = /^(?:\[\s*([\w\p{Pd} ]{1,24})\]|curve\s*[:=]\s*(\S+))$/iu.exec(line);
    const [, name = "", value = ""] = /^(\w+)\s*=(.*)$/.exec(line) ?? [];
    const key = knownKeys.get(name.toLowerCase());
    if (heading) {
      if (fields.size > 0) throw incomplete();
      curve = (heading[1] ?? heading[2] ?? "").trim();
    } else if (key) {
      const [shape, ...others] = shapes([...fields.keys(), key]);
      if (fields.has(key) || !shape) throw incomplete();
      fields.set(key, { text: value, line: i + 1 });
      if (others.length > 0 || fields.size < shape.length) continue;
      records.push({ line: firstLine(), curve, vector: toVector(fields) });
      fields = new Map();
    }
  }
  if (fields.size > 0) throw incomplete();
  return records;
}
