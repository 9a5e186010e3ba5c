// A core's area and clock on either device.
import results from "../../../content/routing/cores.json" with { type: "json" };
import { type Device, ECP5 } from "./device.ts";
import type { Routing } from "./routed.ts";
import { type OnDevice, synthesisOf, synthesisRows } from "./synthesis.ts";

export type RoutedCore = Routing & { readonly id: string; readonly bits: number };

export const { device: routedPart, mapTool, routeTool } = results;
export const routedCores = results.rows as readonly RoutedCore[];

export const routedCore = (id: string, bits: number): RoutedCore | undefined =>
  routedCores.find((row) => row.id === id && row.bits === bits);

export const asOnDevice = (routing: Routing): OnDevice => ({
  luts: routing.luts,
  flipFlops: routing.flipFlops,
  blockRams: routing.blockRams,
  dsps: routing.dsps,
  path: { lutLevels: routing.lutLevels },
  periodNs: routing.outcome === "routed" ? routing.periodNs : undefined,
  routing,
});

export function coreOn(device: Device, id: string, bits: number): OnDevice | undefined {
  const synthesis = synthesisOf(id, bits);
  if (device !== ECP5) return synthesis;
  const routing = routedCore(id, bits);
  // How many multipliers it has, and how many lie in series, is the same on any device.
  return routing && { ...asOnDevice(routing), copied: synthesis?.copied };
}

export const widthsOn = (device: Device, id: string): number[] =>
  (device === ECP5 ? routedCores : synthesisRows).filter((row) => row.id === id).map(({ bits }) => bits);
