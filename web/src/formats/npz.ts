// Traces as a NumPy archive. docs/formats.md describes it.
import { hex } from "@scure/base";
import { strToU8, Zip, ZipPassThrough } from "fflate";
import type { Traces } from "../analysis/traces.ts";

const VERSION = 1;
const ABOUT =
  "Made by Ladderscope from simulated RTL. Each sample is a count of toggles plus noise: a model of power, not a measurement.";

/** The values start at a multiple of 64 bytes. */
function npyHeader(type: string, shape: readonly number[]): Uint8Array {
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(", ")}), }`;
  const text = `${fields.padEnd(64 * Math.ceil((fields.length + 11) / 64) - 11)}\n`;
  return Uint8Array.of(0x93, ...strToU8("NUMPY"), 1, 0, text.length % 256, text.length >> 8, ...strToU8(text));
}

/** In pieces that share the traces' memory. Nothing is compressed, since noise cannot be. */
export function npzPieces({ rows, points }: Traces, fieldBits: number): Uint8Array<ArrayBuffer>[] {
  const bytes = Math.ceil(fieldBits / 8);
  const coordinate = (axis: "x" | "y"): Uint8Array[] => [
    npyHeader("|u1", [points.length, bytes]),
    ...points.map((point) => hex.decode(point[axis].toString(16).padStart(2 * bytes, "0"))),
  ];
  const arrays = {
    traces: [
      npyHeader("<f4", [rows.length, rows[0]?.length ?? 0]),
      ...rows.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength)),
    ],
    x: coordinate("x"),
    y: coordinate("y"),
    version: [npyHeader("|u1", []), Uint8Array.of(VERSION)],
    about: [npyHeader(`|S${ABOUT.length}`, []), strToU8(ABOUT)],
  };

  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece as Uint8Array<ArrayBuffer>);
  });
  for (const [name, parts] of Object.entries(arrays)) {
    // With a fixed date, one seed always gives the same bytes.
    const file = Object.assign(new ZipPassThrough(`${name}.npy`), { mtime: new Date(2000, 0) });
    zip.add(file);
    for (const [i, part] of parts.entries()) file.push(part, i === parts.length - 1);
  }
  zip.end();
  return pieces;
}
