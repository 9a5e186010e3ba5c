// Reduces nextpnr's placement and report to the little that the page draws.
import type { Die, Part, PathStep } from "../../web/src/circuit/die.ts";
import type { Net } from "../synth/cells.ts";
import type { Labels } from "./labels.ts";
import { lutsOf, outputsOf, type YosysCell } from "./netlist.ts";
import type { Pin, Placement } from "./place.ts";
import type { Registered } from "./registered.ts";

export const roundNs = (ns: number): number => Number(ns.toFixed(3));

const kinds: Readonly<Record<string, PathStep["kind"]>> = {
  TRELLIS_FF: "register",
  DP16KD: "ram",
  TRELLIS_DPR16X4: "ram",
  LUT4: "lut",
  MULT18X18D: "dsp",
};

function mostCommon<Item>(items: readonly Item[]): Item | undefined {
  const countOf = (item: Item): number => items.filter((other) => other === item).length;
  return items.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

export function dieOf(design: Registered, placement: Placement, labels: Labels): Die {
  const own = design.cells.slice(0, design.cells.length - design.portRegisters);
  const portRegisters = new Set(design.cells.slice(own.length));
  /** Undefined for those that nextpnr adds: constants, and the ends of carry chains. */
  const cellNamed = (name: string): YosysCell | undefined => design.cells[Number(/^c(\d+)/.exec(name)?.[1])];
  const partOf = (cell: YosysCell): Part =>
    (portRegisters.has(cell) ? undefined : outputsOf(cell).map(labels.partOf).findLast(Boolean)) ?? "storage";

  function signalOf(pin: Pin): string | undefined {
    const cell = cellNamed(pin.cell);
    if (!cell) return undefined;
    const { Z, Q, DI, S0, S1 } = cell.connections;
    // A port's register has the port's name on one side only.
    const nets: readonly Net[] = Z ?? (Q && [...Q, ...(portRegisters.has(cell) ? (DI ?? []) : [])]) ?? [];
    const sum = pin.port === "F" ? (pin.cell.endsWith("1") ? S1 : S0) : undefined;
    return [...nets, ...(sum ?? cell.connections[pin.port] ?? [])].map(labels.signalOf).find(Boolean);
  }

  const path: PathStep[] = [];
  let routingNs = 0;
  for (const { type, delay, to } of placement.critical_paths[0]?.path ?? []) {
    if (type === "routing") {
      routingNs += delay;
      continue;
    }
    const cell = cellNamed(to.cell);
    const kind = kinds[cell?.type ?? ""] ?? "carry";
    // The carry's own wire takes no time, so a chain is one step.
    const before = kind === "carry" && path.at(-1)?.kind === "carry" && routingNs === 0 ? path.pop() : undefined;
    path.push({
      kind,
      part: cell ? partOf(cell) : (before?.part ?? path.at(-1)?.part ?? "storage"),
      tile: to.loc,
      routingNs: roundNs(before?.routingNs ?? routingNs),
      logicNs: roundNs((before?.logicNs ?? 0) + delay),
      signal: signalOf(to),
    });
    routingNs = 0;
  }

  const luts = new Map<Part, number>([["storage", 0]]);
  for (const cell of own) luts.set(partOf(cell), (luts.get(partOf(cell)) ?? 0) + lutsOf(cell));
  const parts = [...luts].map(([part, count]) => ({ part, luts: count })).sort((a, b) => b.luts - a.luts);

  const tiles = new Map<string, Part[]>();
  const sites = placement.sites.filter(({ cell }) => cellNamed(cell));
  for (const { cell, tile } of sites)
    tiles.set(`${tile}`, [...(tiles.get(`${tile}`) ?? []), partOf(cellNamed(cell) as YosysCell)]);
  const span = (axis: 0 | 1): number[] => {
    const all = [...new Set(sites.map(({ tile }) => tile[axis]))];
    const least = Math.min(...all);
    return Array.from({ length: Math.max(...all) - least + 1 }, (_, i) => least + i);
  };
  const xs = span(0);
  const ys = span(1);
  const characterAt = (x: number, y: number): string => {
    const chief = mostCommon(tiles.get(`${[x, y]}`) ?? []);
    return chief ? `${parts.findIndex(({ part }) => part === chief)}` : " ";
  };
  const rows = ys.map((y) =>
    xs
      .map((x) => characterAt(x, y))
      .join("")
      .trimEnd(),
  );
  return { version: 1, parts, corner: [xs[0] as number, ys[0] as number], rows, path };
}
