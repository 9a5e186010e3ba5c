// Wide multipliers need more wires than the ECP5 has where its logic is packed tightly.
import type { Mapped, Relief } from "../../web/src/circuit/routed.ts";

/** Each limit lies between a design that routed without the next measure and one that did not. */
export function reliefFor({ luts, dsps, bits }: Pick<Mapped, "luts" | "dsps"> & { readonly bits: number }): Relief {
  if (dsps && bits > 256) return { router: "router2" };
  if (luts <= 20_000) return {};
  if (luts <= 22_000) return { router: "router2" };
  return { router: "router2", emptyRows: 2 };
}

const from = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Of the LFE5U-85F. Every twelfth row holds block RAMs or DSP blocks. */
const LOGIC_ROWS = from(2, 93).filter((y) => y % 12 !== 10);
const LOGIC_COLUMNS = from(2, 124);

/**
 * nextpnr's static placer has no setting for density, so unconnected LUTs are fixed on the sites that are to stay empty.
 * They fill whole rows, since a carry chain runs along a row.
 */
export function fillers({ emptyRows }: Relief): [name: string, cell: object][] {
  const empty = [1, 3].slice(0, emptyRows ?? 0);
  const tiles = LOGIC_ROWS.filter((_, i) => empty.includes(i % 5)).flatMap((y) => LOGIC_COLUMNS.map((x) => [x, y]));
  return tiles.flatMap(([x, y]) =>
    ["A0", "A1", "B0", "B1", "C0", "C1", "D0", "D1"].map((site): [string, object] => [
      `empty_${x}_${y}_${site}`,
      {
        type: "LUT4",
        parameters: { INIT: "0".repeat(16) },
        attributes: { BEL: `X${x}/Y${y}/SLICE${site[0]}.K${site[1]}` },
        port_directions: {},
        connections: {},
      },
    ]),
  );
}
